package ai

import (
	"math"

	"snakegame/entities"
	"snakegame/game"
)

// greedy takes the safe step nearest a food, and looks no further.
type greedy struct{ view }

func (g *greedy) Steer(scene *game.Scene, self int) entities.Direction {
	g.look(scene, self)
	best, least := g.lastStep(), math.MaxInt
	foods := g.ordinaryFoods()
	for d, next := range g.steps(g.opens) {
		if len(foods) == 0 {
			return d
		}
		for _, food := range foods {
			if distance := g.Board.Distance(next, food.At); distance < least {
				best, least = d, distance
			}
		}
	}
	return best
}
