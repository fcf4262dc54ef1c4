package game

import (
	"math"

	"snakegame/entities"
)

const (
	// With FoodSpacing, food keeps more than this many cells from a head.
	headRoom = 2
	// With FairFood, no player has more moves than this to go to the first food, beyond any other.
	longestHeadStart = 2
)

// cellTest is something that may be asked of a place for food.
type cellTest func(entities.Point) bool

// freeCell picks a place for food, if there is one. Where no cell meets every wish, the lesser wishes give way.
func (w *World) freeCell() (entities.Point, bool) {
	if w.Rules.Battlesnake {
		return w.cellMeeting(w.outOfReach, w.foodWishes())
	}
	return w.cellMeeting(w.free, w.foodWishes())
}

// foodWishes returns what the rules ask of a place for food, the weightiest first.
func (w *World) foodWishes() (wishes []cellTest) {
	if w.deadEnds != nil {
		wishes = append(wishes, func(p entities.Point) bool { return !w.inDeadEnd(p) })
	}
	if opening := w.Tick == 0 && !w.Rules.Battlesnake; opening && w.Rules.crowded() {
		wishes = append(wishes, func(p entities.Point) bool { return w.rangeOfHeads(p) > safeRange })
	} else if opening && w.Rules.FairFood && w.Rules.Players > 1 {
		wishes = append(wishes, w.evenRace())
	}
	if w.Rules.Twists.Has(Portal) {
		wishes = append(wishes, w.clearToComeOut)
	}
	if w.Rules.FoodSpacing {
		wishes = append(wishes, w.spacious)
	}
	return wishes
}

func (w *World) cellMeeting(need cellTest, wishes []cellTest) (entities.Point, bool) {
	if len(wishes) == 0 {
		return w.pickCell(need)
	}
	if p, ok := w.cellMeeting(func(p entities.Point) bool { return need(p) && wishes[0](p) }, wishes[1:]); ok {
		return p, true
	}
	return w.cellMeeting(need, wishes[1:])
}

// pickCell draws uniformly from the floor cells that suit. Guessing is quickest
// on an open board; listing them ends the search on a crowded one.
func (w *World) pickCell(suits cellTest) (entities.Point, bool) {
	const guesses = 32
	for range guesses {
		if p := w.floor[w.foodChance.IntN(len(w.floor))]; suits(p) {
			return p, true
		}
	}
	var cells []entities.Point
	for _, p := range w.floor {
		if suits(p) {
			cells = append(cells, p)
		}
	}
	if len(cells) == 0 {
		return entities.Point{}, false
	}
	return cells[w.foodChance.IntN(len(cells))], true
}

func (w *World) free(p entities.Point) bool {
	return !w.occupied(p) && w.FoodAt(p) == nil && (w.PowerUp == nil || w.PowerUp.At != p)
}

func (w *World) inDeadEnd(p entities.Point) bool {
	return w.deadEnds != nil && w.deadEnds[w.Board.Index(p)]
}

func (w *World) spacious(p entities.Point) bool {
	inner := p.X > 0 && p.Y > 0 && p.X < w.Board.Width-1 && p.Y < w.Board.Height-1
	return inner && w.rangeOfHeads(p) > headRoom
}

// evenRace returns a test for the cells that every player can reach in much the same number of moves.
func (w *World) evenRace() cellTest {
	var movesOfPlayers [][]int
	for _, player := range w.Players() {
		movesOfPlayers = append(movesOfPlayers, movesFrom(w.Board, player.Head()))
	}
	return func(p entities.Point) bool {
		least, most := math.MaxInt, 0
		for _, moves := range movesOfPlayers {
			least, most = min(least, moves[w.Board.Index(p)]), max(most, moves[w.Board.Index(p)])
		}
		return most-least <= longestHeadStart
	}
}

// movesFrom returns, for each cell that can be reached, the moves to it round the walls.
func movesFrom(board *entities.Board, start entities.Point) []int {
	moves := make([]int, board.Cells())
	for _, p := range board.Region(start) {
		for _, d := range entities.Directions() {
			if next, floor := board.Step(p, d); floor && next != start && moves[board.Index(next)] == 0 {
				moves[board.Index(next)] = moves[board.Index(p)] + 1
			}
		}
	}
	return moves
}

// findDeadEnds marks the floor that a snake can leave only by turning back. It returns nil if there is none.
func findDeadEnds(board *entities.Board, floor []entities.Point) []bool {
	dead, found := make([]bool, board.Cells()), false
	for _, p := range floor {
		// Fill each dead end in from its tip, as far as its mouth.
		for !dead[board.Index(p)] {
			exits, exit := 0, p
			for _, d := range entities.Directions() {
				if next, open := board.Step(p, d); open && !dead[board.Index(next)] {
					exits, exit = exits+1, next
				}
			}
			if exits > 1 {
				break
			}
			dead[board.Index(p)], found, p = true, true, exit
		}
	}
	if !found {
		return nil
	}
	return dead
}
