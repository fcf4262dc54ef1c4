package game

import (
	"iter"

	"snakegame/entities"
)

// The radius of each light, in cells. A player's grows with their speed, so that there is always time to turn.
const (
	smallLight = 2
	leastLight = 4
	mostLight  = 10
)

// Lights yields the middle and the radius of each light in the dark: the heads, the foods and the power-up.
// It yields none without the twist.
func (s *Scene) Lights() iter.Seq2[entities.Point, int] {
	return func(yield func(entities.Point, int) bool) {
		if !s.Rules.Twists.Has(Dark) {
			return
		}
		for _, snake := range s.Snakes {
			if !snake.Gone() && !yield(snake.Head(), min(max(s.reach(snake)+1, leastLight), mostLight)) {
				return
			}
		}
		for food := range s.Foods() {
			if !yield(food.At, smallLight) {
				return
			}
		}
		if s.PowerUp != nil {
			yield(s.PowerUp.At, smallLight)
		}
	}
}

// Lit reports whether the ground of a cell, and any wall or body on it, can be seen. The peacock shows wherever it is.
func (s *Scene) Lit(p entities.Point) bool {
	for middle, radius := range s.Lights() {
		if columns, rows := s.Board.Gap(p, middle); columns*columns+rows*rows <= radius*(radius+1) {
			return true
		}
	}
	return !s.Rules.Twists.Has(Dark)
}
