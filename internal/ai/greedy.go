package ai

import (
	"math"

	"snakegame/entities"
	"snakegame/game"
)

// greedy takes the safe step nearest the food, and looks no further.
type greedy struct{ view }

func (g *greedy) Steer(scene *game.Scene, self int) entities.Direction {
	g.look(scene, self)
	best, least := g.lastStep(), math.MaxInt
	for d, next := range g.steps(g.opens) {
		if g.Food == nil {
			return d
		}
		if distance := g.Board.Distance(next, g.Food.At); distance < least {
			best, least = d, distance
		}
	}
	return best
}
