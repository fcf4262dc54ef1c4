package board_test

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board"
	"snakegame/internal/view"
)

// darkRig has a snake near a corner, so that its light crosses two edges.
func darkRig(t *testing.T, scenery string) *windowtest.Rig {
	rules := windowtest.Twisted(game.Dark)
	rules.Width, rules.Height, rules.Bonus = 20, 16, false
	rules.Level = &game.Level{Scenery: scenery, Starts: []entities.Point{{X: 2, Y: 2}}}
	r := windowtest.BareRig(t, rules)
	r.Surface = canvas.NewSurface(image.Pt(400, 340))
	r.Lay(0, entities.Point{X: 2, Y: 2}, entities.Right, 2)
	r.World.FirstFood().At = entities.Point{X: 12, Y: 10}
	viewtest.ShowFoods(r.Shown)
	return r
}

func TestALitWallShowsAndAnUnlitOneLeavesNoTrace(t *testing.T) {
	for i, scenery := range []string{"lawn", "water", "orchard", "snow", "palace"} {
		r := darkRig(t, scenery)
		r.GlideTo(float64(i) / 4)
		empty, open := r.Picture(), r.World.Board
		for index := range open.Cells() {
			at := open.Point(index)
			if r.World.Snakes[0].Covers(at) || at == r.World.FirstFood().At {
				continue
			}
			r.World.Board = open.WithWall(at)
			r.Paint()
			shown := windowtest.Picture(r.Surface)
			if !r.World.Lit(at) && !shown.Equals(empty) {
				t.Errorf("in the %s, the unlit wall on %v leaves a trace", scenery, at)
			}
			if seen := faintlyChanged(empty, shown, r.CellArea(at)); r.World.Lit(at) && seen < 0.15 {
				t.Errorf("in the %s, only %.2f of the lit wall on %v can be seen", scenery, seen, at)
			}
		}
	}
}

func TestAnUnlitBodyOrGhostLeavesNoTraceUntilTheRoundIsOver(t *testing.T) {
	r, ghost := darkRig(t, "lawn"), darkRig(t, "lawn")
	r.Shown.Foods = nil
	r.World.ClearFoods()
	head := entities.Point{X: 17, Y: 2}
	r.Lay(0, head, entities.Right, 14)
	ghost.Lay(0, entities.Point{X: 8, Y: 9}, entities.Right, 5)
	r.GlideTo(1)
	hidden := []entities.Point{{X: 9, Y: 2}, {X: 6, Y: 9}}
	r.Shown.Ghost = &ghost.World.Scene
	shown := r.Picture()
	night := shown.At(r.CellArea(hidden[0]).Min.X, r.CellArea(hidden[0]).Min.Y)
	seen := func(at entities.Point) float64 {
		_, share := windowtest.Where(r.CellArea(at), func(x, y int) bool { return shown.At(x, y) != night })
		return share
	}
	for _, at := range hidden {
		if r.World.Lit(at) || seen(at) > 0 {
			t.Errorf("%.2f of %v can be seen, and lit is %v", seen(at), at, r.World.Lit(at))
		}
	}

	// The lamp spills onto the first unlit cell, which must look the same without the body.
	first := head
	for r.World.Lit(first) {
		first.X--
	}
	r.Lay(0, head, entities.Right, 3)
	if share := windowtest.Changed(shown, r.Picture(), r.CellArea(first)); share > 0 {
		t.Errorf("the body shows in %.2f of %v", share, first)
	}

	r.Shown.Phase = view.Over
	if _, animating := r.Paint(); !animating {
		t.Error("no frames are asked for to reveal the board")
	}
	r.View.Now += board.RevealTime
	revealed := r.Picture()
	r.World.Rules.Twists = 0
	r.Shown.Generation++
	if !revealed.Equals(r.Picture()) {
		t.Error("the revealed board differs from one that was never dark")
	}
}

func TestThePeacockAndASolidEdgeShowInTheDark(t *testing.T) {
	rules := windowtest.InMode(game.Peacock)
	rules.Wrap = false
	r := windowtest.BareRig(t, rules)
	r.World.Peacock.Corner, r.World.Peacock.Next = entities.Point{X: 3, Y: 3}, entities.Right.Offset()
	day := r.Lawn()
	r.World.Rules.Twists = game.Dark
	r.Shown.Generation++
	night, side := r.Picture(), r.World.Peacock.Side
	square := r.CellArea(r.World.Peacock.Corner).Union(r.CellArea(entities.Point{X: 3 + side, Y: 2 + side}))
	if share := windowtest.GreyChanged(day, night, square); share > 0.02 {
		t.Errorf("the dark dims %.2f of the peacock's square and its warning", share)
	}
	edge := r.CellArea(entities.Point{X: 15, Y: 0}).Min
	if wall, floor := night.Grey(edge.X+3, edge.Y-4), night.Grey(edge.X+3, edge.Y+4); wall < floor+30 {
		t.Errorf("the edge has brightness %d beside ground of %d", wall, floor)
	}
}

// faintlyChanged returns the share of an area in which two pictures differ by enough to be made out in dim light.
func faintlyChanged(a, b windowtest.Picture, area image.Rectangle) float64 {
	_, share := windowtest.Where(area, func(x, y int) bool {
		apart := 0
		for shift := 0; shift < 24; shift += 8 {
			difference := int(uint8(a.At(x, y)>>shift)) - int(uint8(b.At(x, y)>>shift))
			apart += max(difference, -difference)
		}
		return apart > 15
	})
	return share
}

func TestAFoodLightsWhereItIsShownAndNotWhereItHasGone(t *testing.T) {
	r := darkRig(t, "lawn")
	before := r.Picture()
	for food := range r.World.Foods() {
		food.At = entities.Point{X: 17, Y: 12}
	}
	if !before.Equals(r.Picture()) {
		t.Error("the light has moved, though the food is shown where it was")
	}
}
