package board

import (
	"image"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

// Round the board go a border and, above that, the status line.
const (
	marginColumns = 2
	marginRows    = 3
)

// ScreenFor returns the smallest screen that shows all of a board, in cells of some width.
func ScreenFor(width, height, cellWidth int) cells.Size {
	return cells.Size{Columns: width*cellWidth + marginColumns, Rows: height + marginRows}
}

// wholeBoard returns the smallest screen that shows all of a board.
func wholeBoard(board *entities.Board) cells.Size {
	return ScreenFor(board.Width, board.Height, style.NarrowCell)
}

// Largest returns the cells across and down that a screen has room for.
func Largest(screen cells.Size, cellWidth int) cells.Size {
	return cells.Size{Columns: min((screen.Columns-marginColumns)/cellWidth, game.MaxSide), Rows: min(screen.Rows-marginRows, game.MaxSide)}
}

// leastForPanes gives each of four people ten cells by six.
var leastForPanes = cells.Size{Columns: 44, Rows: 18}

// Needs returns the smallest screen for a board. A party's can be shown in panes;
// any other game asks for room for all of it, and waits.
func Needs(board *view.Board) cells.Size {
	whole, players := wholeBoard(board.Scene.Board), board.Scene.Rules.Players
	if len(board.People()) < players || players > 2 {
		return cells.Size{Columns: min(whole.Columns, leastForPanes.Columns), Rows: min(whole.Rows, leastForPanes.Rows)}
	}
	return whole
}

// Layout is where a board and its bars go on the screen.
type Layout struct {
	CellWidth int
	Width     int // in columns, inside the border
	StatusRow int
	FooterRow int // below the border if there is room, else on it

	panes   []pane
	scrolls bool // the board does not fit
}

// LayOut places a view's board on a screen.
func LayOut(v *view.View, screen cells.Size) Layout {
	switch board := v.Board.Scene.Board; {
	case v.Status == nil:
		return layOutBackdrop(board, screen)
	case screen.Holds(wholeBoard(board)):
		return LayOutWhole(board, screen)
	}
	return layOutPanes(v.Board, screen)
}

// Place returns the characters that show a cell in the first pane, if any do.
func (l Layout) Place(at entities.Point) image.Rectangle { return l.panes[0].place(at) }

// Bounds returns all that the board takes up, with its border.
func (l Layout) Bounds() (bounds image.Rectangle) {
	for _, pane := range l.panes {
		bounds = bounds.Union(pane.border())
	}
	return bounds
}

// KeyAreas returns where a board's key cells lie, each with the cells round it.
func (l Layout) KeyAreas(board *view.Board) (areas []image.Rectangle) {
	margin := image.Pt(2*l.CellWidth, 1)
	for _, cell := range board.KeyCells() {
		for _, pane := range l.panes {
			if area := pane.place(cell); !area.Empty() {
				areas = append(areas, image.Rectangle{area.Min.Sub(margin), area.Max.Add(margin)}.Intersect(pane.border()))
			}
		}
	}
	return areas
}

// Move moves the board, and leaves the bars.
func (l *Layout) Move(by image.Point) {
	for i := range l.panes {
		l.panes[i].field = l.panes[i].field.Add(by)
	}
}

// LayOutWhole centres a board that fits, in square cells if there is room for those.
func LayOutWhole(board *entities.Board, screen cells.Size) Layout {
	cellWidth := style.SquareCell
	if !screen.Holds(ScreenFor(board.Width, board.Height, cellWidth)) {
		cellWidth = style.NarrowCell
	}
	used := ScreenFor(board.Width, board.Height, cellWidth)
	top := (screen.Rows - used.Rows) / 2
	corner := image.Pt((screen.Columns-used.Columns)/2+1, top+2)
	whole := pane{board: board, cellWidth: cellWidth, field: image.Rect(0, 0, board.Width*cellWidth, board.Height).Add(corner)}
	return Layout{CellWidth: cellWidth, Width: whole.field.Dx(), StatusRow: top, FooterRow: min(whole.border().Max.Y, screen.Rows-1), panes: []pane{whole}}
}

// layOutBackdrop centres a board with no border or status, whether it fits or not.
func layOutBackdrop(board *entities.Board, screen cells.Size) Layout {
	field := image.Rect(0, 0, board.Width*style.SquareCell, board.Height)
	field = field.Add(image.Pt(screen.Columns, screen.Rows).Sub(field.Max).Div(2))
	return Layout{CellWidth: style.SquareCell, FooterRow: screen.Rows - 1, panes: []pane{{board: board, cellWidth: style.SquareCell, field: field}}}
}

// layOutPanes gives each person a part of the screen that follows their snake. With nobody here, one follows the first.
func layOutPanes(board *view.Board, screen cells.Size) Layout {
	count := max(1, len(board.People()))
	layout := Layout{CellWidth: style.SquareCell, Width: screen.Columns - marginColumns, FooterRow: screen.Rows - 1, scrolls: true}
	ground, area := board.Scene.Board, image.Rect(0, 1, screen.Columns, screen.Rows-1)
	across, down := min(count, 2), (count+1)/2
	each := image.Pt(area.Dx()/across, area.Dy()/down)
	shown := image.Pt(min((each.X-2)/style.SquareCell, ground.Width), min(each.Y-2, ground.Height))
	size := image.Pt(shown.X*style.SquareCell, shown.Y)
	for i := range count {
		owner := board.LocalSnake(i)
		corner, head := area.Min.Add(image.Pt(i%across*each.X, i/across*each.Y)), board.Scene.Snakes[board.Watched(owner)].Head()
		layout.panes = append(layout.panes, pane{
			board: ground, cellWidth: style.SquareCell, owner: owner,
			field: image.Rectangle{Max: size}.Add(corner).Add(each.Sub(size).Div(2)),
			first: entities.Point{X: scrollTo(head.X, shown.X, ground.Width, ground.Wrap), Y: scrollTo(head.Y, shown.Y, ground.Height, ground.Wrap)},
		})
	}
	return layout
}

// scrollTo returns the first of the cells on show along one side, with the head in their middle as far as the edges allow.
func scrollTo(head, shown, side int, wrap bool) int {
	if wrap && shown < side {
		return (head - shown/2 + side) % side
	}
	return max(0, min(head-shown/2, side-shown))
}
