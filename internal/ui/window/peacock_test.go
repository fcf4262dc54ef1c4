package window

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestThePeacocksMarkedAreaIsExactlyItsDeadlyCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := inMode(game.Peacock)
		rules.Width, rules.Height = rapid.IntRange(12, 30).Draw(t, "width"), rapid.IntRange(12, 24).Draw(t, "height")
		r := bareRig(t, rules)
		r.view.Preferences.Theme = rapid.SampledFrom(theme.Names()).Draw(t, "theme")
		board, peacock, snake := r.world.Board, *r.world.Peacock, r.world.Snakes[0].Head()
		peacock.Corner = board.Point(rapid.IntRange(0, board.Cells()-1).Draw(t, "corner"))
		step := rapid.IntRange(-1, 1)
		peacock.Next = entities.Point{X: step.Draw(t, "step x"), Y: step.Draw(t, "step y")}
		next := peacock.Stepped(board)
		with := func(p *entities.Peacock) picture {
			r.world.Peacock = p
			return r.picture()
		}
		shown, stepped, lawn := with(&peacock), with(&entities.Peacock{Corner: next.Corner, Side: next.Side}), with(nil)

		for i := range board.Cells() {
			cell := board.Point(i)
			marked := changed(lawn, shown, r.cellArea(cell))
			switch {
			case board.Distance(cell, snake) <= 2:
			case peacock.Covers(board, cell):
				if marked < 0.85 {
					t.Fatalf("%v kills, but only %.2f of it is marked", cell, marked)
				}
			case next.Covers(board, cell):
				if unlike := changed(stepped, shown, r.cellArea(cell)); marked < 0.1 || unlike < 0.4 {
					t.Fatalf("%v is next: %.2f of it is marked, and %.2f is unlike a deadly cell", cell, marked, unlike)
				}
			case marked > 0:
				t.Fatalf("%v is safe, but %.2f of it is marked", cell, marked)
			}
		}
	})
}

// everyStep includes a rest.
func everyStep() (steps []entities.Point) {
	for i := range 9 {
		steps = append(steps, entities.Point{X: i%3 - 1, Y: i/3 - 1})
	}
	return steps
}

// strut shows the peacock take one step and then announce another, calling look at every tick between the two.
func (r *rig) strut(stride, next entities.Point, look func(tick int)) {
	peacock := r.world.Peacock
	r.shown.Generation++
	r.world.Tick, peacock.Corner, peacock.Next = game.PeacockPeriod-1, entities.Point{X: 1, Y: 1}, stride
	r.paint()
	peacock.Corner, peacock.Next = peacock.Corner.Add(stride), next
	for tick := range game.PeacockPeriod {
		r.world.Tick++
		r.view.Now += tickTime
		look(tick)
	}
}

// figure returns a picture of the bird alone, and the pixels that it covers.
func (r *rig) figure() (picture, image.Rectangle) {
	r.board.followEvents(false)
	r.canvas.Begin(r.surface.Size)
	r.canvas.Fill(r.layout.whole, canvas.White)
	r.board.drawPeacock(r.board.newViewport(0))
	r.canvas.Paint(r.surface)
	shown := picture(r.surface)
	around := r.board.newViewport(0).square(*r.world.Peacock).Inset(-r.layout.board.cell).Intersect(shown.whole())
	bounds, _ := where(around, func(x, y int) bool { return shown.at(x, y) != 0xffffffff })
	return shown, bounds
}

func strutRig(t *testing.T, boardSide int) *rig {
	rules := inMode(game.Peacock)
	rules.Width, rules.Height, rules.Wrap = boardSide, boardSide, false
	r := newRig(t, rules, view.Preferences{})
	r.surface = canvas.NewSurface(image.Pt(400, 300))
	return r
}

func TestThePeacockNeverLeavesItsSquare(t *testing.T) {
	for _, boardSide := range []int{12, 20} {
		r := strutRig(t, boardSide)
		for _, stride := range everyStep() {
			for _, next := range everyStep() {
				r.strut(stride, next, func(tick int) {
					if tick%4 != 0 && tick != game.PeacockPeriod-1 {
						return
					}
					_, bird := r.figure()
					if square := r.board.newViewport(0).square(*r.world.Peacock); !bird.In(square) || max(bird.Dx(), bird.Dy()) < square.Dx()/2 {
						t.Fatalf("at tick %d between %v and %v, the bird is in %v and its square is %v", tick, stride, next, bird, square)
					}
				})
			}
		}
	}
}

func TestThePeacockWalksWhereItsSquareJumps(t *testing.T) {
	r := strutRig(t, 20)
	r.surface = canvas.NewSurface(DefaultSize(false))
	for _, step := range everyStep() {
		var before image.Rectangle
		r.strut(entities.Point{X: 1}, step, func(tick int) {
			if r.paint(); tick == game.PeacockPeriod-1 {
				_, before = r.figure()
			}
		})
		r.world.Tick++
		r.world.Peacock.Corner = r.world.Peacock.Corner.Add(step)
		r.paint()
		_, after := r.figure()
		if jump := middle(after).Sub(middle(before)); max(jump.X, -jump.X, jump.Y, -jump.Y) > r.layout.board.cell/4 {
			t.Errorf("on a step of %v the bird jumps by %v, where a cell is %d", step, jump, r.layout.board.cell)
		}
	}
}

