package view

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/look"
)

// Seat says whose a snake is.
type Seat struct {
	Look  look.Look
	Local bool   // it is steered by a person at this screen, or by their pilot
	Tag   string // a name to show by its head, so that everyone can find their own, or ""
}

// Seat returns whose a snake is. On a board with no Seats, such as a preview, every player is local.
func (b *Board) Seat(snake int) Seat {
	switch {
	case b.Seats != nil:
		return b.Seats[snake]
	case snake >= b.Scene.Rules.Players:
		return Seat{Look: look.Rival}
	}
	return Seat{Look: look.Look(snake), Local: true}
}

// People returns the snakes of the local seats. A board that scrolls follows each of them.
func (b *Board) People() (people []*game.Contestant) {
	for i, player := range b.Scene.Players() {
		if b.Seat(i).Local {
			people = append(people, player)
		}
	}
	return people
}

// LocalSnake returns the snake of the nth person at this screen, counting from 0, or else the first snake.
func (b *Board) LocalSnake(n int) int {
	for snake := range b.Scene.Snakes {
		if b.Seat(snake).Local {
			if n == 0 {
				return snake
			}
			n--
		}
	}
	return 0
}

// OwnLook returns what the first person at this screen wears, which takes the colours that they chose.
func (b *Board) OwnLook() look.Look { return b.Seat(b.LocalSnake(0)).Look }

// Watched returns a snake, or once that is gone the first that is left, so that its pane has something to follow.
func (b *Board) Watched(snake int) int {
	if !b.Scene.Snakes[snake].Gone() {
		return snake
	}
	return max(0, slices.IndexFunc(b.Scene.Snakes, func(other *game.Contestant) bool { return !other.Gone() }))
}
