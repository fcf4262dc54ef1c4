package play

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
)

// More than three flashes a second can bring on a seizure. What would change
// that often is redrawn once a steadyPeriod instead. The rules never know.
const (
	safeFlashes  = 3
	steadyPeriod = 400 * time.Millisecond
	// A held key repeats about this often in a second.
	keyRepeats = 30
)

// cellsPerSecond returns the speed of the first player as it is shown.
func (s *session) cellsPerSecond() float64 {
	return s.round.World.CellsPerSecond(0) * watchSpeeds[s.watchSpeed]
}

// slides reports whether snakes would jump from frame to frame, or could cross
// one spot more often than is safe.
func (s *session) slides() bool {
	if s.prefs.AllowFlashing || s.phase != Running {
		return false
	}
	board := s.round.World.Board
	if s.round.World.Rules.Pace != game.Fixed && watchSpeeds[s.watchSpeed] <= 1 {
		return false // the three speeds are there to be followed, on any board
	}
	const cellAFrame = 60
	return s.cellsPerSecond() > float64(min(safeFlashes*min(board.Width, board.Height), cellAFrame))
}

// foodAgeing returns the most moves in a second that can count against a food:
// every player's, and those of a held key where keys are moves.
func (s *session) foodAgeing() float64 {
	world, moves := s.round.World, 0.0
	for i := range world.Players() {
		moves += world.CellsPerSecond(i) * watchSpeeds[s.watchSpeed]
	}
	if s.keysAreMoves() {
		moves += keyRepeats
	}
	return moves
}

// steadyFood returns the food to draw: where it is, or, if it hops faster than
// is safe, where it was a moment ago.
func (s *session) steadyFood(now time.Time) *entities.Food {
	food, evade := s.round.World.Food, s.round.World.Rules.Evade
	hops := evade > 0 && s.foodAgeing() > float64(safeFlashes*evade)
	if s.prefs.AllowFlashing || !hops {
		return food
	}
	// Food that has stood still for a while may move at once.
	still := food != nil && s.foodShown != nil && food.At == s.foodShown.At
	if !still && now.Sub(s.foodShownAt) >= steadyPeriod {
		s.foodShown, s.foodShownAt = nil, now
		if food != nil {
			s.foodShown = new(*food)
		}
	}
	return s.foodShown
}
