package ai

import (
	"snakegame/entities"
	"snakegame/game"
)

// astar takes a shortest path to the nearest food, with no thought for what comes after.
type astar struct {
	view
	route []entities.Point
}

func (a *astar) Steer(scene *game.Scene, self int) entities.Direction {
	a.look(scene, self)
	a.route = nil
	for _, food := range a.nearestFirst(a.ordinaryFoods()) {
		if path, found := a.finder.Path(a.walk(a.opens, wholeBoard), food.At); found && len(path) > 0 {
			a.route = path
			return a.firstStep(path)
		}
	}
	if d := a.roomiestStep(a.opens); d != entities.None {
		return d
	}
	return a.lastStep()
}

func (a *astar) Plan() []entities.Point { return a.route }
