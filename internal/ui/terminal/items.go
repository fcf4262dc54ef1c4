package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

// rows returns the lines of a list, and where each row starts and the last ends. Its items count as targets from first.
func (p *painter) rows(rows [][]view.Item, first, width int) (lines []line, starts []int) {
	for _, items := range rows {
		starts = append(starts, len(lines))
		lines, first = append(lines, p.row(items, first, width)...), first+len(items)
	}
	return lines, append(starts, len(lines))
}

// row returns the lines of one row of a sheet.
func (p *painter) row(items []view.Item, first, width int) []line {
	click := input.Input{Action: input.Click, Item: first}
	switch items[0].Kind {
	case view.Entry, view.Choice:
		return clickable(p.entry(items[0], first, width), click)
	case view.Record:
		return clickable([]line{p.record(items[0], width)}, click)
	case view.Tile:
		return p.tiles(items, first, width)
	case view.SeatTile:
		return p.seats(items, first, width)
	case view.Toggle:
		return []line{p.toggles(items, first, width)}
	case view.Month:
		return p.month(items[0], first, width)
	case view.Day:
		return []line{p.week(items, first).centred(width)}
	case view.Heading:
		return p.section(items[0], width)
	}
	return flow(p.buttons(items, first, 0), 1, width)
}

// clickable gives an input to every span that has none of its own.
func clickable(lines []line, in input.Input) []line {
	for _, l := range lines {
		for i := range l {
			l[i].click = cmp.Or(l[i].click, in)
		}
	}
	return lines
}

// marker shows the focus without colour.
func (p *painter) marker(item view.Item) (marker span, label Ink) {
	if item.Focused {
		return span{text: p.glyphs.pointer + " ", ink: p.accent()}, p.accent()
	}
	return span{text: "  "}, p.strong()
}

func (p *painter) entry(item view.Item, index, width int) []line {
	const labelWidth, noteWidth, valueWidth = 9, 44, 15
	marker, ink := p.marker(item)
	valueInk := p.plain()
	if item.Focused {
		valueInk = p.highlight()
	}
	var value line
	if item.Kind == view.Choice {
		less := input.Input{Action: input.ClickLess, Item: index}
		value = line{{text: " " + p.glyphs.less + " ", ink: ink, click: less}, {text: centre(item.Value, min(valueWidth, width/3)), ink: valueInk}, {text: " " + p.glyphs.more + " ", ink: ink}}
	} else if item.Value != "" {
		value = line{{text: centre(item.Value, min(max(valueWidth, textWidth(item.Value)), width/2)), ink: valueInk}, {text: "   "}}
	}
	if item.Stars.Of > 0 {
		value = slices.Concat(value, p.rating(item.Stars), line{{text: "   "}})
	}
	room := width - 2 - value.width()
	// A lobby's seats leave little height, so there the notes stand beside their labels.
	if p.Page.Columns(view.SeatTile) > 0 && room >= labelWidth+noteWidth {
		return []line{append(line{marker, {text: fit(item.Label, labelWidth), ink: ink}, {text: fit(item.Note, room-labelWidth), ink: p.faint()}}, value...)}
	}
	lines := []line{append(line{marker, {text: fit(item.Label, room), ink: ink}}, value...)}
	for _, note := range wrap(item.Note, width-4) {
		lines = append(lines, line{{text: "    " + fit(note, width-4), ink: p.faint()}})
	}
	return lines
}

func (p *painter) record(item view.Item, width int) line {
	const roomy = 60
	marker, ink := p.marker(item)
	if !item.Focused {
		ink = p.plain()
	}
	before, after := line{marker}, line{{text: fmt.Sprintf(" %8s   ", shorten(item.Value, width/2)), ink: p.strong()}}
	if item.Rank > 0 {
		before = append(before, span{text: fmt.Sprintf("%4d  ", item.Rank), ink: p.faint()})
	}
	if width >= roomy {
		after = append(line{{text: " " + shorten(item.Note, width/3), ink: p.faint()}}, after...)
	}
	return slices.Concat(before, line{{text: fit(item.Label, width-before.width()-after.width()), ink: ink}}, after)
}

