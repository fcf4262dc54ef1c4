package ai

import (
	"iter"

	"snakegame/entities"
)

// meals yields the foods worth setting out for: the bonus while it can be reached in time, then the ordinary ones.
func (v *view) meals() iter.Seq[*entities.Food] {
	return func(yield func(*entities.Food) bool) {
		if v.Bonus != nil && v.inTime(v.Bonus, v.Board.Distance(v.me.Head(), v.Bonus.At)) && !yield(v.Bonus) {
			return
		}
		for food := range v.Foods() {
			if food != v.Bonus && !yield(food) {
				return
			}
		}
	}
}

// inTime reports whether a food is still to be had after the snake has made so many moves.
func (v *view) inTime(food *entities.Food, moves int) bool {
	pace := 100
	if v.isRival() {
		pace = v.Rules.RivalPace
	}
	return food != v.Bonus || moves*100 <= (food.Life-food.Age)*pace
}

// surpriseGrowth returns how much growth to allow for that cannot be seen coming: two meals and a shedding.
func (v *view) surpriseGrowth() int {
	growth := 2 * max(0, v.Rules.Grow)
	if v.Rules.Shed > 0 {
		growth += max(0, v.Rules.Sheds)
	}
	return growth
}

// sighting counts the turns for which a food has lain in one place.
type sighting struct {
	at    entities.Point
	turns int
}

func (s *sighting) watch(food *entities.Food) {
	switch {
	case food == nil:
		s.turns = 0
	case food.At != s.at:
		*s = sighting{at: food.At, turns: 1}
	default:
		s.turns++
	}
}
