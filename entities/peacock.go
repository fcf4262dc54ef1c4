package entities

import "iter"

// Peacock is a deadly square that walks the board.
type Peacock struct {
	Corner Point // its top-left cell
	Side   int
	Next   Point // the offset of its next step, shown to the players; zero while it rests
}

// Covers reports whether the peacock stands on a cell of the board.
func (k Peacock) Covers(board *Board, p Point) bool {
	column, row := p.X-k.Corner.X, p.Y-k.Corner.Y
	if board.Wrap {
		column, row = modulo(column, board.Width), modulo(row, board.Height)
	}
	return column >= 0 && column < k.Side && row >= 0 && row < k.Side
}

// Cells yields each cell that the peacock covers: its place within the square, and on the board.
func (k Peacock) Cells(board *Board) iter.Seq2[Point, Point] {
	return func(yield func(within, at Point) bool) {
		for i := range k.Side * k.Side {
			within := Point{i % k.Side, i / k.Side}
			if !yield(within, board.Shift(k.Corner, within)) {
				return
			}
		}
	}
}

// Stepped returns the peacock as it will stand after its next step.
func (k Peacock) Stepped(board *Board) Peacock {
	k.Corner = board.Shift(k.Corner, k.Next)
	return k
}
