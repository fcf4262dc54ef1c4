package page

import (
	"cmp"
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/board"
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
		return clickable(first, p.record(items[0], width))
	case view.Tile:
		return p.tiles(items, first, width)
	case view.SeatTile:
		return p.seats(items, first, width)
	case view.Toggle:
		return []cells.Line{p.toggles(items, first, width)}
	case view.Option:
		return []cells.Line{p.options(items, first, width)}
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

func (p *painter) entry(item view.Item, index, width int) []cells.Line {
	const labelWidth, noteWidth, valueWidth = 9, 44, 15
	marker, ink := p.marker(item)
	valueInk := p.style.Plain
	if item.Focused {
		valueInk = p.style.Highlight
	}
	var value cells.Line
	if item.Kind == view.Choice {
		less := input.Input{Action: input.ClickLess, Item: index}
		value = cells.Line{{Text: " " + p.style.Glyphs.Less + " ", Ink: ink, Click: less}, {Text: cells.Centre(item.Value, min(valueWidth, width/3)), Ink: valueInk}, {Text: " " + p.style.Glyphs.More + " ", Ink: ink}}
	} else if item.Value != "" {
		value = cells.Line{{Text: cells.Centre(item.Value, min(max(valueWidth, cells.Width(item.Value)), width/2)), Ink: valueInk}, {Text: "   "}}
	}
	if item.Stars.Of > 0 {
		value = slices.Concat(value, p.style.Rating(item.Stars), cells.Line{{Text: "   "}})
	}
	room := width - 2 - value.Width()
	// A lobby's seats leave little height, so there the notes stand beside their labels.
	if p.page.Columns(view.SeatTile) > 0 && room >= labelWidth+noteWidth {
		return []cells.Line{append(cells.Line{marker, {Text: cells.Fit(item.Label, labelWidth), Ink: ink}, {Text: cells.Fit(item.Note, room-labelWidth), Ink: p.style.Faint}}, value...)}
	}
	lines := []cells.Line{append(cells.Line{marker, {Text: cells.Fit(item.Label, room), Ink: ink}}, value...)}
	for _, note := range cells.Wrap(item.Note, width-4) {
		lines = append(lines, cells.Line{{Text: "    " + cells.Fit(note, width-4), Ink: p.style.Faint}})
	}
	return lines
}

func (p *painter) record(item view.Item, width int) cells.Line {
	const roomy = 60
	marker, ink := p.marker(item)
	if !item.Focused {
		ink = p.style.Plain
	}
	before, after := cells.Line{marker}, cells.Line{{Text: " " + cells.PadLeft(cells.Shorten(item.Value, width/2), 8) + "   ", Ink: p.style.Strong}}
	if item.Rank > 0 {
		before = append(before, cells.Span{Text: cells.PadLeft(locale.Number(item.Rank), 4) + "  ", Ink: p.style.Faint})
	}
	if width >= roomy {
		after = append(cells.Line{{Text: " " + cells.Shorten(item.Note, width/3), Ink: p.style.Faint}}, after...)
	}
	return slices.Concat(before, cells.Line{{Text: cells.Fit(item.Label, width-before.Width()-after.Width()), Ink: ink}}, after)
}

// tiles sets maps side by side, each over its name.
func (p *painter) tiles(items []view.Item, first, width int) (lines []cells.Line) {
	each := width / p.page.Columns(view.Tile)
	rated := slices.ContainsFunc(items, func(item view.Item) bool { return item.Stars.Of > 0 })
	for i, item := range items {
		name, nameInk := item.Label, p.style.Plain
		if item.Won && item.Stars.Won == 0 {
			name = p.style.Glyphs.Won + " " + name
		}
		if item.Focused {
			name, nameInk = "["+name+"]", p.style.Highlight
		}
		tile := append(board.Thumbnail(p.style, item.Map, each-1, item.Focused), cells.Line{{Text: cells.Shorten(name, each-1), Ink: nameInk}})
		if rated {
			tile = append(tile, p.style.Rating(item.Stars))
		}
		lines = cells.Beside(lines, clickable(first+i, tile...), each)
	}
	for row, l := range lines {
		lines[row] = l.Padded(width)
	}
	return lines
}

// toggles are boxes to tick.
func (p *painter) toggles(items []view.Item, first, width int) (row cells.Line) {
	each := width / p.page.Columns(view.Toggle)
	for i, item := range items {
		marker, _ := p.marker(item)
		box, ink := cells.Span{Text: "[ ] ", Ink: p.style.Faint}, p.style.Plain
		if item.On {
			box, ink = cells.Span{Text: "[" + p.style.Glyphs.Won + "] ", Ink: p.style.Accent}, p.style.Strong
		}
		if item.Focused {
			ink = p.style.Accent
		}
		toggle := cells.Line{marker, box, {Text: cells.Fit(item.Label, each-6), Ink: ink}}
		row = append(row, clickable(first+i, toggle)[0]...)
	}
	return row.Padded(width)
}

// heading is ruled across to its value. Its note is on the same line if there is room.
func (p *painter) heading(item view.Item, width int) (lines []cells.Line) {
	var value cells.Line
	if item.Value != "" {
		value = cells.Line{{Text: " " + cells.Shorten(item.Value, width/3), Ink: p.style.Strong}}
	}
	if item.Stars.Of > 0 {
		value = slices.Concat(value, cells.Line{{Text: " "}}, p.style.Rating(item.Stars))
	}
	title := cells.Line{{Text: cells.Shorten(item.Label, width-value.Width()-1) + " ", Ink: p.style.Accent}}
	if item.Note != "" && title.Width()+cells.Width(item.Note)+value.Width()+4 <= width {
		title = append(title, cells.Span{Text: " " + item.Note + " ", Ink: p.style.Faint})
	} else {
		for _, note := range cells.Wrap(item.Note, width) {
			lines = append(lines, cells.Line{{Text: cells.Fit(note, width), Ink: p.style.Faint}})
		}
	}
	rule := cells.Span{Text: strings.Repeat(p.style.Glyphs.PanelEdge.Top, max(0, width-title.Width()-value.Width())), Ink: p.style.Faint}
	return append([]cells.Line{slices.Concat(title, cells.Line{rule}, value)}, lines...)
}
