package pilot

import (
	"math/rand/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/pilot/lanes"
)

// planner is a pilot that can show where it means to go.
type planner interface {
	game.Pilot
	Plan() []entities.Point
}

// auto gives each move to the strongest method that suits the scene.
type auto struct {
	planner // whichever chose the last move

	lanes    *lanes.Pilot
	survivor *survivor
}

func newAuto(chance *rand.Rand) *auto {
	a := &auto{lanes: lanes.New(), survivor: &survivor{chance: chance}}
	a.planner = a.survivor
	return a
}

func (a *auto) Steer(scene *game.Scene, self int) entities.Direction {
	if lanes.Suits(scene) && !threatened(scene) {
		if d := a.lanes.Steer(scene, self); d != entities.None {
			a.planner = a.lanes
			return d
		}
	}
	a.planner = a.survivor
	return a.survivor.Steer(scene, self)
}

// threatened reports whether anything can kill a player but walls and its own body.
func threatened(scene *game.Scene) bool {
	return scene.Peacock != nil || scene.Rules.Deadly && len(scene.Snakes) > 1
}
