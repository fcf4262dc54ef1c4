package page

import (
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

const (
	titleColumns        = 72
	leastFramingColumns = 56 // for two frames side by side
)

// paintTitleScreen gives up the large letters as the terminal gets smaller, and then all but a label for each control.
func (p *painter) paintTitleScreen(room cells.Size) {
	room.Columns = min(room.Columns, titleColumns)
	rows, _ := p.rows(p.page.Rows, 0, room.Columns)
	if len(rows) >= room.Rows || room.Columns < leastFramingColumns {
		rows = p.labelsOnly(room.Columns)
	}
	title := strings.ToUpper(p.page.Title)
	heading := []cells.Line{{{Text: title, Ink: p.style.Accent}}}
	if logo := p.large(title); logo != nil && logo[0].Width() <= room.Columns && room.Rows >= len(rows)+len(logo) {
		heading = logo
	}
	if room.Rows > len(heading)+len(rows) {
		heading = append(heading, nil)
	}
	lines := slices.Concat(heading, rows)
	help := p.keyHelp([]view.KeyHelp{
		{Keys: []string{input.ArrowLeft, input.ArrowUp, input.ArrowDown, input.ArrowRight}, Label: locale.T("key help|choose")},
		{Keys: []string{input.Printed("enter")}, Label: locale.T("key help|open")},
	})
	if withHelp := slices.Concat(lines, []cells.Line{nil}, cells.Flow(help, itemGap, room.Columns)); len(withHelp) <= room.Rows {
		lines = withHelp
	}
	p.paintFrame(p.centred(frameSize(nil, lines)), nil, lines)
}

func (p *painter) labelsOnly(width int) (lines []cells.Line) {
	first := 0
	for _, row := range p.page.Rows {
		lines, first = append(lines, cells.Flow(p.buttons(row, first), 1, width)...), first+len(row)
	}
	return lines
}

// portrait is the player's snake beside their name.
func (p *painter) portrait(item view.Item, index int) []cells.Line {
	return clickable(index, slices.Concat(p.style.Portrait(item.Look, 5), cells.Line{cells.Gap(1)}, p.buttons([]view.Item{item}, index)[0]))
}

// heroes draws the large button and the small ones beside it, each in a frame.
func (p *painter) heroes(items []view.Item, first, width int) []cells.Line {
	const leastSmall = 13
	widths := []int{width}
	for _, item := range items[1:] {
		small := min(max(leastSmall, cells.Width(item.Label)+4), width/4)
		widths = append(widths, small)
		widths[0] -= small
	}
	var faces [][]cells.Line
	for i, item := range items {
		label, inner := item.Label, widths[i]-2
		if i == 0 {
			label = strings.ToUpper(label)
		}
		labelInk, noteInk := p.style.Strong, p.style.Faint
		if item.Focused {
			labelInk, noteInk = p.style.Highlight, p.style.Highlight
		}
		var face []cells.Line
		for _, piece := range bracketed(label, inner, item.Focused) {
			face = append(face, cells.Line{{Text: cells.Centre(piece, inner), Ink: labelInk}})
		}
		faces = append(faces, append(face, centredText(item.Note, inner, noteInk)...))
	}
	return p.frames(items, first, faces)
}
