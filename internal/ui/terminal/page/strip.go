package page

import (
	"image"
	"slices"

	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
)

// paintStrip draws a page on the rows under the board. If those are too few, it begins in the status line's place.
func (p *painter) paintStrip(layout board.Layout) {
	size := p.canvas.Size()
	var rows []int
	for row := layout.Bounds().Max.Y; row < size.Rows; row++ {
		rows = append(rows, row)
	}
	title := cells.Line{{Text: cells.Shorten(p.style.Spell(p.page.Title), size.Columns), Ink: p.style.Accent}}
	buttons := slices.Concat(p.buttons(p.page.Rows[0], 0)...)
	lines := cells.Flow(slices.Concat([]cells.Line{title}, p.keyHelp(p.page.Keys), []cells.Line{buttons}), itemGap, size.Columns)
	if len(lines) >= len(rows) {
		rows = slices.Insert(rows, 0, layout.StatusRow)
	}
	ink := p.style.Plain
	if p.page.Problem != "" {
		ink.Fore = p.style.Palette.Danger
	}
	for _, words := range p.page.Brief(len(rows)-len(lines), func(words string) []string { return cells.Wrap(words, size.Columns) }) {
		lines = append(lines, cells.Line{{Text: words, Ink: ink}})
	}
	for i, line := range lines[:min(len(lines), len(rows))] {
		p.paintStripRow(line, rows[i])
	}
}

func (p *painter) paintStripRow(line cells.Line, row int) {
	columns := p.canvas.Size().Columns
	p.canvas.Fill(image.Rect(0, row, columns, row+1), cells.Ink{Back: p.style.Palette.Panel})
	line.Draw(p.canvas, (columns-line.Width())/2, row)
}
