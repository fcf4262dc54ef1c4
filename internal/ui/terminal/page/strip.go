package page

import (
	"cmp"
	"image"
	"slices"

	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
)

// paintStrip draws a page on the rows under the board. If those are too few, it begins in the status line's place.
// Its first sentence is always said, on the board's border if need be, and the others as far as they have room.
func (p *painter) paintStrip(layout board.Layout) {
	size, bounds := p.canvas.Size(), layout.Bounds()
	var rows []int
	for row := bounds.Max.Y; row < size.Rows; row++ {
		rows = append(rows, row)
	}
	title := cells.Line{{Text: cells.Shorten(p.style.Spell(p.page.Title), size.Columns), Ink: p.style.Accent}}
	lines := cells.Flow(slices.Concat([]cells.Line{title}, p.keyHelp(p.page.Keys), cells.Flow(p.buttons(p.page.Rows[0], 0), 0, size.Columns)), itemGap, size.Columns)
	wrap := func(words string) []string { return cells.Wrap(words, size.Columns) }
	ink, first := p.style.Plain, cmp.Or(p.page.Lines...)
	if p.page.Problem != "" {
		ink, first = p.style.Problem, p.page.Problem
	}
	if len(lines)+max(1, len(wrap(first))) > len(rows) {
		rows = append(rows, layout.StatusRow)
	}
	for _, border := range [...]int{bounds.Max.Y - 1, bounds.Min.Y} {
		if len(lines)+len(wrap(first)) > len(rows) {
			rows = append(rows, border)
		}
	}
	slices.Sort(rows)
	for _, words := range p.page.Brief(len(rows)-len(lines), wrap) {
		lines = append(lines, cells.Line{{Text: words, Ink: ink}})
	}
	for i, line := range lines[:min(len(lines), len(rows))] {
		if rows[i] >= bounds.Min.Y && rows[i] < bounds.Max.Y {
			p.paintOnBorder(line, rows[i])
		} else {
			p.paintStripRow(line, rows[i])
		}
	}
}

// paintOnBorder leaves the rest of the border in view, since it shows whether the edge kills.
func (p *painter) paintOnBorder(line cells.Line, row int) {
	x := (p.canvas.Size().Columns - line.Width()) / 2
	p.canvas.Fill(image.Rect(x-1, row, x+line.Width()+1, row+1), cells.Ink{Back: p.style.Palette.Panel})
	line.Draw(p.canvas, x, row)
}

func (p *painter) paintStripRow(line cells.Line, row int) {
	columns := p.canvas.Size().Columns
	p.canvas.Fill(image.Rect(0, row, columns, row+1), cells.Ink{Back: p.style.Palette.Panel})
	line.Draw(p.canvas, (columns-line.Width())/2, row)
}
