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
	board         *entities.Board
	columns, rows compass
	cells         []cell
	search        uint16 // the number of the present search

	frontier []spot // cells reached, in order
	searched []spot // cells that A* has moved on from, in order
	result   []entities.Point
}

// cell is a cell's walls, and how a search last reached it.
type cell struct {
	moves  int32
	search uint16
	by     entities.Direction
	shut   ways // those that lead into a wall or off the board
}

// spot is a Point in half the space.
type spot struct{ x, y int32 }

func spotAt(p entities.Point) spot   { return spot{int32(p.X), int32(p.Y)} }
func (s spot) point() entities.Point { return entities.Point{X: int(s.x), Y: int(s.y)} }

// New returns a Finder for a board.
func New(board *entities.Board) *Finder {
	f := &Finder{
		board:    board,
		columns:  newCompass(board, board.Width, entities.Right),
		rows:     newCompass(board, board.Height, entities.Down),
		cells:    make([]cell, board.Cells()),
		frontier: make([]spot, 0, board.Cells()),
		searched: make([]spot, 0, board.Cells()),
		result:   make([]entities.Point, 0, board.Cells()),
	}
	// The ring of cells round a board with solid edges counts as wall.
	for y := -1; y <= board.Height; y++ {
		for x := -1; x <= board.Width; x++ {
			if p := (entities.Point{X: x, Y: y}); board.Blocked(p) && (!board.Wrap || board.Contains(p)) {
				f.shutWaysInto(p)
			}
		}
	}
	return f
}

func (f *Finder) shutWaysInto(wall entities.Point) {
	for _, d := range entities.Directions() {
		if beside := f.board.Shift(wall, d.Offset()); f.board.Contains(beside) {
			f.cell(beside).shut |= way(d.Opposite())
		}
	}
}

func (f *Finder) cell(p entities.Point) *cell { return &f.cells[f.board.Index(p)] }

// begin forgets the last search by changing its number rather than by clearing the board.
func (f *Finder) begin(walk Walk) {
	f.search++
	if f.search == 0 {
		for i := range f.cells {
			f.cells[i].search = 0
		}
		f.search = 1
	}
	start := f.cell(walk.From)
	start.moves, start.search, start.by = 0, f.search, walk.Heading
	f.frontier = append(f.frontier[:0], spotAt(walk.From))
}

// moveOn tries some ways from a cell, and adds the new cells that they reach to the frontier.
func (f *Finder) moveOn(from entities.Point, tried ways, opens func(entities.Point) int) {
	here := *f.cell(from)
	for order := exits[here.by][tried&^here.shut]; order != 0; order >>= 8 {
		d := entities.Direction(order)
		p := f.step(from, d)
		next := f.cell(p)
		if next.search != f.search && (opens == nil || opens(p) <= int(here.moves)+1) {
			next.moves, next.search, next.by = here.moves+1, f.search, d
			f.frontier = append(f.frontier, spotAt(p))
		}
	}
}

// step is Board.Shift for a move known to be onto floor, and small enough to be inlined.
func (f *Finder) step(p entities.Point, d entities.Direction) entities.Point {
	offset := d.Offset()
	return entities.Point{X: wrapped(p.X+offset.X, f.board.Width), Y: wrapped(p.Y+offset.Y, f.board.Height)}
}

func wrapped(n, extent int) int {
	if uint(n) >= uint(extent) {
		return (n + extent) % extent
	}
	return n
}

// limit returns the most cells that a walk may move on from.
func (w Walk) limit() int {
	if w.Budget > 0 {
		return w.Budget
	}
	return math.MaxInt
}
