package page

import (
	"cmp"
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// rows returns the lines of a list, and where each row starts and the last ends. Its items count as targets from first.
func (p *painter) rows(rows [][]view.Item, first, width int) (lines []cells.Line, starts []int) {
	for _, items := range rows {
		starts = append(starts, len(lines))
		lines, first = append(lines, p.row(items, first, width)...), first+len(items)
	}
	return lines, append(starts, len(lines))
}

// row returns the lines of one row of a list.
func (p *painter) row(items []view.Item, first, width int) []cells.Line {
	switch items[0].Kind {
	case view.Entry, view.Choice:
		return clickable(first, p.entry(items[0], first, width)...)
	case view.Record:
		return clickable(first, p.record(items[0], width)...)
	case view.Tile:
		return p.tiles(items, first, width)
	case view.SeatTile:
		return p.seats(items, first, p.page.Columns(view.SeatTile), width)
	case view.Toggle:
		return p.toggles(items, first, width)
	case view.Option:
		return p.options(items, first, width)
	case view.Portrait:
		return p.portrait(items[0], first)
	case view.Hero:
		return p.heroes(items, first, width)
	case view.Feature:
		return p.features(items, first, width)
	case view.Month:
		return p.month(items[0], first, width)
	case view.Day:
		return []cells.Line{p.week(items, first).Centred(width)}
	case view.Heading:
		return p.heading(items[0], width)
	}
	return cells.Flow(p.buttons(items, first), 1, width)
}

// clickable has every span press an item, unless it has an input of its own.
func clickable(item int, lines ...cells.Line) []cells.Line {
	for _, l := range lines {
		for i := range l {
			l[i].Click = cmp.Or(l[i].Click, input.Input{Action: input.Click, Item: item})
		}
	}
	return lines
}

// marker shows the focus without colour.
func (p *painter) marker(item view.Item) (marker cells.Span, label cells.Ink) {
	if item.Focused {
		return cells.Span{Text: p.style.Glyphs.Pointer + " ", Ink: p.style.Accent}, p.style.Accent
	}
	return cells.Span{Text: "  "}, p.style.Strong
}

// heading is ruled across to its value. Its note is on the same line if there is room.
func (p *painter) heading(item view.Item, width int) (lines []cells.Line) {
	var value cells.Line
	if item.Value != "" {
		value = cells.Line{{Text: " " + cells.Shorten(item.Value, width/2), Ink: p.style.Strong}}
	}
	if item.Stars.Of > 0 {
		value = slices.Concat(value, cells.Line{{Text: " "}}, p.style.Rating(item.Stars))
	}
	label := cells.Heightened(cells.Paragraph(item.Label, width-value.Width()-1, p.style.Accent), 1)
	title := append(label[len(label)-1], cells.Gap(1))
	if item.Note != "" && title.Width()+cells.Width(item.Note)+value.Width()+4 <= width {
		title = append(title, cells.Span{Text: " " + item.Note + " ", Ink: p.style.Faint})
	} else {
		lines = cells.Paragraph(item.Note, width, p.style.Faint)
	}
	rule := cells.Span{Text: strings.Repeat(p.style.Glyphs.PanelEdge.Top, max(0, width-title.Width()-value.Width())), Ink: p.style.Faint}
	label[len(label)-1] = slices.Concat(title, cells.Line{rule}, value)
	return cells.Aligned(append(label, lines...))
}

// longest returns the width of the longest such part of the page's items of some kinds.
func (p *painter) longest(part func(view.Item) string, kinds ...view.Kind) (width int) {
	for _, items := range p.page.Rows {
		if slices.Contains(kinds, items[0].Kind) {
			for _, item := range items {
				width = max(width, cells.Width(part(item)))
			}
		}
	}
	return width
}

func labelOf(item view.Item) string { return item.Label }
func valueOf(item view.Item) string { return item.Value }

// centredText wraps words, and centres each line in a span as wide as the width, so that a highlight is a rectangle.
func centredText(words string, width int, ink cells.Ink) (lines []cells.Line) {
	for _, piece := range cells.Wrap(words, width) {
		lines = append(lines, cells.Line{{Text: cells.Centre(piece, width), Ink: ink}})
	}
	return lines
}

// bracketed marks the focus for terminals with no reverse video. Its room is kept either way, so that no word moves with the focus.
func bracketed(words string, width int, focused bool) []string {
	pieces := cells.Wrap(words, width-2)
	if last := len(pieces) - 1; focused && last >= 0 {
		pieces[0] = "[" + pieces[0]
		pieces[last] += "]"
	}
	return pieces
}
