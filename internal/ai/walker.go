package ai

import (
	"slices"

	"snakegame/entities"
	"snakegame/pathfind"
)

// walker searches for a long walk that visits no cell twice. It goes depth
// first and takes the tightest cell first, which wastes the least room.
type walker struct {
	board   *entities.Board
	opens   func(entities.Point) int
	cells   []entities.Point
	visited []bool // by cell
	budget  int
}

// outlast returns the cells of a walk of so many moves, or nil if it finds none.
func (w *walker) outlast(board *entities.Board, walk pathfind.Walk, moves int) []entities.Point {
	if w.visited == nil {
		w.visited = make([]bool, board.Cells())
	}
	w.board, w.opens, w.cells, w.budget = board, walk.Opens, nil, min(2*moves, roomBudget)
	if !w.extend(walk.From, walk.Heading, moves) {
		return nil
	}
	return w.cells
}

func (w *walker) extend(from entities.Point, heading entities.Direction, moves int) bool {
	if w.budget--; len(w.cells) == moves || w.budget < 0 {
		return len(w.cells) == moves
	}
	move := len(w.cells) + 1
	ways, count := w.exits(from, heading, move)
	var onward [entities.Left + 1]int
	for _, d := range ways[:count] {
		_, onward[d] = w.exits(w.board.Shift(from, d.Offset()), d, move+1)
	}
	slices.SortStableFunc(ways[:count], func(a, b entities.Direction) int { return onward[a] - onward[b] })
	for _, d := range ways[:count] {
		next := w.board.Shift(from, d.Offset())
		w.cells, w.visited[w.board.Index(next)] = append(w.cells[:move-1], next), true
		found := w.extend(next, d, moves)
		w.visited[w.board.Index(next)] = false
		if found {
			return true
		}
	}
	return false
}

func (w *walker) exits(from entities.Point, heading entities.Direction, move int) (ways [4]entities.Direction, count int) {
	for _, d := range turnsFrom(heading) {
		if next, floor := w.board.Step(from, d); floor && d != heading.Opposite() && !w.visited[w.board.Index(next)] && w.opens(next) <= move {
			ways[count] = d
			count++
		}
	}
	return ways, count
}
