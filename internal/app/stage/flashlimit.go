package stage

import (
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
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
	board     *view.Board
	boardTill time.Time
	foods     []entities.Food
	foodsAt   time.Time

	visits      []visit     // of the last second
	moves       map[int]int // each snake's, when it was last watched
	holdingTill time.Time
}

// visit is a head entering a cell.
type visit struct {
	cell entities.Point
	at   time.Time
}

// watch follows the heads. It holds the picture once one is about to enter a cell
// more often than is safe, as it can on a tiny board or in a tight circle.
func (l *flashLimit) watch(scene *game.Scene, now time.Time) {
	const mostVisits = 256 // a game that makes more in a second is too fast to be shown anyway
	if l.moves == nil {
		l.moves = map[int]int{}
	}
	l.visits = slices.DeleteFunc(l.visits, func(v visit) bool { return now.Sub(v.at) >= time.Second })
	for i, snake := range scene.Snakes {
		if snake.Moves <= l.moves[i] || len(l.visits) == mostVisits {
			continue
		}
		l.moves[i], l.visits = snake.Moves, append(l.visits, visit{snake.Head(), now})
		for _, d := range entities.Directions() {
			if next, _ := scene.Board.Step(snake.Head(), d); (d != snake.Heading().Opposite() || scene.Rules.Cannibal) && l.visitsTo(next) >= safeFlashes {
				l.holdingTill = now.Add(time.Second)
			}
		}
	}
}

func (l *flashLimit) visitsTo(cell entities.Point) (count int) {
	for _, v := range l.visits {
		if v.cell == cell {
			count++
		}
	}
	return count
}

// steadied returns the board to show: the one given, or what it was a moment ago.
func (s *Stage) steadied(b *view.Board) *view.Board {
	b.Foods = s.steadyFoods()
	limit := &s.limit
	if !s.stepwise() {
		limit.board = nil
		return b
	}
	if limit.board == nil || !s.Now().Before(limit.boardTill) {
		limit.boardTill = s.Now().Add(steadyPeriod)
		if limit.board == nil && limit.holdingTill.After(limit.boardTill) {
			limit.boardTill = limit.holdingTill // this second has had its flashes already
		}
		b.Scene, b.Events, b.Stepwise = &s.World.Clone().Scene, nil, true
		limit.board = b
	}
	return limit.board
}

// stepwise reports whether snakes would jump from frame to frame, or cross one spot more often than is safe.
func (s *Stage) stepwise() bool {
	const cellAFrame = 60
	if s.display.Preferences.AllowFlashing || s.Phase != view.Running {
		return false
	}
	// The three speeds are there to be followed, so they are shown in full for as long as that is safe.
	hurried, board := s.World.Rules.Pace == game.Fixed || s.Speed > 1, s.World.Board
	tooFast := s.World.CellsPerSecond(0)*s.Speed > float64(min(safeFlashes*min(board.Width, board.Height), cellAFrame))
	return hurried && tooFast || s.Now().Before(s.limit.holdingTill)
}

// foodAgeing returns the most moves in a second that can count against a food:
// every player's, and those of a held key where keys are moves.
func (s *Stage) foodAgeing() (moves float64) {
	for i := range s.World.Players() {
		moves += s.World.CellsPerSecond(i) * s.Speed
	}
	if s.KeysAreMoves() {
		moves += keyRepeats
	}
	return moves
}

// steadyFoods returns the ordinary foods to draw: where they are, or, if they hop
// faster than is safe, where they were a moment ago.
func (s *Stage) steadyFoods() (foods []entities.Food) {
	for food := range s.World.Foods() {
		if food != s.World.Bonus() {
			foods = append(foods, *food)
		}
	}
	limit, evade := &s.limit, s.World.Rules.Evade
	if s.display.Preferences.AllowFlashing || evade == 0 || s.foodAgeing() <= float64(safeFlashes*evade) {
		return foods
	}
	// Food that has stood still for a while may move at once.
	still := slices.EqualFunc(foods, limit.foods, func(a, b entities.Food) bool { return a.At == b.At })
	if !still && (limit.foods == nil || s.Now().Sub(limit.foodsAt) >= steadyPeriod) {
		limit.foods, limit.foodsAt = foods, s.Now()
	}
	return limit.foods
}
