package page

import (
	"image"
	"slices"
	"strings"

	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
)

// In fewer columns no sentence fits.
const leastForWords = 12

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
	brief := func(rows, columns int) []string {
		return p.page.Brief(rows, func(words string) []string { return cells.Wrap(words, columns) })
	}
	last := len(lines) - 1
	if spare := size.Columns - lines[last].Width() - itemGap; len(lines) == len(rows) && spare >= leastForWords {
		for _, words := range brief(1, spare) { // with no row of their own, they share the buttons'
			lines[last] = slices.Insert(lines[last], len(lines[last])-len(buttons), cells.Span{Text: words + strings.Repeat(" ", itemGap), Ink: ink})
		}
	}
	for _, words := range brief(len(rows)-len(lines), size.Columns) {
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
