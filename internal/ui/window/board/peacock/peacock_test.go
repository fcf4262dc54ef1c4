package peacock_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/board/peacock"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestThePeacocksMarkedAreaIsExactlyItsDeadlyCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := windowtest.InMode(game.Peacock)
		rules.Width, rules.Height = rapid.IntRange(12, 30).Draw(t, "width"), rapid.IntRange(12, 24).Draw(t, "height")
		r := windowtest.BareRig(t, rules)
		r.View.Preferences.Theme = rapid.SampledFrom(theme.Names()).Draw(t, "theme")
		board, peacock, snake := r.World.Board, *r.World.Peacock, r.World.Snakes[0].Head()
		peacock.Corner = board.Point(rapid.IntRange(0, board.Cells()-1).Draw(t, "corner"))
		step := rapid.IntRange(-1, 1)
		peacock.Next = entities.Point{X: step.Draw(t, "step x"), Y: step.Draw(t, "step y")}
		next := peacock.Stepped(board)
		with := func(p *entities.Peacock) windowtest.Picture {
			r.World.Peacock = p
			return r.Picture()
		}
		shown, stepped, lawn := with(&peacock), with(&entities.Peacock{Corner: next.Corner, Side: next.Side}), with(nil)

		for i := range board.Cells() {
			cell := board.Point(i)
			marked := windowtest.Changed(lawn, shown, r.CellArea(cell))
			switch {
			case board.Distance(cell, snake) <= 2:
			case peacock.Covers(board, cell):
				if marked < 0.85 {
					t.Fatalf("%v kills, but only %.2f of it is marked", cell, marked)
				}
			case next.Covers(board, cell):
				if unlike := windowtest.Changed(stepped, shown, r.CellArea(cell)); marked < 0.1 || unlike < 0.4 {
					t.Fatalf("%v is next: %.2f of it is marked, and %.2f is unlike a deadly cell", cell, marked, unlike)
				}
			case marked > 0:
				t.Fatalf("%v is safe, but %.2f of it is marked", cell, marked)
			}
		}
	})
}

// strut shows the peacock take one step and then announce another, calling look at every tick between the two.
func (r *strutter) strut(stride, next entities.Point, look func(tick int)) {
	square := r.World.Peacock
	r.Shown.Generation++
	r.bird.Forget()
	r.World.Tick, square.Corner, square.Next = game.PeacockPeriod-1, entities.Point{X: 1, Y: 1}, stride
	r.show()
	square.Corner, square.Next = square.Corner.Add(stride), next
	for tick := range game.PeacockPeriod {
		r.World.Tick++
		r.View.Now += windowtest.TickTime
		look(tick)
	}
}

// figure returns a picture of the bird alone, and the pixels that it covers.
func (r *strutter) figure() (windowtest.Picture, image.Rectangle) {
	r.bird.Follow(r.Frame())
	r.Canvas.Begin(r.Surface.Size)
	r.Canvas.Fill(r.Layout.Whole, canvas.White)
	r.bird.Draw(r.Frame(), r.Viewport())
	r.Canvas.Paint(r.Surface)
	shown := windowtest.Picture(r.Surface)
	around := r.Viewport().Square(*r.World.Peacock).Inset(-r.Layout.Board.Cell).Intersect(shown.Whole())
	bounds, _ := windowtest.Where(around, func(x, y int) bool { return shown.At(x, y) != 0xffffffff })
	return shown, bounds
}

// strutter has a peacock of its own beside the window's, so that the bird can be drawn alone.
type strutter struct {
	*windowtest.Rig
	bird peacock.Painter
}

func (r *strutter) show() {
	r.Paint()
	r.bird.Follow(r.Frame())
}

func strutRig(t *testing.T, boardSide int) *strutter {
	rules := windowtest.InMode(game.Peacock)
	rules.Width, rules.Height, rules.Wrap = boardSide, boardSide, false
	r := windowtest.New(t, rules, view.Preferences{})
	r.Surface = canvas.NewSurface(image.Pt(400, 300))
	return &strutter{Rig: r}
}

func TestThePeacockNeverLeavesItsSquare(t *testing.T) {
	for _, boardSide := range []int{12, 20} {
		r := strutRig(t, boardSide)
		for _, stride := range peacock.EveryStep() {
			for _, next := range peacock.EveryStep() {
				r.strut(stride, next, func(tick int) {
					if tick%4 != 0 && tick != game.PeacockPeriod-1 {
						return
					}
					_, bird := r.figure()
					if square := r.Viewport().Square(*r.World.Peacock); !bird.In(square) || max(bird.Dx(), bird.Dy()) < square.Dx()/2 {
						t.Fatalf("at tick %d between %v and %v, the bird is in %v and its square is %v", tick, stride, next, bird, square)
					}
				})
			}
		}
	}
}

func TestThePeacockWalksWhereItsSquareJumps(t *testing.T) {
	r := strutRig(t, 20)
	r.Surface = canvas.NewSurface(window.DefaultSize(false))
	for _, step := range peacock.EveryStep() {
		var before image.Rectangle
		r.strut(entities.Point{X: 1}, step, func(tick int) {
			if r.show(); tick == game.PeacockPeriod-1 {
				_, before = r.figure()
			}
		})
		r.World.Tick++
		r.World.Peacock.Corner = r.World.Peacock.Corner.Add(step)
		r.show()
		_, after := r.figure()
		if jump := paint.Middle(after).Sub(paint.Middle(before)); max(jump.X, -jump.X, jump.Y, -jump.Y) > r.Layout.Board.Cell/4 {
			t.Errorf("on a step of %v the bird jumps by %v, where a cell is %d", step, jump, r.Layout.Board.Cell)
		}
	}
}

