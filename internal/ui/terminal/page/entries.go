package page

import (
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// entry is a label and a value over a note.
func (p *painter) entry(item view.Item, index, width int) []cells.Line {
	const leastNote = 30
	marker, ink := p.marker(item)
	before, value := []cells.Line{{marker}}, p.entryValue(item, index, width)
	room := width - 2 - cells.Widest(value)
	// A lobby's seats leave little height, so there the notes stand beside their labels.
	if labels := p.longest(labelOf, view.Entry, view.Choice) + itemGap; p.page.Columns(view.SeatTile) > 0 && room >= labels+leastNote {
		return cells.Join(before, cells.Block(item.Label, labels, ink), cells.Block(item.Note, room-labels, p.style.Faint), value)
	}
	return append(cells.Join(before, cells.Block(item.Label, room, ink), value), indented(item.Note, 4, width, p.style.Faint)...)
}

// entryValue makes all of a page's choices as wide as the longest, so that their arrows line up.
func (p *painter) entryValue(item view.Item, index, width int) (value []cells.Line) {
	const leastWidth = 15
	_, ink := p.marker(item)
	valueInk := p.style.Plain
	if item.Focused {
		valueInk = p.style.Highlight
	}
	column, margin := max(leastWidth, p.longest(valueOf, view.Choice)), []cells.Line{{cells.Gap(3)}}
	if item.Kind == view.Choice {
		less := cells.Line{{Text: " " + p.style.Glyphs.Less + " ", Ink: ink, Click: input.Input{Action: input.ClickLess, Item: index}}}
		more := cells.Line{{Text: " " + p.style.Glyphs.More + " ", Ink: ink}}
		value = cells.Join([]cells.Line{less}, centredText(item.Value, min(column, width*2/5), valueInk), []cells.Line{more})
	} else if item.Value != "" {
		value = cells.Join([]cells.Line{{cells.Gap(1)}}, centredText(item.Value, min(max(column, cells.Width(item.Value)), width/2), valueInk), margin)
	}
	if item.Stars.Of > 0 {
		value = cells.Join(value, []cells.Line{p.style.Rating(item.Stars)}, margin)
	}
	return value
}

// indented wraps a note under a label, and pads it to the width.
func indented(note string, indent, width int, ink cells.Ink) (lines []cells.Line) {
	for _, l := range cells.Paragraph(note, width-indent-1, ink) {
		lines = append(lines, append(cells.Line{cells.Gap(indent)}, l...).Padded(width))
	}
	return lines
}

// record is a row of a table. A note that has no room beside the label goes under it, and a narrow table has none.
func (p *painter) record(item view.Item, width int) []cells.Line {
	const roomy = 60
	marker, ink := p.marker(item)
	if !item.Focused {
		ink = p.style.Plain
	}
	before, after := cells.Line{marker}, cells.Line{{Text: " " + cells.PadLeft(cells.Shorten(item.Value, width/2), 8) + "   ", Ink: p.style.Strong}}
	if item.Rank > 0 {
		before = append(before, cells.Span{Text: cells.PadLeft(locale.Number(item.Rank), 4) + "  ", Ink: p.style.Faint})
	}
	var under []cells.Line
	if note := (cells.Line{{Text: " " + item.Note, Ink: p.style.Faint}}); before.Width()+cells.Width(item.Label)+note.Width()+after.Width() <= width {
		after = slices.Concat(note, after)
	} else if width >= roomy {
		under = indented(item.Note, before.Width()+2, width, p.style.Faint)
	}
	return append(cells.Join([]cells.Line{before}, cells.Block(item.Label, width-before.Width()-after.Width(), ink), []cells.Line{after}), under...)
}
