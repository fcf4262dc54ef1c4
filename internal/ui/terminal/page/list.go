package page

import (
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// Scroll is how far a list has scrolled, which lasts from one view to the next.
type Scroll struct {
	generation int // of its page
	top        int // the first line that shows
}

func (p *painter) paintList(room cells.Size, scroll *Scroll) {
	list, last := p.page.Rows[:len(p.page.Rows)-1], p.page.Rows[len(p.page.Rows)-1]
	lines, starts := p.rows(list, 0, room.Columns)
	var focus focusLines
	if top, row := p.page.FocusedRows(); row >= 0 && row < len(list) {
		focus = focusLines{starts[top], starts[row], starts[row+1]}
	}
	heading := slices.Concat(p.words(room.Columns)...)
	footing := slices.Concat(p.footing(room.Columns), cells.Flow(p.buttons(last, len(slices.Concat(list...))), itemGap, room.Columns))
	// In a small terminal the words give way, to the buttons and to one line of the list with its note of more.
	heading = heading[:min(len(heading), max(0, room.Rows-len(footing)-min(len(lines), 2)))]
	if p.page.Calendar() >= 0 && room.Columns >= besideCalendar {
		if both := p.withCalendar(list, room.Columns); len(heading)+len(both)+len(footing) <= room.Rows {
			lines = both
		}
	}
	var pinned []cells.Line
	// A lobby's seats stay in view while its choices scroll.
	const leastScrolling = 5
	if seats := slices.IndexFunc(list, func(items []view.Item) bool { return items[0].Kind != view.SeatTile }); seats > 0 {
		if end := starts[seats]; len(heading)+end+leastScrolling+len(footing) <= room.Rows {
			pinned, lines, focus = lines[:end], lines[end:], focusLines{max(0, focus.heading-end), max(0, focus.start-end), max(0, focus.end-end)}
		}
	}
	room.Rows -= len(pinned)
	if spare := room.Rows - len(heading) - len(lines) - len(footing); spare >= 2 {
		heading, footing = append(heading, nil), append([]cells.Line{nil}, footing...)
	} else if spare == 1 {
		footing = append([]cells.Line{nil}, footing...)
	}
	lines = slices.Concat(heading, pinned, p.scrolled(lines, focus, room.Rows-len(heading)-len(footing), scroll), footing)
	area := p.centred(cells.Size{Columns: room.Columns + 2*(pagePadding+1), Rows: len(lines) + 2})
	p.paintFrame(area, p.title(), lines)
}

// focusLines is where the row with the focus lies in a list, and any heading over it.
type focusLines struct{ heading, start, end int }

// scrolled returns as many lines as fit, the focus among them, and says that there are more.
func (p *painter) scrolled(lines []cells.Line, focus focusLines, rows int, scroll *Scroll) []cells.Line {
	if len(lines) <= max(rows, 1) {
		return lines
	}
	rows = max(rows-1, 1)
	if scroll.generation != p.page.Generation {
		*scroll = Scroll{generation: p.page.Generation}
	}
	if focus != (focusLines{}) {
		scroll.top = min(max(min(scroll.top, focus.heading), focus.end-rows), focus.start)
	}
	scroll.top = max(0, min(scroll.top, len(lines)-rows))
	more := locale.T("... more below ...")
	if scroll.top+rows >= len(lines) {
		more = locale.T("... more above ...")
	}
	return append(slices.Clone(lines[scroll.top:][:rows]), cells.Line{{Text: more, Ink: p.style.Faint}})
}
