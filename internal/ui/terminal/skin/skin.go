// Package skin puts a terminal's board, bars and pages together into one picture.
package skin

import (
	"image"

	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/page"
	"snakegame/internal/ui/terminal/status"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

// LeastForPages is the smallest screen on which the home screen and its pages can be used.
var LeastForPages = cells.Size{Columns: 32, Rows: 12}

// Standard is the game's own look.
type Standard struct {
	Able cells.Abilities

	marks  board.Marks
	scroll page.Scroll
}

// Needs returns the smallest screen on which a view can be shown.
func (*Standard) Needs(v *view.View) cells.Size {
	if v.Status == nil {
		return LeastForPages
	}
	return board.Needs(v.Board)
}

// Paint draws a view on a canvas of at least that size.
func (s *Standard) Paint(canvas *cells.Canvas, v *view.View) {
	layout := board.LayOut(v, canvas.Size())
	look := style.New(s.Able, v.Preferences, &v.Board.Scene.Rules, layout.CellWidth)
	look.Own = v.Board.OwnLook()
	bars := status.New(canvas, look, layout, v)
	card, backdrop := page.LayOutCard(canvas, look, v, layout), cells.Ink{Back: look.Palette.Backdrop}
	layout.Move(card.Slide)
	canvas.Clear(backdrop)
	board.Paint(canvas, look, layout, v, &s.marks)
	if size := canvas.Size(); card.Slide.Y != 0 { // it has slid under the bars
		canvas.Fill(image.Rect(0, 0, size.Columns, layout.StatusRow+1), backdrop)
		canvas.Fill(image.Rect(0, layout.FooterRow, size.Columns, size.Rows), backdrop)
	}
	bars.Paint(card.Area)
	page.Paint(canvas, look, v, layout, card, &s.scroll)
	bars.PaintHint()
}
