package page

import (
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

const (
	dayColumns      = 4 // a pointer, two digits and a mark
	calendarColumns = 7 * dayColumns
	besideCalendar  = 70 // the least width at which other rows can stand beside one
)

// withCalendar sets a list's calendar to the right of the rows before it.
func (p *painter) withCalendar(list [][]view.Item, width int) (lines []cells.Line) {
	split, leftWidth := p.page.Calendar(), width-calendarColumns-itemGap
	left, _ := p.rows(list[:split], 0, leftWidth)
	right, _ := p.rows(list[split:], len(slices.Concat(list[:split]...)), calendarColumns)
	for i := len(right) - 1; i > 2; i-- {
		right = slices.Insert(right, i, nil) // air between the weeks
	}
	height := max(len(left), len(right))
	left, right = append(left, make([]cells.Line, height)...), append(right, make([]cells.Line, height)...)
	for i := range height {
		lines = append(lines, slices.Concat(left[i].Centred(leftWidth), cells.Line{cells.Gap(itemGap)}, right[i].Centred(calendarColumns)))
	}
	return lines
}

func (p *painter) month(item view.Item, index, width int) []cells.Line {
	_, ink := p.marker(item)
	const nameColumns = calendarColumns - 6
	name, later := cells.Span{Text: cells.Centre(item.Label, nameColumns), Ink: ink}, cells.Span{Text: " " + p.style.Glyphs.More + " ", Ink: ink}
	if item.Focused {
		name.Text, name.Ink = cells.Centre("["+item.Label+"]", nameColumns), p.style.Highlight
	}
	if item.Latest {
		later.Text = "   "
	}
	earlier := cells.Span{Text: " " + p.style.Glyphs.Less + " ", Ink: ink, Click: input.Input{Action: input.ClickLess, Item: index}}
	title := clickable(index, cells.Line{earlier, name, later})[0]
	var weekdays cells.Line
	for _, weekday := range locale.WeekdayHeadings() {
		weekdays = append(weekdays, cells.Span{Text: cells.Centre(weekday, dayColumns), Ink: p.style.Faint})
	}
	return []cells.Line{title.Centred(width), weekdays.Centred(width)}
}

// week marks a day that was won with a star, and one that was only played with a plus.
func (p *painter) week(days []view.Item, first int) (row cells.Line) {
	for i, item := range days {
		pointer, mark, ink := " ", " ", p.style.Plain
		switch {
		case item.Won:
			mark, ink = p.style.Glyphs.Star, p.style.Gold
		case item.Played:
			mark, ink = "+", p.style.Accent
		case item.Inert:
			ink = p.style.Faint
		case item.Today && !item.Focused:
			pointer, mark, ink = "(", ")", p.style.Strong
		}
		if item.Focused {
			pointer, ink = p.style.Glyphs.Pointer, p.style.Highlight
		}
		day := cells.Span{Text: pointer + cells.PadLeft(item.Label, 2) + mark, Ink: ink}
		if item.Pressable() {
			day.Click = input.Input{Action: input.Click, Item: first + i}
		}
		row = append(row, day)
	}
	return row
}
