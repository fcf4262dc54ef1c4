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
		{Keys: []string{"Enter"}, Label: locale.T("key help|open")},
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
func (p *painter) heroes(items []view.Item, first, width int) (lines []cells.Line) {
	small := min(13, width/4)
	for i, item := range items {
		each, label := small, item.Label
		if i == 0 {
			each, label = width-small*(len(items)-1), strings.ToUpper(label)
		}
		ink, words := p.style.Strong, []string{label, item.Note}
		if item.Focused {
			ink, words[0] = p.style.Highlight, "["+label+"]"
		}
		face := []cells.Line{{{Text: cells.Centre(words[0], each-2), Ink: ink}}, {{Text: cells.Centre(words[1], each-2), Ink: ink}}}
		if face[1][0].Ink.Bold = false; !item.Focused {
			face[1][0].Ink = p.style.Faint
		}
		lines = cells.Beside(lines, clickable(first+i, p.framed(item, face)...), each)
	}
	return lines
}
