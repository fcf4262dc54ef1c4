// Package pathfind searches a board for a walker that cannot stand still: A*
// to one cell, and flood fill to all. Searches wrap where the board wraps, and
// know that a cell may open later, as one under a snake does when the tail
// moves on.
//
// A search reaches each cell once, as early as it can. So it passes through a
// cell that has opened by the time it gets there, but never waits to let one
// open.
package pathfind

import (
	"cmp"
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
// nothing, unless it covers more of a vast board than any before it. What a search
// returns is valid until the next. A Finder must not be used by two goroutines at once.
type Finder struct {
	grid
	board         *entities.Board
	columns, rows compass

	// The present search.
	began    int64  // its time before the first move
	frontier []spot // cells reached, in order
	searched []spot // cells that A* has moved on from, in order
	result   []entities.Point
}

// Searches of a vast board mostly have a budget, so its lists of cells begin no longer than this.
const roomAtFirst = 1 << 15

// New returns a Finder for a board.
func New(board *entities.Board) *Finder {
	room := min(board.Cells(), roomAtFirst)
	return &Finder{
		grid:     newGrid(board),
		board:    board,
		columns:  newCompass(board, board.Width, entities.Right),
		rows:     newCompass(board, board.Height, entities.Down),
		frontier: make([]spot, 0, room),
		searched: make([]spot, 0, room),
		result:   make([]entities.Point, 0, room),
	}
}

// begin forgets the last search without clearing the board: time jumps past
// any at which that search can have reached a cell. It makes a budget of 0 endless.
func (f *Finder) begin(walk *Walk) {
	f.began += int64(len(f.cells))
	walk.Budget = cmp.Or(walk.Budget, math.MaxInt)
	f.frontier, f.searched = f.frontier[:0], f.searched[:0]
	start := f.spot(walk.From)
	f.reach(start, f.began, start, walk.Heading)
}

// moveOn makes the moves with a given detour from some cells, and adds the new cells that they reach to the frontier.
func (f *Finder) moveOn(walk *Walk, cells []spot, detour int) {
	for _, from := range cells {
		here := &f.cells[from]
		for order := here.exits(f.ways(from, detour)); order != 0; order >>= 8 {
			d := entities.Direction(order)
			if to := from + f.strides[here.wraps][d]; f.isNew(to) && f.isOpen(to, here.reached+1, walk.Opens) {
				f.reach(to, here.reached+1, from, d)
			}
		}
	}
}

func (f *Finder) isNew(s spot) bool { return f.cells[s].reached < f.began }

func (f *Finder) isOpen(s spot, time int64, opens func(entities.Point) int) bool {
	return opens == nil || opens(f.point(s)) <= int(time-f.began)
}

func (f *Finder) reach(s spot, time int64, from spot, by entities.Direction) {
	c := &f.cells[s]
	c.reached, c.from, c.by = time, int32(from), by
	f.frontier = append(f.frontier, s)
}

// moves returns the moves it takes to reach one of the cells that the last search returned.
func (f *Finder) moves(p entities.Point) int { return int(f.cells[f.spot(p)].reached - f.began) }
