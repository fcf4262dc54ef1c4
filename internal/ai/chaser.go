package ai

import (
	"snakegame/entities"
	"snakegame/game"
)

// chaser is the astar pilot. It takes a shortest path to the nearest food, with no thought for what comes after.
type chaser struct {
	view
	route []entities.Point
}

func (c *chaser) Steer(scene *game.Scene, self int) entities.Direction {
	c.look(scene, self)
	c.route = nil
	for _, food := range c.nearestFirst(c.ordinaryFoods()) {
		if path, found := c.finder.Path(c.walk(c.opens, wholeBoard), food.At); found && len(path) > 0 {
			c.route = path
			return c.firstStep(path)
		}
	}
	if d := c.roomiestStep(c.opens); d != entities.None {
		return d
	}
	return c.lastStep()
}

func (c *chaser) Plan() []entities.Point { return c.route }
