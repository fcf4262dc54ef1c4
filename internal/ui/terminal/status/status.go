// Package status draws the bars above and below a terminal's board, and the hint.
package status

import (
	"slices"

	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

const (
	// Over a small board the status spreads to this width, if the screen allows.
	statusWidth = 60
	statusGap   = 2
	meterLength = 8
	// Names are cut to no less than this before other things are left out.
	shortestName = 6
)

// Painter draws the bars of one view.
type Painter struct {
	canvas  *cells.Canvas
	style   *style.Style
	layout  board.Layout
	columns int

	status *view.Status // nil over a backdrop, which has only hints
	board  *view.Board
	hint   *view.Item
}

// New returns the painter of the bars round a board.
func New(canvas *cells.Canvas, s *style.Style, layout board.Layout, v *view.View) *Painter {
	return &Painter{canvas: canvas, style: s, layout: layout, columns: canvas.Size().Columns, status: v.Status, board: v.Board, hint: v.Hint}
}

// Paint draws the scores above the board and the rest below it, unless a hint will take that place.
func (p *Painter) Paint() {
	if p.status == nil {
		return
	}
	width := min(max(p.layout.Width, statusWidth), p.columns)
	if view.IsParty(p.status.Scores) {
		p.paintTally(width)
	} else {
		width = p.paintHeader(width)
	}
	if p.hint == nil {
		p.paintFooter(width)
	}
}

// paintBar draws left at the left and, from the right, as many of rights as fit.
func (p *Painter) paintBar(row, width int, left cells.Line, rights []cells.Line) {
	start := (p.columns - width) / 2
	// A space beside each part sets it off from a border that it lies on.
	space := cells.Line{{Text: " "}}
	slices.Concat(left, space).Draw(p.canvas, start, row)
	end := start + width
	for _, right := range rights {
		x := end - right.Width()
		if right == nil || x < start+left.Width()+statusGap {
			return
		}
		slices.Concat(space, right, space).Draw(p.canvas, x-1, row)
		end = x - statusGap
	}
}
