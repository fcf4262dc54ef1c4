package terminal

import (
	"image"

	"snakegame/entities"
	"snakegame/game"
)

// A character is about twice as tall as it is wide, so two make a square cell.
const (
	squareCell = 2
	narrowCell = 1
)

// Round the board go a border and, above that, the status line.
const (
	marginColumns = 2
	marginRows    = 3
)

func screenFor(width, height, cellWidth int) Size {
	return Size{width*cellWidth + marginColumns, height + marginRows}
}

// wholeBoard returns the smallest screen that shows all of a board.
func wholeBoard(board *entities.Board) Size { return screenFor(board.Width, board.Height, narrowCell) }

// largestBoard returns the cells across and down that a screen has room for.
func largestBoard(screen Size, cellWidth int) Size {
	return Size{min((screen.Columns-marginColumns)/cellWidth, game.MaxSide), min(screen.Rows-marginRows, game.MaxSide)}
}

// layout is where a board, or a part of one, goes on the screen.
type layout struct {
	board     *entities.Board
	cellWidth int
	field     image.Rectangle // the cells on show
	first     entities.Point  // the cell at its top left
	statusRow int
	footerRow int // below the border if there is room, else on it
}

func layOut(board *entities.Board, screen Size) layout {
	l := layout{board: board, cellWidth: squareCell}
	if !screen.holds(screenFor(board.Width, board.Height, squareCell)) {
		l.cellWidth = narrowCell
	}
	used := screenFor(board.Width, board.Height, l.cellWidth)
	l.statusRow = (screen.Rows - used.Rows) / 2
	corner := image.Pt((screen.Columns-used.Columns)/2+1, l.statusRow+2)
	l.field = image.Rect(0, 0, board.Width*l.cellWidth, board.Height).Add(corner)
	l.footerRow = min(l.border().Max.Y, screen.Rows-1)
	return l
}

// layOutBackdrop centres a board with no border or status, whether it fits or not.
func layOutBackdrop(board *entities.Board, screen Size) layout {
	field := image.Rect(0, 0, board.Width*squareCell, board.Height)
	return layout{board: board, cellWidth: squareCell, footerRow: screen.Rows - 1, field: field.Add(image.Pt(screen.Columns, screen.Rows).Sub(field.Max).Div(2))}
}

func (l layout) border() image.Rectangle { return l.field.Inset(-1) }

// place returns the characters that show a cell, if any do. For a cell just off the board they are the border's.
func (l layout) place(p entities.Point) image.Rectangle {
	back := entities.Point{X: -l.first.X, Y: -l.first.Y}
	shown, within := p.Add(back), l.border()
	if l.board.Contains(p) {
		shown, within = l.board.Shift(p, back), l.field
	}
	corner := l.field.Min.Add(image.Pt(shown.X*l.cellWidth, shown.Y))
	return image.Rect(0, 0, l.cellWidth, 1).Add(corner).Intersect(within)
}

// cellAt returns the cell that a character of the field shows.
func (l layout) cellAt(character image.Point) entities.Point {
	within := character.Sub(l.field.Min)
	return l.board.Shift(l.first, entities.Point{X: within.X / l.cellWidth, Y: within.Y})
}

// cells yields every cell on show.
func (l layout) cells(yield func(entities.Point) bool) {
	for y := l.field.Min.Y; y < l.field.Max.Y; y++ {
		for x := l.field.Min.X; x < l.field.Max.X; x += l.cellWidth {
			if !yield(l.cellAt(image.Pt(x, y))) {
				return
			}
		}
	}
}
