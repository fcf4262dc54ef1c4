package app

import (
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/view"
)

// More than three flashes a second can bring on a seizure. What would change
// that often is redrawn once a steadyPeriod instead. The rules never know.
const (
	safeFlashes  = 3
	steadyPeriod = 400 * time.Millisecond
	// A held key repeats about this often in a second.
	keyRepeats = 30
)

// flashLimit is what is on show in place of a game that changes too fast.
type flashLimit struct {
	board   *view.Board
	boardAt time.Time
	foods   []entities.Food
	foodsAt time.Time
}

// steadied returns the board to show: the one given, or what it was a moment ago.
func (s *stage) steadied(b *view.Board) *view.Board {
	b.Foods = s.steadyFoods()
	limit := &s.limit
	if !s.stepwise() {
		limit.board = nil
		return b
	}
	if limit.board == nil || s.app.now.Sub(limit.boardAt) >= steadyPeriod {
		b.Scene, b.Events, b.Stepwise = &s.world.Clone().Scene, nil, true
		limit.board, limit.boardAt = b, s.app.now
	}
	return limit.board
}

// stepwise reports whether snakes would jump from frame to frame, or could cross
// one spot more often than is safe.
func (s *stage) stepwise() bool {
	if s.app.Preferences.AllowFlashing || s.phase != view.Running {
		return false
	}
	if s.world.Rules.Pace != game.Fixed && s.speed <= 1 {
		return false // the three speeds are there to be followed, on any board
	}
	const cellAFrame = 60
	board := s.world.Board
	return s.world.CellsPerSecond(0)*s.speed > float64(min(safeFlashes*min(board.Width, board.Height), cellAFrame))
}

// foodAgeing returns the most moves in a second that can count against a food:
// every player's, and those of a held key where keys are moves.
func (s *stage) foodAgeing() (moves float64) {
	for i := range s.world.Players() {
		moves += s.world.CellsPerSecond(i) * s.speed
	}
	if s.keysAreMoves() {
		moves += keyRepeats
	}
	return moves
}

// steadyFoods returns the ordinary foods to draw: where they are, or, if they hop
// faster than is safe, where they were a moment ago.
func (s *stage) steadyFoods() (foods []entities.Food) {
	for food := range s.world.Foods() {
		if food != s.world.Bonus {
			foods = append(foods, *food)
		}
	}
	limit, evade := &s.limit, s.world.Rules.Evade
	if s.app.Preferences.AllowFlashing || evade == 0 || s.foodAgeing() <= float64(safeFlashes*evade) {
		return foods
	}
	// Food that has stood still for a while may move at once.
	still := slices.EqualFunc(foods, limit.foods, func(a, b entities.Food) bool { return a.At == b.At })
	if !still && (limit.foods == nil || s.app.now.Sub(limit.foodsAt) >= steadyPeriod) {
		limit.foods, limit.foodsAt = foods, s.app.now
	}
	return limit.foods
}
