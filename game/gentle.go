package game

// The gentle game gives each player so many hearts, and moves snakes at this percentage of their speed.
const (
	gentleHearts = 3
	gentleShare  = 60
)

// Hearts returns how many hearts a snake has left, and how many it began with.
// Both are 0 outside the gentle game, and for the computer's snake.
func (s *Scene) Hearts(snake *Contestant) (left, of int) {
	if !s.Rules.Gentle || snake.immortal {
		return 0, 0
	}
	if snake.Outcome.Fatal() {
		return 0, gentleHearts
	}
	return gentleHearts - snake.heartsLost, gentleHearts
}
