// Package pathfind searches a board for a walker that cannot stand still: A*
// to one cell, and flood fill to all. Searches wrap where the board wraps, and
// know that a cell may open later, as one under a snake does when the tail
// moves on.
//
// A search reaches each cell once, as early as it can. So it passes through a
// cell that has opened by the time it gets there, but never dawdles to let one
// open.
package pathfind

import (
	"math"

	"snakegame/entities"
)

// Never is what Walk.Opens returns for a cell that stays shut.
const Never = math.MaxInt

// Walk says where a search starts and what is in its way besides walls.
type Walk struct {
	From entities.Point // a cell of the board

	// Heading is the way the walker faces, if any. Its first move is not
	// straight back, and among equal moves it keeps straight on.
	Heading entities.Direction

	// Opens returns the first move on which a floor cell may be entered,
	// counting from 1. If it is nil, all the floor is open.
	Opens func(entities.Point) int

	// Budget is the most cells the search may move on from, or 0 for no limit.
	Budget int
}

// Finder holds the memory for searches of one board, so that a search allocates
// nothing. What a search returns is valid until the next. A Finder must not be
// used by two goroutines at once.
type Finder struct {
	board  *entities.Board
	visits []visit
	search uint16 // visits of any other search count as unmade
	open   frontier
	cells  []entities.Point // the result
}

// visit is how a search reached a cell.
type visit struct {
	moves   int32
	search  uint16
	by      entities.Direction
	settled bool // whether A* has moved on from it
}

// New returns a Finder for a board.
func New(board *entities.Board) *Finder {
	return &Finder{
		board:  board,
		visits: make([]visit, board.Cells()),
		open:   newFrontier(board.Cells()),
		cells:  make([]entities.Point, 0, board.Cells()),
	}
}

// begin forgets the last search by changing its number rather than by clearing the board.
func (f *Finder) begin(walk Walk) {
	f.search++
	if f.search == 0 {
		clear(f.visits)
		f.search = 1
	}
	*f.visit(walk.From) = visit{search: f.search, by: walk.Heading}
}

func (f *Finder) visit(p entities.Point) *visit { return &f.visits[f.board.Index(p)] }

// exits lists the ways on from a cell by the way it was entered: never back, and straight on last.
var exits = [...][]entities.Direction{
	entities.None:  {entities.Up, entities.Down, entities.Left, entities.Right},
	entities.Up:    {entities.Left, entities.Right, entities.Up},
	entities.Right: {entities.Up, entities.Down, entities.Right},
	entities.Down:  {entities.Right, entities.Left, entities.Down},
	entities.Left:  {entities.Down, entities.Up, entities.Left},
}

// reach makes a walk's move number moves, and reports whether it is both
// allowed and the earliest way yet to the cell it leads to.
func (f *Finder) reach(walk *Walk, from entities.Point, d entities.Direction, moves int32) (entities.Point, bool) {
	next := from.Add(d.Offset())
	if !f.board.Contains(next) {
		next = f.board.Shift(from, d.Offset())
	}
	if f.board.Blocked(next) {
		return next, false
	}
	v := f.visit(next)
	if v.search == f.search && v.moves <= moves || walk.Opens != nil && walk.Opens(next) > int(moves) {
		return next, false
	}
	*v = visit{moves: moves, search: f.search, by: d}
	return next, true
}

func (w Walk) spent(cells int) bool { return w.Budget > 0 && cells >= w.Budget }
