package board_test

import (
	"image"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/window/board"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestFlyingFoodsKeepTheirPairsAndAreNewOnlyOnce(t *testing.T) {
	rules := windowtest.Twisted(game.Portal | game.Winged)
	rules.ExtraFoods = 8
	r := windowtest.New(t, rules, view.Preferences{})
	r.Paint()
	before, flown := r.Board.Foods(), 0
	for r.World.Snakes[0].Moves <= game.MovesPerDrift {
		r.Tick()
		r.Paint()
	}
	for i, food := range r.Board.Foods() {
		if isNew := food.Look != before[i].Look; isNew != (food.ServedAt != before[i].ServedAt) || food.Pair != 1+i/2 {
			t.Errorf("food %d was %+v and is now %+v", i, before[i], food)
		}
		if food.Flown {
			flown++
		}
	}
	if flown < 14 {
		t.Errorf("only %d of 18 foods are seen to fly", flown)
	}
}

func TestPairsOfPortalsDifferInGreyscale(t *testing.T) {
	rules := windowtest.Twisted(game.Portal)
	rules.ExtraFoods = 8
	for _, at := range []entities.Point{{X: 4, Y: 4}, {X: rules.Width - 1, Y: 4}, {X: 4, Y: rules.Height - 1}} {
		comparePortals(t, windowtest.BareRig(t, rules), at)
	}
}

func comparePortals(t *testing.T, r *windowtest.Rig, at entities.Point) {
	r.View.Preferences.Theme = theme.Phone
	var pictures []windowtest.Picture
	for food := range r.World.Foods() {
		food.Look, food.At = 0, windowtest.Parked
	}
	for food := range r.World.Foods() {
		food.At = at
		r.Shown.Foods = []entities.Food{*food}
		pictures, food.At = append(pictures, r.Picture()), windowtest.Parked
	}
	cell := r.Layout.Board.Cell
	area := r.CellArea(at).Add(image.Pt(cell, cell).Mul(5).Div(8)).Inset(cell / 3) // of the number, since some pools differ without it
	for i, a := range pictures {
		for j, b := range pictures[:i] {
			if share, partners := windowtest.GreyChanged(a, b, area), i/2 == j/2; (share == 0) != partners {
				t.Errorf("at %v, portals %d and %d differ in %.3f of their pixels", at, j, i, share)
			}
		}
	}
}

func TestAJumpHasMouthsUntilTheTailIsThrough(t *testing.T) {
	r := windowtest.BareRig(t, windowtest.Twisted(game.Portal))
	lawn, snake := r.Lawn(), r.World.Snakes[0]
	neck, exit := entities.Point{X: 6, Y: 4}, entities.Point{X: 14, Y: 10}
	r.Lay(0, neck, entities.Right, 4)
	// A mouth is taller than a body, so it reaches into the row above.
	mouths := func() (count int) {
		shown := r.Picture()
		for _, cell := range []entities.Point{neck, exit} {
			if windowtest.GreyChanged(lawn, shown, r.CellArea(cell.Add(entities.Up.Offset()))) > 0.03 {
				count++
			}
		}
		return count
	}
	snake.Advance(exit, entities.Right, 4)
	r.GlideTo(0.5)
	shown := r.Picture()
	for _, beyond := range []entities.Point{neck.Add(entities.Right.Offset()), exit.Add(entities.Left.Offset())} {
		if cell := r.CellArea(beyond); windowtest.GreyChanged(lawn, shown, cell.Inset(cell.Dx()*2/5)) > 0 {
			t.Errorf("the head shows on %v, beyond a mouth", beyond)
		}
	}
	r.GlideTo(1)
	for _, want := range []int{2, 2, 0} {
		snake.Advance(snake.Head().Add(entities.Right.Offset()), entities.Right, 4)
		if got := mouths(); got != want {
			t.Errorf("with the tail on %v there are %d mouths, want %d", snake.Tail(), got, want)
		}
	}
}

