package lanes

import (
	"math"

	"snakegame/entities"
	"snakegame/game"
)

// noFood is a cell of the margin, which no path reaches.
const noFood cell = 0

// errand is what a plan needs to know of the scene, besides the body.
type errand struct {
	food      cell
	size      moment // the snake's length at most, until it eats
	sizeAfter moment // and once it has eaten

	// calm is set when nothing can change the snake's size or move the food before
	// the meal. The path may then break the rule of the rooms on the way, provided
	// that the tail has cleared up the breach by the time the snake eats.
	calm bool
	// hurry is set when the food may not wait, so the shortest path is the best.
	hurry bool
}

// newErrand keeps to the food on the cell last, and picks the nearest once that has gone.
func newErrand(scene *game.Scene, snake *game.Contestant, g *grid, last cell) errand {
	rules := &scene.Rules
	e := errand{
		food:      noFood,
		size:      moment(max(1, snake.Size)),
		sizeAfter: moment(max(1, min(snake.Size+rules.Grow, g.cells))),
		hurry:     rules.Evade > 0 || len(scene.Snakes) > 1 || rules.Twists.Has(game.MovesFood),
	}
	e.calm = !e.hurry && !rules.Bonus && rules.Shed == 0 && rules.FoodSlots() <= 1
	nearest := math.MaxInt
	for food := range scene.Foods() {
		e.calm = e.calm && food.Kind != entities.Scrap
		distance := scene.Board.Distance(snake.Head(), food.At)
		if g.cell(food.At) == last {
			distance = 0
		}
		if food.Kind != entities.Bonus && distance < nearest {
			e.food, nearest = g.cell(food.At), distance
		}
	}
	return e
}
