package pathfind

import (
	"math/bits"

	"snakegame/entities"
)

// grid is a board as a flat array, in which a move is one addition. Rows are
// padded to a power of two, so that finding a cell's Point takes no division.
type grid struct {
	cells   []cell
	rowBits uint8
	xMask   spot
	strides [allWays + 1][entities.Left + 1]spot // what a move adds, by the cell's wraps and the direction
}

// spot is a cell's place in the grid.
type spot int

// cell is a cell's walls, and how a search last reached it.
type cell struct {
	reached int64 // the time, which a move raises by one
	from    int32 // a spot, in half the space
	by      entities.Direction
	shut    ways // those that lead into a wall or off the board
	wraps   ways // those that cross an edge
}

func newGrid(board *entities.Board) grid {
	g := grid{rowBits: uint8(bits.Len(uint(board.Width - 1)))}
	g.xMask = 1<<g.rowBits - 1
	g.cells = make([]cell, board.Height<<g.rowBits)
	for wraps := range g.strides {
		for _, d := range entities.Directions() {
			offset := d.Offset()
			if ways(wraps)&way(d) != 0 {
				offset = entities.Point{X: offset.X * (1 - board.Width), Y: offset.Y * (1 - board.Height)}
			}
			g.strides[wraps][d] = g.spot(offset)
		}
	}
	// Only walls and the ring round the board are visited, since a large board is mostly floor.
	for y := -1; y <= board.Height; y++ {
		for x := -1; x <= board.Width; x++ {
			if p := (entities.Point{X: x, Y: y}); board.Blocked(p) {
				g.markWaysInto(board, p)
			}
		}
	}
	return g
}

// markWaysInto marks the cells beside a wall, or beside a point just off the board.
func (g *grid) markWaysInto(board *entities.Board, p entities.Point) {
	wraps := !board.Contains(p) && !board.Blocked(board.Shift(p, entities.Point{}))
	mark := func(x, y int, d entities.Direction) {
		switch beside := (entities.Point{X: x, Y: y}); {
		case !board.Contains(beside):
		case wraps:
			g.cells[g.spot(beside)].wraps |= way(d)
		default:
			g.cells[g.spot(beside)].shut |= way(d)
		}
	}
	mark(p.X, p.Y+1, entities.Up)
	mark(p.X-1, p.Y, entities.Right)
	mark(p.X, p.Y-1, entities.Down)
	mark(p.X+1, p.Y, entities.Left)
}

func (g *grid) spot(p entities.Point) spot { return spot(p.Y<<g.rowBits + p.X) }

func (g *grid) point(s spot) entities.Point {
	// The remainder changes nothing, but spares the check for an oversized shift.
	return entities.Point{X: int(s & g.xMask), Y: int(s >> (g.rowBits % bits.UintSize))}
}
