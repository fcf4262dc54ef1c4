package ai

import (
	"math/rand/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai/lanes"
)

// planner is a pilot that can show where it means to go.
type planner interface {
	game.Pilot
	Plan() []entities.Point
}

// auto gives each move to the strongest method that suits the scene.
type auto struct {
	lanes, tour, survivor, combat planner
	last                          planner // whichever chose the last move
	memory                        memory
}

func newAuto(chance *rand.Rand) *auto {
	s := &survivor{chance: chance}
	a := &auto{lanes: lanes.New(), tour: &tour{}, survivor: s, combat: &combat{survivor: s}}
	a.last = a.survivor
	return a
}

func (a *auto) Plan() []entities.Point { return a.last.Plan() }

func (a *auto) Steer(scene *game.Scene, self int) entities.Direction {
	scene = a.memory.known(scene)
	a.last = a.method(scene)
	if d := a.last.Steer(scene, self); d != entities.None {
		return d
	}
	a.last = a.survivor
	return a.last.Steer(scene, self)
}

func (a *auto) method(scene *game.Scene) planner {
	switch {
	case inCombat(scene):
		return a.combat
	case threatened(scene), racing(scene), shearsSetBack(scene.Rules):
		return a.survivor
	case lanes.Suits(scene):
		return a.lanes
	case tourSuits(scene):
		return a.tour
	}
	return a.survivor
}

// threatened reports whether anything can kill a player but walls and its own body.
func threatened(scene *game.Scene) bool {
	peacock := scene.Rules.Mode.HasPeacock() // even while it is away
	return peacock || scene.Rules.Deadly && len(scene.Snakes) > 1
}

// racing reports whether another snake may reach a number of foods first, which leaves no time for a tidy way.
func racing(scene *game.Scene) bool { return scene.Rules.Race > 0 && len(scene.Snakes) > 1 }
