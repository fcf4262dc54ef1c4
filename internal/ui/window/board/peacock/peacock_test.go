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
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/board/peacock"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestEachCellLooksDeadlyWarnedOrSafeAsItIs(t *testing.T) {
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
				if plain := windowtest.GreyChanged(lawn, shown, r.CellArea(cell)); marked < leastCover || plain < 0.3 {
					t.Fatalf("%v kills, but only %.2f of it is covered, and %.2f plainly", cell, marked, plain)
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
	r.bird.Forget()
	r.World.Tick, square.Corner, square.Next = game.PeacockPeriod-1, entities.Point{X: 1, Y: 1}, stride
	r.bird.Follow(r.Frame())
	square.Corner, square.Next = square.Corner.Add(stride), next
	for tick := range game.PeacockPeriod {
		r.World.Tick++
		r.View.Now += windowtest.TickTime
		r.Now = r.View.Now
		look(tick)
	}
}

// figure returns a picture of the bird alone, on magenta.
func (r *strutter) figure() windowtest.Picture {
	r.bird.Follow(r.Frame())
	r.Canvas.Begin(r.Surface.Size)
	r.Canvas.Fill(r.Layout.Whole, canvas.Hex(magenta))
	r.bird.Draw(r.Frame(), r.Viewport())
	r.Canvas.Paint(r.Surface)
	return windowtest.Picture(r.Surface)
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
	r.Paint()
	return &strutter{Rig: r}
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
			if shown := r.figure(); tick == 0 {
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
			if built < last+0.05 {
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

func TestThePeacockSpreadsItsWingsOverAHedgeAndBeatsThem(t *testing.T) {
	for _, test := range []struct {
		hedge entities.Point
		flies bool
	}{{entities.Point{X: 2, Y: 4}, true}, {entities.Point{X: 5, Y: 2}, true}, {entities.Point{X: 6, Y: 2}, false}} {
		r := strutRig(t, 20)
		r.Surface, r.World.Board = canvas.NewSurface(window.DefaultSize(false)), r.World.Board.WithWall(test.hedge)
		r.Paint()
		var all image.Rectangle
		r.strut(entities.Point{}, entities.Point{X: 1}, func(tick int) {
			if tick > game.PeacockPeriod/3 {
				shown := r.figure()
				wings, _ := windowtest.Where(r.Viewport().Square(*r.World.Peacock), func(x, y int) bool { return shown.Near(image.Pt(x, y), peacock.WingColor) })
				all = all.Union(wings)
			}
		})
		if cell := r.Layout.Board.Cell; (all.Dx() > 3*cell && all.Dy() > 2*cell) != test.flies {
			t.Errorf("with a hedge at %v, its wings sweep %v, where a cell is %d", test.hedge, all.Size(), cell)
		}
	}
}

func TestAnOpenEdgeLeavesAWholeBirdOnEachSide(t *testing.T) {
	r := windowtest.BareRig(t, windowtest.InMode(game.Peacock))
	board, side := r.World.Board, r.World.Peacock.Side
	for i := range side * side {
		r.World.Peacock.Corner, r.World.Peacock.Next = entities.Point{X: board.Width - side + i%side, Y: board.Height - side + i/side}, entities.Point{}
		shown := r.Picture()
		var blocks [2][2]image.Rectangle
		for _, at := range r.World.Peacock.Cells(board) {
			block := &blocks[2*at.Y/board.Height][2*at.X/board.Width]
			*block = block.Union(r.CellArea(at))
		}
		for _, block := range append(blocks[0][:], blocks[1][:]...) {
			if block.Empty() {
				continue
			}
			body, _ := windowtest.Where(block.Inset(-r.Layout.Board.Edge), func(x, y int) bool {
				c := canvas.FromPixel(shown.At(x, y))
				return c.R < 0.12 && c.G < 0.4 && c.B > 0.8 // a blue that the train does not have
			})
			if body.Dy() < min(block.Dx(), block.Dy())/3 || body.Dy() < body.Dx() {
				t.Errorf("at %v, the block %v has a body of %v", r.World.Peacock.Corner, block, body.Size())
			}
		}
	}
}

func TestOneRowOrColumnHasAFanWiderThanItsCellsAndALargeBird(t *testing.T) {
	const side, cell = 4, 32
	r := loneRig(t, side, cell)
	for _, corner := range []entities.Point{{X: side + 1, Y: 2}, {X: 2, Y: side + 1}} {
		r.World.Peacock.Corner, r.World.Peacock.Next = corner, entities.Point{}
		shown, strip := r.figure(), r.Layout.Whole.Intersect(image.Rect(0, 0, 8*cell, 3*cell))
		if corner.X > corner.Y {
			strip.Max = image.Pt(strip.Max.Y, strip.Max.X)
		}
		where := func(is func(canvas.Color) bool) image.Point {
			area, _ := windowtest.Where(strip, func(x, y int) bool { return is(canvas.FromPixel(shown.At(x, y))) })
			return area.Size()
		}
		fan := where(func(c canvas.Color) bool { return c.R < 0.12 && c.G > 0.6 && c.B < 0.5 })
		body := where(func(c canvas.Color) bool { return c.R < 0.12 && c.G < 0.4 && c.B > 0.8 })
		if min(fan.X, fan.Y) < cell*5/4 || body.Y < cell*3/4 {
			t.Errorf("at %v, the fan measures %v and the body %v", corner, fan, body)
		}
	}
}

func TestThePeacocksTrainIsDrawnBeforeItIsNeeded(t *testing.T) {
	for _, step := range peacock.EveryStep() {
		r := strutter{Rig: windowtest.New(t, windowtest.InMode(game.Peacock), view.Preferences{})}
		r.Surface = canvas.NewSurface(image.Pt(400, 300))
		r.show()
		square := r.World.Peacock
		square.Corner, square.Next = entities.Point{}, step // so that it crosses an open edge on some steps
		show := func() {
			r.bird.Draw(r.Frame(), r.Viewport())
			r.bird.Expect(r.Frame(), slices.Values([]frame.Viewport{r.Viewport()}))
			for range 20 { // as on a slow machine, where a train takes several frames
				if !r.Soon.Empty() {
					r.Soon.Step()
				}
			}
		}
		show()
		for range 3 * game.PeacockPeriod {
			if r.World.Tick++; r.World.Tick%game.PeacockPeriod == 0 {
				square.Corner = square.Stepped(r.World.Board).Corner
			}
			r.Now += windowtest.TickTime
			if r.bird.Follow(r.Frame()); r.bird.LacksTrain(r.Frame(), r.Viewport()) {
				t.Fatalf("stepping by %v, it waits for its train at tick %d", step, r.World.Tick)
			}
			show()
		}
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
	if want := r.Viewport().Square(*r.World.Landing); !marked.In(want) || !want.Inset(2).In(marked) {
		t.Errorf("%v is marked for a landing on %v", marked, want)
	}
}

func TestThePeacockHasLandedWhenItsSquareTurnsDeadly(t *testing.T) {
	r := strutRig(t, 20)
	r.show()
	r.bird.FollowFlight(r.Frame(), game.Event{Kind: game.PeacockLanded, At: r.World.Peacock.Corner})
	r.mustFillItsSquare(t, false)
}