func TestATwinHasAHeadAtItsTailAndPointsOutTheNewOne(t *testing.T) {
	tailCovers := func(twists game.Twists) float64 {
		r := windowtest.BareRig(t, windowtest.Twisted(twists))
		lawn := r.Lawn()
		r.Lay(0, entities.Point{X: 10, Y: 6}, entities.Right, 6)
		r.GlideTo(1)
		return windowtest.Changed(lawn, r.Picture(), r.CellArea(r.World.Snakes[0].Tail()))
	}
	if twin, plain := tailCovers(game.Twin), tailCovers(0); twin < 0.8 || plain > 0.6 {
		t.Errorf("a twin's tail covers %.2f of its cell, and a plain one %.2f", twin, plain)
	}

	r := windowtest.New(t, windowtest.Twisted(game.Twin), view.Preferences{ReducedMotion: true})
	head := r.PlayUntil(t, game.Reversed).At
	atOnce := r.Picture()
	r.View.Now += time.Second
	ahead := r.World.Board.Shift(head, r.World.Snakes[0].Aim.Offset())
	if share := windowtest.GreyChanged(atOnce, r.Picture(), r.CellArea(ahead)); share < 0.15 {
		t.Errorf("the arrow covers %.2f of the cell ahead of the new head", share)
	}
}

func TestTheGroundShowsThroughExactlyTheHoles(t *testing.T) {
	r := windowtest.BareRig(t, windowtest.Twisted(game.Cheese))
	lawn, snake := r.Lawn(), r.World.Snakes[0]
	r.Lay(0, entities.Point{X: 14, Y: 6}, entities.Right, 10)
	for range 2 {
		snake.Advance(snake.Head().Add(entities.Right.Offset()), entities.Right, 10)
		r.GlideTo(1)
		shown := r.Picture()
		for segment := 2; segment < 7; segment++ { // the first lies under the hat
			share, hole := windowtest.GreyChanged(lawn, shown, r.CellArea(snake.At(segment))), r.World.Hole(snake, segment)
			if hole && (share == 0 || share > 0.2) || !hole && share < 0.5 {
				t.Errorf("segment %d hides %.2f of its cell, and hole is %v", segment, share, hole)
			}
		}
	}
}

func TestWingedFoodGlidesToACellThatIsMarkedAtOnce(t *testing.T) {
	r := windowtest.BareRig(t, windowtest.Twisted(game.Winged))
	lawn, from, drift := r.Lawn(), entities.Point{X: 5, Y: 5}, entities.Point{X: 1, Y: 1}
	r.Shown.Foods = []entities.Food{{At: from, Drift: drift}}
	r.Paint()
	r.Shown.Foods[0].At = from.Add(drift)
	if share := windowtest.Changed(lawn, r.Picture(), r.CellArea(from.Add(drift))); share < 0.8 {
		t.Errorf("%.2f of the food's new cell is marked", share)
	}
	last := float64(from.X)
	for range board.LongestFlight / windowtest.TickTime {
		r.View.Now += windowtest.TickTime
		r.Paint()
		x := r.Board.Foods()[0].X
		if x < last || x > last+0.25 {
			t.Fatalf("the food went from %.2f to %.2f in a frame", last, x)
		}
		last = x
	}
	if last != float64(from.X+1) {
		t.Errorf("the food ends at %.2f", last)
	}
}

func TestANewWallGrowsIntoOneOfTheGardensOwn(t *testing.T) {
	at := entities.Point{X: 3, Y: 8}
	for _, scenery := range level.Sceneries() {
		for _, reduced := range []bool{false, true} {
			rules := windowtest.GardenRules(scenery)
			rules.Level.Blocks = append(rules.Level.Blocks, at)
			twisting := windowtest.GardenRules(scenery)
			twisting.Twists = game.Walls
			r, old := windowtest.GardenRig(t, twisting, theme.Garden), windowtest.GardenRig(t, rules, theme.Garden)
			r.View.Preferences.ReducedMotion, old.View.Preferences.ReducedMotion = reduced, reduced
			floor, wall := r.Picture(), old.Picture()
			cell := r.CellArea(at)

			r.RaiseWall(at)
			first := r.Picture()
			if windowtest.Changed(floor, first, cell) == 0 {
				t.Errorf("in %s with reduced motion %v, the new wall does not show at once", scenery, reduced)
			}
			if grown := windowtest.Changed(wall, first, cell) == 0; grown != reduced {
				t.Errorf("in %s with reduced motion %v, being full grown at once is %v", scenery, reduced, grown)
			}
			r.View.Now += 2 * board.RaisingTime
			if windowtest.Changed(wall, r.Picture(), cell.Inset(-cell.Dx())) > 0 {
				t.Errorf("in %s with reduced motion %v, the new wall ends unlike an old one", scenery, reduced)
			}
		}
	}
}

func TestEveryTwistHasItsArt(t *testing.T) {
	icons := board.Icons()
	for _, twist := range game.EachTwist() {
		if icons[view.TwistPicture(twist)] == nil {
			t.Errorf("%v has no line in twistArt", twist)
		}
	}
}
