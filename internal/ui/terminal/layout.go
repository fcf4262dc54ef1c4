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

// largestBoard returns the cells across and down that a screen has room for.
func largestBoard(screen Size, cellWidth int) Size {
	return Size{min((screen.Columns-marginColumns)/cellWidth, game.MaxSide), min(screen.Rows-marginRows, game.MaxSide)}
}

// layout is where a board goes on a screen that can hold it.
type layout struct {
	cellWidth int
	field     image.Rectangle // the board's cells
	statusRow int
	footerRow int // below the border if there is room, else on it
}

func layOut(board *entities.Board, screen Size) layout {
	l := layout{cellWidth: squareCell}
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
	return layout{cellWidth: squareCell, footerRow: screen.Rows - 1, field: field.Add(image.Pt(screen.Columns, screen.Rows).Sub(field.Max).Div(2))}
}

func (l layout) border() image.Rectangle { return l.field.Inset(-1) }

// place returns the characters that show a cell. For a cell just off the board they are the border's.
func (l layout) place(p entities.Point) image.Rectangle {
	corner := l.field.Min.Add(image.Pt(p.X*l.cellWidth, p.Y))
	return image.Rect(0, 0, l.cellWidth, 1).Add(corner).Intersect(l.border())
}

// cellAt returns the cell that a character of the field shows.
func (l layout) cellAt(character image.Point) entities.Point {
	within := character.Sub(l.field.Min)
	return entities.Point{X: within.X / l.cellWidth, Y: within.Y}
}
