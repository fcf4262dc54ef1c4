package board_test

import (
	"image"
	"math"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

func TestTheHeadStandsBetweenCellsInMidMove(t *testing.T) {
	head := entities.Point{X: 8, Y: 6}
	for _, heading := range entities.Directions() {
		r := windowtest.BareRig(t, game.Standard())
		lawn, way := r.Lawn(), heading.Offset()
		r.Lay(0, head, heading, 4)
		// nose returns how far the snake reaches past the centre of its head's cell, in cells.
		nose := func(share float64) float64 {
			r.GlideTo(share)
			shown, cell := r.Picture(), r.CellArea(head)
			snake, _ := windowtest.Where(cell.Inset(-2*cell.Dx()), func(x, y int) bool { return shown.At(x, y) != lawn.At(x, y) })
			snake = snake.Sub(paint.Middle(cell))
			return float64(max(snake.Min.X*way.X+snake.Min.Y*way.Y, snake.Max.X*way.X+snake.Max.Y*way.Y)) / float64(cell.Dx())
		}
		arrived := nose(1)
		if arrived < 0.3 || arrived > 1 {
			t.Errorf("going %v, the nose ends %.2f cells past its cell's centre", heading, arrived)
		}
		for _, share := range []float64{0, 0.25, 0.5, 0.75} {
			if short := arrived - nose(share); math.Abs(short-(1-share)) > 0.1 {
				t.Errorf("going %v, %v of the way there, the nose is %.2f cells short", heading, share, short)
			}
		}
	}
}

func TestAWrappingSnakeShowsAtBothEdges(t *testing.T) {
	for heading, entered := range map[entities.Direction]entities.Point{
		entities.Right: {X: 0, Y: 6}, entities.Left: {X: 29, Y: 6}, entities.Down: {X: 8, Y: 0}, entities.Up: {X: 8, Y: 19},
	} {
		for _, length := range []int{1, 4} {
			r := windowtest.BareRig(t, game.Standard())
			lawn := r.Lawn()
			r.Lay(0, entered, heading, length)
			r.GlideTo(0.5)
			shown, back := r.Picture(), heading.Opposite().Offset()
			for _, cell := range []entities.Point{entered, r.World.Board.Shift(entered, back)} {
				if share := windowtest.Changed(lawn, shown, r.CellArea(cell)); share < 0.25 {
					t.Errorf("going %v, a snake of %d covers %.2f of %v", heading, length, share, cell)
				}
			}
			if windowtest.Changed(lawn, shown, r.CellArea(entered.Add(back)).Intersect(shown.Whole())) > 0 {
				t.Errorf("going %v, a snake of %d spills off the board", heading, length)
			}
		}
	}
}

func TestEyesTurnBeforeTheSnakeDoes(t *testing.T) {
	r, head := windowtest.BareRig(t, game.Standard()), entities.Point{X: 8, Y: 6}
	r.Lay(0, head, entities.Right, 4)
	r.GlideTo(1)
	r.Shown.Gaze[0] = entities.Up
	up := r.Picture()
	r.Shown.Gaze[0] = entities.Down
	down := r.Picture()

	eyes, _ := windowtest.Where(r.BoardArea(), func(x, y int) bool { return up.At(x, y) != down.At(x, y) })
	if cell := r.CellArea(head); eyes.Empty() || !eyes.In(cell.Inset(-cell.Dx()/4)) {
		t.Fatalf("the gaze changed %v, and the head is in %v", eyes, cell)
	}
	pupilsUp, _ := windowtest.Where(eyes, func(x, y int) bool { return up.Grey(x, y) < down.Grey(x, y)-60 })
	pupilsDown, _ := windowtest.Where(eyes, func(x, y int) bool { return down.Grey(x, y) < up.Grey(x, y)-60 })
	if paint.Middle(pupilsUp).Y >= paint.Middle(pupilsDown).Y {
		t.Errorf("the pupils are in %v looking up, and in %v looking down", pupilsUp, pupilsDown)
	}
}

func TestTheMouthOpensNearFood(t *testing.T) {
	r, head := windowtest.BareRig(t, game.Standard()), entities.Point{X: 8, Y: 6}
	r.Lay(0, head, entities.Right, 4)
	r.GlideTo(1)
	shut := r.Picture()
	for distance, opens := range map[int]bool{2: true, 10: false} {
		r.Shown.Foods = []entities.Food{{At: head.Add(entities.Point{X: distance})}}
		if share := windowtest.Changed(shut, r.Picture(), r.CellArea(head)); (share > 0) != opens {
			t.Errorf("food %d cells off changes %.2f of the head", distance, share)
		}
	}
}

func TestTheViewOfAHugeBoardFollowsEachPlayer(t *testing.T) {
	for _, wrap := range []bool{true, false} {
		rules := game.Standard()
		rules.Width, rules.Height, rules.Players, rules.Wrap = game.MaxSide, game.MaxSide, 2, wrap
		r := windowtest.BareRig(t, rules)
		r.Shown.Phase = view.Over
		for player, head := range []entities.Point{{X: 511, Y: 0}, {X: 200, Y: 300}} {
			r.Lay(player, head, entities.Right, 3)
			r.Shown.Gaze[player] = entities.Up
			before := r.Picture()
			r.Shown.Gaze[player] = entities.Down
			if area := r.Layout.Board.Areas[player]; area == (image.Rectangle{}) || windowtest.Changed(before, r.Picture(), area) == 0 {
				t.Errorf("with wrap %v, player %d's eyes are not in their view", wrap, player+1)
			}
		}
	}
}

func TestHeadOverhangsTheEdgeThatItRunsAlong(t *testing.T) {
	for _, wrap := range []bool{false, true} {
		rules := windowtest.InMode(game.Basic)
		rules.Width, rules.Height, rules.Wrap = 8, 8, wrap
		r := windowtest.BareRig(t, rules)
		r.Shown.Phase = view.Over
		r.Lay(0, entities.Point{X: 5, Y: 2}, entities.Right, 2)
		away := r.Picture()
		r.Lay(0, entities.Point{X: 5, Y: 7}, entities.Right, 2)
		if windowtest.Changed(away, r.Picture(), r.CellArea(entities.Point{X: 5, Y: 8}).Intersect(r.Layout.Stage)) == 0 {
			t.Errorf("wrap %v: the head is cut off at the edge", wrap)
		}
	}
}

func TestTheGhostIsFaintAndLiesUnderTheSnake(t *testing.T) {
	r, ghost, head := windowtest.BareRig(t, game.Standard()), windowtest.BareRig(t, game.Standard()), entities.Point{X: 10, Y: 6}
	ghost.Lay(0, head, entities.Right, 8)
	lawn, cell := r.Lawn(), r.CellArea(entities.Point{X: 7, Y: 6})
	r.Lay(0, head, entities.Right, 8)
	alone := r.Picture()
	r.Shown.Ghost = &ghost.World.Scene
	if windowtest.Changed(alone, r.Picture(), cell.Inset(cell.Dx()/4)) > 0 {
		t.Error("the ghost shows through the snake")
	}
	haunted := r.Lawn()
	if seen, solid := windowtest.Changed(lawn, haunted, cell), windowtest.GreyChanged(lawn, haunted, cell); seen < 0.6 || solid > 0.2 {
		t.Errorf("the ghost tints %.2f of a cell, and hides %.2f", seen, solid)
	}
}

func TestHungerShowsOnlyAsItNearsAndRunsDown(t *testing.T) {
	rules := windowtest.InMode(game.Basic)
	rules.Starve = 100
	r := windowtest.BareRig(t, rules)
	r.Lay(0, entities.Point{X: 9, Y: 9}, entities.Right, 3)
	r.Paint()
	for _, step := range []struct {
		moves int
		shows bool
	}{{50, false}, {70, true}, {85, true}, {97, true}, {0, true}, {10, false}} {
		if area := r.Changes(r.BoardArea(), func() { r.World.Snakes[0].SinceMeal = step.moves }); area.Empty() == step.shows {
			t.Errorf("%d moves after a meal, %v changes", step.moves, area)
		}
	}
}

func TestAMealsPointsHideNoCellNextToTheHead(t *testing.T) {
	for _, head := range []entities.Point{{X: 2, Y: 6}, {X: 27, Y: 6}, {X: 8, Y: 0}} {
		for _, heading := range entities.Directions() {
			r := windowtest.BareRig(t, game.Standard())
			r.Lay(0, head, heading, 1)
			r.GlideTo(1)
			label := r.Changes(r.Picture().Whole(), func() { r.Shown.Events = []game.Event{{Kind: game.Ate, At: head, Points: 1}} })
			for _, next := range entities.Directions() {
				cell := r.CellArea(head.Add(next.Offset()))
				if label.Empty() || label.Overlaps(cell.Inset(cell.Dx()/4)) {
					t.Errorf("going %v at %v, the label is in %v, and the cell to the %v in %v", heading, head, label, next, cell)
				}
			}
		}
	}
}
