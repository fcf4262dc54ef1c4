package board_test

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
)

func TestALostHeartShowsByTheHeadUntilTheSnakeRecovers(t *testing.T) {
	rules := game.Standard()
	rules.Gentle, rules.Wrap = true, false
	r, head := windowtest.BareRig(t, rules), entities.Point{X: rules.Width - 1, Y: 10}
	r.Pilots = nil
	r.Lay(0, head, entities.Right, 5)
	for r.World.Recovering(r.World.Snakes[0]) == 0 {
		r.Tick()
	}
	r.Shown.Foods = nil
	during := r.Settled()
	r.World.Tick += 3 * game.TicksPerSecond
	after := r.Picture()
	for what, at := range map[string]entities.Point{"bubble": head, "hearts": head.Add(entities.Point{X: -1, Y: -2})} {
		if share := windowtest.Changed(during, after, r.CellArea(at)); share < 0.2 {
			t.Errorf("the %s changed %.2f of %v", what, share, at)
		}
	}
}