func TestThePeacockKeepsStillWhereMotionIsUnwanted(t *testing.T) {
	for name, test := range map[string]struct {
		set   func(*strutter)
		moves bool
	}{
		"play":           {func(*strutter) {}, true},
		"reduced motion": {func(r *strutter) { r.View.Preferences.ReducedMotion = true }, false},
		"stepwise":       {func(r *strutter) { r.Shown.Stepwise = true }, false},
		"a fast replay": {func(r *strutter) {
			if !r.bird.Hurried() { // one more beat, in no time
				r.show()
				r.World.Tick += game.PeacockPeriod
			}
		}, false},
	} {
		r, moves := strutRig(t, 20), false
		var first []canvas.Pixel
		r.strut(entities.Point{X: 1}, entities.Point{Y: 1}, func(tick int) {
			test.set(r)
			r.show()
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
	r.Surface = canvas.NewSurface(window.DefaultSize(false))
	var first windowtest.Picture
	var last float64
	r.strut(entities.Point{}, entities.Point{X: 1}, func(tick int) {
		if tick == 0 {
			first = r.Picture()
		} else if tick%19 == 0 {
			built := windowtest.Changed(first, r.Picture(), r.CellArea(entities.Point{X: 1 + r.World.Peacock.Side, Y: 2}))
			if built < last+0.1 {
				t.Errorf("by tick %d, %.2f of a warned cell has changed, after %.2f", tick, built, last)
			}
			last = built
		}
	})
}

func TestTheWarningIsDrawnOverABodyAndPointsItsWay(t *testing.T) {
	for _, name := range theme.Names() {
		r := windowtest.BareRig(t, windowtest.InMode(game.Peacock))
		r.View.Preferences.Theme = name
		r.Lay(0, entities.Point{X: 16, Y: 10}, entities.Right, 14)
		r.GlideTo(1)
		peacock := r.World.Peacock
		peacock.Corner, peacock.Next = entities.Point{X: 8, Y: 10 - peacock.Side}, entities.Point{}
		looks := []windowtest.Picture{r.Picture()}
		body := r.CellArea(entities.Point{X: 9, Y: 10}).Inset(r.Layout.Board.Cell / 5)
		for x := -1; x <= 1; x++ {
			peacock.Next = entities.Point{X: x, Y: 1}
			shown := r.Picture()
			for _, other := range looks {
				if share := windowtest.Changed(other, shown, body); share < 0.3 {
					t.Errorf("in %s, the warning of %v changes only %.2f of a body", name, peacock.Next, share)
				}
			}
			if share := windowtest.Changed(looks[0], shown, body); share > 0.85 {
				t.Errorf("in %s, the warning of %v hides %.2f of a body", name, peacock.Next, share)
			}
			looks = append(looks, shown)
		}
	}
}

func TestAHedgeDoesNotHideTheSquaresOutline(t *testing.T) {
	corner := entities.Point{X: 20, Y: 10}
	draw := func(blocks ...entities.Point) (*windowtest.Rig, windowtest.Picture) {
		rules := windowtest.InMode(game.Peacock)
		rules.Level = &game.Level{Blocks: blocks, Starts: []entities.Point{{X: 2, Y: 2}}}
		r := windowtest.BareRig(t, rules)
		r.World.Peacock.Corner, r.World.Peacock.Next = corner, entities.Point{}
		return r, r.Picture()
	}
	hedge := corner.Add(entities.Point{X: 1, Y: 3})
	r, open := draw()
	_, hedged := draw(hedge)
	outline := r.CellArea(hedge).Inset(2)
	outline.Min.Y = outline.Max.Y - 4
	if share := windowtest.Changed(open, hedged, outline); share > 0.1 || windowtest.Changed(open, hedged, r.CellArea(hedge)) == 0 {
		t.Errorf("a hedge changes %.2f of the outline, or does not show", share)
	}
}

func TestALargePeacocksTailsAreDrawnBeforeTheRoundStarts(t *testing.T) {
	r := strutter{Rig: windowtest.New(t, windowtest.InMode(game.Peacock), view.Preferences{})}
	r.Surface = canvas.NewSurface(image.Pt(1800, 1300))
	r.Enter(view.Ready)
	for animating := true; animating; animating = r.Animating() {
		r.View.Now += windowtest.TickTime
		r.show()
		r.bird.Draw(r.Frame(), r.Viewport())
	}
	if missing := r.bird.MissingTails(r.Context, r.World.Peacock.Side*r.Layout.Board.Cell); len(missing) > 0 {
		t.Errorf("these have yet to be drawn: %+v", missing)
	}
}

func TestThePeacockIsSeenToLeaveAndWhereItWillLand(t *testing.T) {
	r := windowtest.PoweredRig(t, game.Peacock)
	r.Paint()
	square := r.Viewport().Square(*r.World.Peacock)
	r.Give(t, game.Bell)
	if share := windowtest.GreyChanged(r.Picture(), r.Settled(), square); r.World.Peacock != nil || share < 0.1 {
		t.Errorf("the leaving peacock covers %.2f of its square", share)
	}
	empty := r.Picture()
	r.World.Landing = &entities.Peacock{Corner: entities.Point{X: 2, Y: 2}, Side: 4}
	shown := r.Picture()
	marked, _ := windowtest.Where(shown.Whole(), func(x, y int) bool { return shown.At(x, y) != empty.At(x, y) })
	if want := r.Viewport().Square(*r.World.Landing); marked != want {
		t.Errorf("%v is marked for a landing on %v", marked, want)
	}
}
