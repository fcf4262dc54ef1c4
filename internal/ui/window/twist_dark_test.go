package window

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// darkRig has a snake near a corner, so that its light crosses two edges.
func darkRig(t *testing.T, scenery string) *rig {
	rules := twisted(game.Dark)
	rules.Width, rules.Height, rules.Bonus = 20, 16, false
	rules.Level = &game.Level{Scenery: scenery, Starts: []entities.Point{{X: 2, Y: 2}}}
	r := bareRig(t, rules)
	r.surface = canvas.NewSurface(image.Pt(400, 340))
	r.lay(0, entities.Point{X: 2, Y: 2}, entities.Right, 2)
	r.world.Food.At = entities.Point{X: 12, Y: 10}
	r.showFood()
	return r
}

func TestALitWallShowsAndAnUnlitOneLeavesNoTrace(t *testing.T) {
	for i, scenery := range []string{"lawn", "water", "orchard", "snow", "palace"} {
		r := darkRig(t, scenery)
		r.glideTo(float64(i) / 4)
		empty, open := r.picture(), r.world.Board
		for index := range open.Cells() {
			at := open.Point(index)
			if r.world.Snakes[0].Covers(at) || at == r.world.Food.At {
				continue
			}
			r.world.Board = open.WithWall(at)
			r.paint()
			shown := picture(r.surface)
			if !r.world.Lit(at) && !shown.equals(empty) {
				t.Errorf("in the %s, the unlit wall on %v leaves a trace", scenery, at)
			}
			if seen := faintlyChanged(empty, shown, r.cellArea(at)); r.world.Lit(at) && seen < 0.15 {
				t.Errorf("in the %s, only %.2f of the lit wall on %v can be seen", scenery, seen, at)
			}
		}
	}
}

func TestAnUnlitBodyOrGhostLeavesNoTraceUntilTheRoundIsOver(t *testing.T) {
	r, ghost := darkRig(t, "lawn"), darkRig(t, "lawn")
	r.shown.Foods, r.world.Food = nil, nil
	head := entities.Point{X: 17, Y: 2}
	r.lay(0, head, entities.Right, 14)
	ghost.lay(0, entities.Point{X: 8, Y: 9}, entities.Right, 5)
	r.glideTo(1)
	hidden := []entities.Point{{X: 9, Y: 2}, {X: 6, Y: 9}}
	r.shown.Ghost = &ghost.world.Scene
	shown := r.picture()
	night := shown.at(r.cellArea(hidden[0]).Min.X, r.cellArea(hidden[0]).Min.Y)
	seen := func(at entities.Point) float64 {
		_, share := where(r.cellArea(at), func(x, y int) bool { return shown.at(x, y) != night })
		return share
	}
	for _, at := range hidden {
		if r.world.Lit(at) || seen(at) > 0 {
			t.Errorf("%.2f of %v can be seen, and lit is %v", seen(at), at, r.world.Lit(at))
		}
	}

	// The lamp spills onto the first unlit cell, which must look the same without the body.
	first := head
	for r.world.Lit(first) {
		first.X--
	}
	r.lay(0, head, entities.Right, 3)
	if share := changed(shown, r.picture(), r.cellArea(first)); share > 0 {
		t.Errorf("the body shows in %.2f of %v", share, first)
	}

	r.shown.Phase = view.Over
	if _, animating := r.paint(); !animating {
		t.Error("no frames are asked for to reveal the board")
	}
	r.view.Now += revealTime
	revealed := r.picture()
	r.world.Rules.Twists = 0
	r.shown.Generation++
	if !revealed.equals(r.picture()) {
		t.Error("the revealed board differs from one that was never dark")
	}
}

func TestThePeacockAndASolidEdgeShowInTheDark(t *testing.T) {
	rules := inMode(game.Peacock)
	rules.Wrap = false
	r := bareRig(t, rules)
	r.world.Peacock.Corner, r.world.Peacock.Next = entities.Point{X: 3, Y: 3}, entities.Right.Offset()
	day := r.lawn()
	r.world.Rules.Twists = game.Dark
	night, side := r.picture(), r.world.Peacock.Side
	square := r.cellArea(r.world.Peacock.Corner).Union(r.cellArea(entities.Point{X: 3 + side, Y: 2 + side}))
	if share := greyChanged(day, night, square); share > 0.02 {
		t.Errorf("the dark dims %.2f of the peacock's square and its warning", share)
	}
	edge := r.cellArea(entities.Point{X: 15, Y: 0}).Min
	if wall, floor := night.grey(edge.X+3, edge.Y-4), night.grey(edge.X+3, edge.Y+4); wall < floor+30 {
		t.Errorf("the edge has brightness %d beside ground of %d", wall, floor)
	}
}

// faintlyChanged returns the share of an area in which two pictures differ by enough to be made out in dim light.
func faintlyChanged(a, b picture, area image.Rectangle) float64 {
	_, share := where(area, func(x, y int) bool {
		apart := 0
		for shift := 0; shift < 24; shift += 8 {
			difference := int(uint8(a.at(x, y)>>shift)) - int(uint8(b.at(x, y)>>shift))
			apart += max(difference, -difference)
		}
		return apart > 15
	})
	return share
}