// tiles sets maps side by side, each over its name.
func (p *painter) tiles(items []view.Item, first, width int) []line {
	each := width / p.Page.Columns(view.Tile)
	rated := slices.ContainsFunc(items, func(item view.Item) bool { return item.Stars.Of > 0 })
	var lines []line
	for i, item := range items {
		name, nameInk := item.Label, p.plain()
		if item.Won && item.Stars.Won == 0 {
			name = p.glyphs.won + " " + name
		}
		if item.Focused {
			name, nameInk = "["+name+"]", p.highlight()
		}
		tile := append(p.thumbnail(item.Map, min(mapColumns, each-1), item.Focused), line{{text: shorten(name, each-1), ink: nameInk}})
		if rated {
			tile = append(tile, p.rating(item.Stars))
		}
		if lines == nil {
			lines = make([]line, len(tile))
		}
		for row, l := range clickable(tile, input.Input{Action: input.Click, Item: first + i}) {
			lines[row] = append(lines[row], l.centred(each)...)
		}
	}
	for row, l := range lines {
		lines[row] = append(l, span{text: strings.Repeat(" ", max(0, width-l.width()))})
	}
	return lines
}

// toggles are boxes to tick.
func (p *painter) toggles(items []view.Item, first, width int) (row line) {
	each := width / p.Page.Columns(view.Toggle)
	for i, item := range items {
		marker, _ := p.marker(item)
		box, ink := span{text: "[ ] ", ink: p.faint()}, p.plain()
		if item.On {
			box, ink = span{text: "[" + p.glyphs.won + "] ", ink: p.accent()}, p.strong()
		}
		if item.Focused {
			ink = p.accent()
		}
		toggle := line{marker, box, {text: fit(item.Label, each-6), ink: ink}}
		row = append(row, clickable([]line{toggle}, input.Input{Action: input.Click, Item: first + i})[0]...)
	}
	return append(row, span{text: strings.Repeat(" ", max(0, width-row.width()))})
}

// section is a heading, ruled across to its value. Its note is on the same line if there is room.
func (p *painter) section(item view.Item, width int) (lines []line) {
	var value line
	if item.Value != "" {
		value = line{{text: " " + shorten(item.Value, width/3), ink: p.strong()}}
	}
	if item.Stars.Of > 0 {
		value = slices.Concat(value, line{{text: " "}}, p.rating(item.Stars))
	}
	title := line{{text: shorten(item.Label, width-value.width()-1) + " ", ink: p.accent()}}
	if item.Note != "" && title.width()+textWidth(item.Note)+value.width()+4 <= width {
		title = append(title, span{text: " " + item.Note + " ", ink: p.faint()})
	} else {
		for _, note := range wrap(item.Note, width) {
			lines = append(lines, line{{text: fit(note, width), ink: p.faint()}})
		}
	}
	rule := span{text: strings.Repeat(p.glyphs.panelEdge.top, max(0, width-title.width()-value.width())), ink: p.faint()}
	return append([]line{slices.Concat(title, line{rule}, value)}, lines...)
}

// buttons marks the focus with brackets too, for terminals with no reverse video. Each is at least so wide.
func (p *painter) buttons(items []view.Item, first, width int) (buttons []line) {
	const labelWidth = 32
	for i, item := range items {
		key, label := p.keyLabel(item.Key), shorten(item.Label, labelWidth)
		if key != "" {
			key += " "
		}
		label = centre(label, max(width-2, textWidth(label)))
		button := line{{text: " " + key, ink: p.accent()}, {text: label + " ", ink: p.plain()}}
		if item.Focused {
			button = line{{text: "[" + key + label + "]", ink: p.highlight()}}
		}
		buttons = append(buttons, clickable([]line{button}, input.Input{Action: input.Click, Item: first + i})...)
	}
	return buttons
}

func (p *painter) keyHelp(helps []view.KeyHelp) (groups []line) {
	const labelWidth = 16
	for _, help := range helps {
		var names []string
		for _, key := range help.Keys {
			names = append(names, p.keyLabel(key))
		}
		if keys := strings.TrimSpace(strings.Join(names, " ")); keys != "" {
			groups = append(groups, line{{text: keys, ink: p.strong()}, {text: " " + shorten(help.Label, labelWidth), ink: p.faint()}})
		}
	}
	return groups
}

func (p *painter) keyLabel(key string) string { return cmp.Or(p.glyphs.arrows[key], key) }
