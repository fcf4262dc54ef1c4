package terminal

import (
	"fmt"
	"slices"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

const (
	dayColumns      = 4 // a pointer, two digits and a mark
	calendarColumns = 7 * dayColumns
	besideCalendar  = 70 // the least width at which other rows can stand beside one
)

// withCalendar sets a list's calendar to the right of the rows before it.
func (p *painter) withCalendar(list [][]view.Item, width int) (lines []line) {
	split, leftWidth := p.Page.Calendar(), width-calendarColumns-itemGap
	left, _ := p.rows(list[:split], 0, leftWidth)
	right, _ := p.rows(list[split:], len(slices.Concat(list[:split]...)), calendarColumns)
	for i := len(right) - 1; i > 2; i-- {
		right = slices.Insert(right, i, nil) // air between the weeks
	}
	height := max(len(left), len(right))
	left, right = append(left, make([]line, height)...), append(right, make([]line, height)...)
	for i := range height {
		lines = append(lines, slices.Concat(left[i].centred(leftWidth), line{}.centred(itemGap), right[i].centred(calendarColumns)))
	}
	return lines
}

func (p *painter) month(item view.Item, index, width int) []line {
	_, ink := p.marker(item)
	name, later := span{text: centre(item.Label, calendarColumns-8), ink: ink}, span{text: " " + p.glyphs.more + " ", ink: ink}
	if item.Focused {
		name.text, name.ink = centre("["+item.Label+"]", calendarColumns-8), p.highlight()
	}
	if item.Latest {
		later.text = "   "
	}
	earlier := span{text: " " + p.glyphs.less + " ", ink: ink, click: input.Input{Action: input.ClickLess, Item: index}}
	title := clickable([]line{{earlier, name, later}}, input.Input{Action: input.Click, Item: index})[0]
	var weekdays line
	for weekday := range strings.FieldsSeq(item.Note) {
		weekdays = append(weekdays, span{text: centre(weekday, dayColumns), ink: p.faint()})
	}
	return []line{title.centred(width), weekdays.centred(width)}
}

// week marks a day that was won with a star, and one that was only played with a plus.
func (p *painter) week(days []view.Item, first int) (row line) {
	for i, item := range days {
		pointer, mark, ink := " ", " ", p.plain()
		switch {
		case item.Won:
			mark, ink = p.glyphs.star, p.wonInk()
		case item.Played:
			mark, ink = "+", p.accent()
		case item.Inert:
			ink = p.faint()
		case item.Today && !item.Focused:
			pointer, mark, ink = "(", ")", p.strong()
		}
		if item.Focused {
			pointer, ink = p.glyphs.pointer, p.highlight()
		}
		day := span{text: fmt.Sprintf("%s%2s%s", pointer, item.Label, mark), ink: ink}
		if item.Pressable() {
			day.click = input.Input{Action: input.Click, Item: first + i}
		}
		row = append(row, day)
	}
	return row
}

func (p *painter) pageFigures(figures []view.Item, width int) []line {
	var parts []line
	for _, figure := range figures {
		parts = append(parts, line{{text: figure.Label + " ", ink: p.faint()}, {text: figure.Value, ink: p.accent()}})
	}
	return flow(parts, 2*itemGap, width)
}
