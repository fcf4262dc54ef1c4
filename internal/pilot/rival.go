package pilot

import (
	"math/rand/v2"

	"snakegame/entities"
	"snakegame/game"
)

// temper is what sets one level of rival apart.
type temper struct {
	pace int // in percent of the player's
	daze int // moves that it takes to notice a new food
}

var tempers = map[string]temper{
	"easy":   {pace: 65, daze: 4},
	"normal": {pace: 90},
	"hard":   {pace: 100},
}

// rival steers the computer's snake.
type rival struct {
	view
	temper
	chance *rand.Rand
	route  []entities.Point
	food   entities.Point
	seen   int
}

func (r *rival) Plan() []entities.Point { return r.route }

func (r *rival) Steer(scene *game.Scene, self int) entities.Direction {
	r.look(scene, self)
	r.route = nil
	if r.Food != nil && r.Food.At != r.food {
		r.food, r.seen = r.Food.At, 0
	}
	r.seen++
	for food := range r.meals() {
		if path, found := r.finder.Path(r.walk(r.opens), food.At); found && len(path) > 0 && r.seen > r.daze {
			r.route = path
			return r.toward(path[0])
		}
	}
	if d := r.roomiestStep(r.opens); d != entities.None {
		return d
	}
	for d := range r.steps(func(entities.Point) int { return 0 }) {
		return d
	}
	return r.me.Heading().Opposite()
}