func TestThePeacockTurnsToItsNextStepAndFansItsTail(t *testing.T) {
	for _, stride := range everyStep() {
		for _, next := range everyStep() {
			track := peacockTrack{stride: stride, last: entities.Peacock{Next: next}}
			s, walksOn := track.stanceAt(0.5), next == stride && next != entities.Point{}
			if s.heading != headingOf(next) || (s.fan == 1) == walksOn {
				t.Errorf("half way between %v and %v, it stands %+v", stride, next, s)
			}
		}
	}
}

func TestThePeacockKeepsStillWhereMotionIsUnwanted(t *testing.T) {
	for name, test := range map[string]struct {
		set   func(*rig)
		moves bool
	}{
		"play":           {func(*rig) {}, true},
		"reduced motion": {func(r *rig) { r.view.Preferences.ReducedMotion = true }, false},
		"stepwise":       {func(r *rig) { r.shown.Stepwise = true }, false},
		"a fast replay": {func(r *rig) {
			if !r.board.effects.peacock.hurried { // one more beat, in no time
				r.paint()
				r.world.Tick += game.PeacockPeriod
			}
		}, false},
	} {
		r, moves := strutRig(t, 20), false
		var first []canvas.Pixel
		r.strut(entities.Point{X: 1}, entities.Point{Y: 1}, func(tick int) {
			test.set(r)
			r.paint()
			if shown, _ := r.figure(); tick == 0 {
				first = slices.Clone(shown.Pixels)
			} else {
				moves = moves || !slices.Equal(first, shown.Pixels)
			}
		})
		if moves != test.moves {
			t.Errorf("in %s, the bird's moving between steps is %v", name, moves)
		}
	}
}

func TestTheWarningBuildsTowardsTheStep(t *testing.T) {
	r := strutRig(t, 20)
	r.surface = canvas.NewSurface(DefaultSize(false))
	var first picture
	var last float64
	r.strut(entities.Point{}, entities.Point{X: 1}, func(tick int) {
		if tick == 0 {
			first = r.picture()
		} else if tick%19 == 0 {
			built := changed(first, r.picture(), r.cellArea(entities.Point{X: 1 + r.world.Peacock.Side, Y: 2}))
			if built < last+0.1 {
				t.Errorf("by tick %d, %.2f of a warned cell has changed, after %.2f", tick, built, last)
			}
			last = built
		}
	})
}

func TestTheWarningIsDrawnOverABodyAndPointsItsWay(t *testing.T) {
	for _, name := range theme.Names() {
		r := bareRig(t, inMode(game.Peacock))
		r.view.Preferences.Theme = name
		r.lay(0, entities.Point{X: 16, Y: 10}, entities.Right, 14)
		r.glideTo(1)
		peacock := r.world.Peacock
		peacock.Corner, peacock.Next = entities.Point{X: 8, Y: 10 - peacock.Side}, entities.Point{}
		looks := []picture{r.picture()}
		body := r.cellArea(entities.Point{X: 9, Y: 10}).Inset(r.layout.board.cell / 5)
		for x := -1; x <= 1; x++ {
			peacock.Next = entities.Point{X: x, Y: 1}
			shown := r.picture()
			for _, other := range looks {
				if share := changed(other, shown, body); share < 0.3 {
					t.Errorf("in %s, the warning of %v changes only %.2f of a body", name, peacock.Next, share)
				}
			}
			if share := changed(looks[0], shown, body); share > 0.85 {
				t.Errorf("in %s, the warning of %v hides %.2f of a body", name, peacock.Next, share)
			}
			looks = append(looks, shown)
		}
	}
}

func TestAHedgeDoesNotHideTheSquaresOutline(t *testing.T) {
	corner := entities.Point{X: 20, Y: 10}
	draw := func(blocks ...entities.Point) (*rig, picture) {
		rules := inMode(game.Peacock)
		rules.Level = &game.Level{Blocks: blocks, Starts: []entities.Point{{X: 2, Y: 2}}}
		r := bareRig(t, rules)
		r.world.Peacock.Corner, r.world.Peacock.Next = corner, entities.Point{}
		return r, r.picture()
	}
	hedge := corner.Add(entities.Point{X: 1, Y: 3})
	r, open := draw()
	_, hedged := draw(hedge)
	outline := r.cellArea(hedge).Inset(2)
	outline.Min.Y = outline.Max.Y - 4
	if share := changed(open, hedged, outline); share > 0.1 || changed(open, hedged, r.cellArea(hedge)) == 0 {
		t.Errorf("a hedge changes %.2f of the outline, or does not show", share)
	}
}

func TestALargePeacocksTailsAreDrawnBeforeTheRoundStarts(t *testing.T) {
	r := newRig(t, inMode(game.Peacock), view.Preferences{})
	r.surface = canvas.NewSurface(image.Pt(1800, 1300))
	r.enter(view.Ready)
	for _, animating := r.paint(); animating; _, animating = r.paint() {
		r.view.Now += tickTime
	}
	pixels := r.world.Peacock.Side * r.layout.board.cell
	for heading := range headings {
		for fan := range fanStages + 1 {
			r.stamps.tails.Get(tailPose{pixels, heading, fan}, func() *canvas.Stamp {
				t.Fatalf("heading %d, fanned to %d, has yet to be drawn at %d pixels", heading, fan, pixels)
				return nil
			})
		}
	}
}
