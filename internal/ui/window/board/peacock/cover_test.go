package peacock_test

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/board/peacock"
)

// leastCover is the share of a deadly cell that the bird must hide. The rest is the notches between its feathers.
const leastCover = 0.55

// magenta is a colour that the bird does not have.
const magenta = 0xff00ff

// mustFillItsSquare draws the bird alone, and checks each cell of its square and of the ring round it.
// A safe cell may have nothing on it but the faint shadow of a bird that flies.
func (r *strutter) mustFillItsSquare(t *testing.T, flies bool) {
	t.Helper()
	shown, v, board, square := r.figure(), r.Viewport(), r.World.Board, *r.World.Peacock
	ring := entities.Peacock{Corner: square.Corner.Add(entities.Point{X: -1, Y: -1}), Side: square.Side + 2}
	for _, at := range ring.Cells(board) {
		if !board.Contains(at) {
			continue
		}
		_, cover := windowtest.Where(v.CellArea(at), func(x, y int) bool {
			pixel := shown.At(x, y)
			shadow := pixel&0xff > 0x90 && pixel == 0xff000000|0x010001*(pixel&0xff)
			return pixel != 0xff000000|magenta && !(flies && shadow)
		})
		if deadly := square.Covers(board, at); deadly && cover < leastCover || !deadly && cover > 0 {
			t.Fatalf("at tick %d, %+v covers %.2f of %v; flying is %v", r.World.Tick, square, cover, at, flies)
		}
	}
}

// loneRig shows a board with room for a peacock of some side and a margin, whatever the rules would make of that size.
func loneRig(t *testing.T, side, cell int) *strutter {
	r := strutRig(t, 20)
	cells := side + 4
	r.World.Board, r.World.Peacock.Side = entities.NewBoard(cells, cells, true), side
	area := image.Rect(0, 0, cells*cell, cells*cell).Add(image.Pt(cell, cell))
	r.Layout.Whole, r.Layout.Board = area.Inset(-cell), frame.Layout{Cell: cell, Edge: cell, Areas: []image.Rectangle{area}}
	r.Surface = canvas.NewSurface(r.Layout.Whole.Size())
	return r
}

// eachSide yields every side that the rules allow, or a few for a short test, with the smallest cell at which a peacock is drawn.
func eachSide(yield func(side, cell int) bool) {
	const largest = game.MaxSide / 5
	for side := 2; side <= largest; side++ {
		if (!testing.Short() || side <= 8 || side == 21 || side == largest) && !yield(side, max(8, 68/side)) {
			return
		}
	}
}

func TestAPeacockOfAnySizeFillsItsSquareInEveryFacing(t *testing.T) {
	for side, cell := range eachSide {
		r := loneRig(t, side, cell)
		r.ReducedMotion, r.World.Peacock.Corner = true, entities.Point{X: 2, Y: 2}
		for _, flies := range []bool{false, true} {
			if flies {
				r.World.Board = r.World.Board.WithWall(entities.Point{X: 2, Y: 2})
			}
			for _, r.World.Peacock.Next = range peacock.EveryStep() {
				r.mustFillItsSquare(t, flies)
			}
		}
	}
}

func TestThePeacockFillsItsSquareAtEveryMomentOfItsStrut(t *testing.T) {
	for _, side := range []int{2, 3, 4, 6} {
		for _, flies := range []bool{false, true} {
			if testing.Short() && side != 4 {
				continue
			}
			r := loneRig(t, side, 17)
			for i := range side + 4 {
				if flies {
					r.World.Board = r.World.Board.WithWall(entities.Point{X: i, Y: i})
				}
			}
			for _, stride := range peacock.EveryStep() {
				for _, next := range peacock.EveryStep() {
					r.strut(stride, next, func(tick int) {
						if tick%5 == 0 || tick == game.PeacockPeriod-1 {
							r.mustFillItsSquare(t, flies)
						}
					})
				}
			}
		}
	}
}

func TestThePeacockFillsItsSquareAcrossOpenEdges(t *testing.T) {
	for _, side := range []int{2, 3, 4, 5, 8, 13} {
		if testing.Short() && side > 5 {
			break
		}
		r := loneRig(t, side, 17)
		for i := range side * side {
			r.World.Peacock.Corner, r.World.Peacock.Next = entities.Point{X: 4 + i%side, Y: 4 + i/side}, peacock.EveryStep()[i%9]
			for _, r.World.Tick = range []int{0, game.PeacockPeriod - 1} {
				r.mustFillItsSquare(t, false)
			}
		}
	}
}
