package window

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/view/theme"
)

func (r *rig) raiseWall(at entities.Point) {
	r.world.Board = r.world.Board.WithWall(at)
	r.shown.Events = append(r.shown.Events, game.Event{Kind: game.WallRaised, At: at})
}

func TestANewWallGrowsIntoOneOfTheGardensOwn(t *testing.T) {
	at := entities.Point{X: 3, Y: 8}
	for _, scenery := range level.Sceneries() {
		for _, reduced := range []bool{false, true} {
			rules := gardenRules(scenery)
			rules.Level.Blocks = append(rules.Level.Blocks, at)
			r, old := gardenRig(t, gardenRules(scenery), theme.Garden), gardenRig(t, rules, theme.Garden)
			r.view.Preferences.ReducedMotion, old.view.Preferences.ReducedMotion = reduced, reduced
			floor, wall := r.picture(), old.picture()
			cell := r.cellArea(at)

			r.raiseWall(at)
			first := r.picture()
			if changed(floor, first, cell) == 0 {
				t.Errorf("in %s with reduced motion %v, the new wall does not show at once", scenery, reduced)
			}
			if grown := changed(wall, first, cell) == 0; grown != reduced {
				t.Errorf("in %s with reduced motion %v, being full grown at once is %v", scenery, reduced, grown)
			}
			r.view.Now += 2 * raisingTime
			if changed(wall, r.picture(), cell.Inset(-cell.Dx())) > 0 {
				t.Errorf("in %s with reduced motion %v, the new wall ends unlike an old one", scenery, reduced)
			}
		}
	}
}
