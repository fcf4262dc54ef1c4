package game

import (
	"iter"
	"slices"

	"snakegame/entities"
)

// Foods yields every food on the board: the ordinary ones by slot, the scraps, then the bonus.
func (s *Scene) Foods() iter.Seq[*entities.Food] { return slices.Values(s.foods) }

// FoodAt returns the food on a cell, or nil.
func (s *Scene) FoodAt(p entities.Point) *entities.Food {
	return s.findFood(func(food *entities.Food) bool { return food.At == p })
}

// FirstFood returns the ordinary food of slot 0, which in the standard game is the only one.
// It is nil while there is no room for it. Battlesnake's rules leave slots empty, so there it is the first that lies.
func (s *Scene) FirstFood() *entities.Food {
	return s.findFood(func(food *entities.Food) bool {
		return food.Kind == entities.Ordinary && (food.Slot == 0 || s.Rules.Battlesnake)
	})
}

// Bonus returns the bonus, which is nil most of the time.
func (s *Scene) Bonus() *entities.Food {
	return s.findFood(func(food *entities.Food) bool { return food.Kind == entities.Bonus })
}

// PlaceFood puts a food on the board, in place of the ordinary food of its slot or of the last bonus.
// With ClearFoods, it sets up a position. On a copy of a Scene, both leave the original as it is.
func (s *Scene) PlaceFood(food entities.Food) {
	s.removeFoods(func(other *entities.Food) bool {
		return food.Kind != entities.Scrap && other.Kind == food.Kind && other.Slot == food.Slot
	})
	i := slices.IndexFunc(s.foods, func(other *entities.Food) bool {
		return other.Kind > food.Kind || other.Kind == food.Kind && other.Slot > food.Slot
	})
	if i < 0 {
		i = len(s.foods)
	}
	s.foods = slices.Insert(slices.Clip(s.foods), i, &food)
}

// ClearFoods takes every food off the board.
func (s *Scene) ClearFoods() { s.foods = nil }

// FoodSlots returns how many ordinary foods lie on a board that has room for them. Under Battlesnake's rules there may be more.
func (r Rules) FoodSlots() int {
	if r.NoFood {
		return 0
	}
	return r.paired(1 + r.ExtraFoods)
}

func (s *Scene) foodIn(slot int) *entities.Food {
	return s.findFood(func(food *entities.Food) bool { return food.Kind == entities.Ordinary && food.Slot == slot })
}

func (s *Scene) findFood(wanted func(*entities.Food) bool) *entities.Food {
	for _, food := range s.foods {
		if wanted(food) {
			return food
		}
	}
	return nil
}

func (s *Scene) removeFood(food *entities.Food) {
	s.removeFoods(func(other *entities.Food) bool { return other == food })
}

func (s *Scene) removeFoods(unwanted func(*entities.Food) bool) {
	if slices.ContainsFunc(s.foods, unwanted) {
		s.foods = slices.DeleteFunc(slices.Clone(s.foods), unwanted)
	}
}
