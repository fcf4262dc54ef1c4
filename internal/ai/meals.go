package ai

import (
	"iter"
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

// meals yields the foods worth setting out for: the bonus while it can be reached in time, then the ordinary ones, nearest first.
// In a race the bonus is one food like any other.
func (v *view) meals() iter.Seq[*entities.Food] {
	return func(yield func(*entities.Food) bool) {
		foods := v.ordinaryFoods()
		if v.inVastLevel() {
			foods = v.orWaypoint(foods)
		}
		if bonus := v.Bonus(); bonus != nil && v.inTime(bonus, v.Board.Distance(v.me.Head(), bonus.At)) {
			if v.Rules.Race > 0 {
				foods = append(foods, bonus)
			} else if !yield(bonus) {
				return
			}
		}
		slices.Values(v.nearestFirst(foods))(yield)
	}
}

func (v *view) ordinaryFoods() []*entities.Food {
	return slices.DeleteFunc(slices.Collect(v.Foods()), func(food *entities.Food) bool { return food.Kind == entities.Bonus })
}

// nearestFirst sorts foods by the way round walls and bodies. By
// straight distance, a snake behind a wall could turn from one to another for ever.
func (v *view) nearestFirst(foods []*entities.Food) []*entities.Food {
	if len(foods) > 1 {
		moves := map[*entities.Food]int{}
		for _, food := range foods {
			moves[food] = v.movesFor(v.me, food.At)
		}
		slices.SortStableFunc(foods, func(a, b *entities.Food) int { return moves[a] - moves[b] })
	}
	return foods
}

// movesFor returns the moves that a snake needs to reach a cell, or a guess if it is out of reach.
func (v *view) movesFor(snake *game.Contestant, goal entities.Point) int {
	theirs := *v
	theirs.me = snake
	path, _ := v.finder.Path(theirs.walk(theirs.opens, roomBudget), goal)
	end := snake.Head()
	if len(path) > 0 {
		end = path[len(path)-1]
	}
	return len(path) + v.Board.Distance(end, goal)
}

// inTime reports whether a food is still to be had after the snake has made so many moves.
func (v *view) inTime(food *entities.Food, moves int) bool {
	pace := 100
	if v.isRival() {
		pace = v.Rules.RivalPace
	}
	if v.Slowed(v.me) {
		pace /= 2
	}
	return food.Kind != entities.Bonus || moves*100 <= (food.Life-food.Age)*pace
}

// surpriseGrowth returns how much growth to allow for that cannot be seen coming: two meals and a shedding.
func (v *view) surpriseGrowth() int {
	growth := 2 * max(0, v.Rules.Grow)
	if v.Rules.Shed > 0 {
		growth += max(0, v.Rules.Sheds)
	}
	return growth
}

// sighting counts the turns for which a food has lain in one place, or a winged one has been in flight.
type sighting struct {
	at    entities.Point
	look  int
	turns int
}

func (s *sighting) watch(food *entities.Food) {
	switch {
	case food == nil:
		s.turns = 0
	case food.At == s.at || food.Drift != entities.Point{} && food.Look == s.look:
		s.at = food.At
		s.turns++
	default:
		*s = sighting{at: food.At, look: food.Look, turns: 1}
	}
}
