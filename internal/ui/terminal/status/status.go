// Package status draws the bars above and below a terminal's board, and the hint.
package status

import (
	"image"
	"slices"

	"snakegame/internal/locale"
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
	// Names are cut to no less than this before figures move to the footer.
	shortestName = 12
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
// It leaves out a bar that a card would cover in part.
func (p *Painter) Paint(card image.Rectangle) {
	if p.status == nil {
		return
	}
	free := func(row int) bool { return row < card.Min.Y || row >= card.Max.Y }
	scores, figures := p.scoresAndFigures()
	shown := len(figures)
	for shown > 0 && scores.Width()+spread(figures[:shown]) > p.columns {
		shown--
	}
	width := min(max(scores.Width()+spread(figures[:shown]), p.layout.Width, statusWidth), p.columns)
	if free(p.layout.StatusRow) {
		p.paintBar(p.layout.StatusRow, width, scores, figures[:shown])
	}
	figures = figures[shown:]
	// Those that are left go in the footer, or on the board's border if they would crowd the details out.
	if border := p.layout.Bounds(); cells.Width(locale.List(p.status.Details...))+spread(figures) > p.columns {
		if free(border.Min.Y) {
			p.paintBar(border.Min.Y, border.Dx()-2*statusGap, nil, figures)
		}
		figures = nil
	}
	if free(p.layout.FooterRow) && p.hint == nil {
		p.paintFooter(width, figures)
	}
}

// spread returns the columns that parts of a bar take, each with a gap before it.
func spread(parts []cells.Line) (width int) {
	for _, part := range parts {
		width += statusGap + part.Width()
	}
	return width
}

// paintBar draws left at the left and, from the right, as many of rights as fit.
func (p *Painter) paintBar(row, width int, left cells.Line, rights []cells.Line) {
	start := (p.columns - width) / 2
	// A space beside each part sets it off from a border that it lies on.
	space := cells.Line{{Text: " "}}
	if left != nil {
		slices.Concat(left, space).Draw(p.canvas, start, row)
	}
	end := start + width
	for _, right := range rights {
		x := end - right.Width()
		if x < start+left.Width()+statusGap {
			return
		}
		slices.Concat(space, right, space).Draw(p.canvas, x-1, row)
		end = x - statusGap
	}
}
