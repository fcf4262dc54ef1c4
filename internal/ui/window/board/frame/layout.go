package frame

import (
	"image"

	"snakegame/game"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// The board's measures, in points.
const (
	edgeWidth     = 20
	widestCell    = 120
	narrowestCell = 8 // a board whose cells would be smaller scrolls, with cells of scrollCell
	scrollCell    = 24
)

// Layout is where a board goes. One that scrolls has an area, or pane, for each person.
type Layout struct {
	Cell, Edge int
	Areas      []image.Rectangle
	Scrolls    bool
}

// Fit makes a board as large as it can be within an area.
func Fit(area image.Rectangle, shown *view.Board, scale float64) Layout {
	board := image.Pt(shown.Scene.Board.Width, shown.Scene.Board.Height)
	l := Layout{Edge: max(1, min(paint.Pixels(edgeWidth, scale), min(area.Dx(), area.Dy())/28))}
	room, count := area.Inset(l.Edge), 1
	l.Cell = min(room.Dx()/board.X, room.Dy()/board.Y, paint.Pixels(widestCell, scale))
	if l.Scrolls = l.Cell < paint.Pixels(narrowestCell, scale); l.Scrolls {
		l.Cell, count = paint.Pixels(scrollCell, scale), max(1, len(shown.People()))
	}
	for person := range count {
		room := share(area, person, count).Inset(l.Edge)
		l.Areas = append(l.Areas, paint.Centred(image.Pt(min(board.X*l.Cell, room.Dx()), min(board.Y*l.Cell, room.Dy())), paint.Middle(room)))
	}
	return l
}

// Bounds returns all that the board takes up, with its edge.
func (l Layout) Bounds() (bounds image.Rectangle) {
	for _, area := range l.Areas {
		bounds = bounds.Union(area)
	}
	return bounds.Inset(-l.Edge)
}

// Move moves the board.
func (l *Layout) Move(by image.Point) {
	for i := range l.Areas {
		l.Areas[i] = l.Areas[i].Add(by)
	}
}

// share returns one person's part of an area. All parts are of one size.
func share(area image.Rectangle, person, count int) image.Rectangle {
	columns, rows := count, 1
	if count > 3 {
		columns, rows = (count+1)/2, 2
	} else if count == 3 && area.Dy() > area.Dx() {
		columns, rows = 1, count
	}
	// The first player sits on the right.
	size := image.Pt(area.Dx()/columns, area.Dy()/rows)
	return image.Rectangle{Max: size}.Add(area.Min).Add(image.Pt((columns-1-person%columns)*size.X, person/columns*size.Y))
}

// Fill makes a board just large enough to cover an area.
func Fill(area image.Rectangle, scene *game.Scene) Layout {
	board := image.Pt(scene.Board.Width, scene.Board.Height)
	cell := max(1, (area.Dx()+board.X-1)/board.X, (area.Dy()+board.Y-1)/board.Y)
	return Layout{Cell: cell, Areas: []image.Rectangle{paint.Centred(board.Mul(cell), paint.Middle(area))}}
}
