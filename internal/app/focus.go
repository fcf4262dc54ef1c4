package app

import (
	"slices"

	"snakegame/entities"
	"snakegame/internal/app/view"
)

func (c control) takesFocus() bool { return c.Kind != view.Heading }

// settle moves the focus on to a control that can take it.
func (m *menu) settle(controls []control) {
	m.focus = min(m.focus, len(controls)-1)
	for range controls {
		if m.focus == noFocus || controls[m.focus].takesFocus() {
			return
		}
		m.focus = (m.focus + 1) % len(controls)
	}
}

// move shifts the focus along its row, or to the control that lies above or below it.
func (m *menu) move(rows [][]control, step entities.Point, wraps bool) {
	row, column := 0, m.focus
	for ; column >= len(rows[row]); row++ {
		column -= len(rows[row])
	}
	next := row
	for moved := false; !moved; moved = slices.ContainsFunc(rows[next], control.takesFocus) {
		if next += step.Y; !wraps && (next < 0 || next == len(rows)) {
			return
		}
		next = (next + len(rows)) % len(rows)
	}
	if next != row {
		column = columnUnder(rows[row], column, rows[next])
	}
	width := len(rows[next])
	m.focus = len(slices.Concat(rows[:next]...)) + (column+step.X+width)%width
}

// columnUnder returns where the focus enters a row from a column of another.
func columnUnder(from []control, column int, to []control) int {
	if main := slices.IndexFunc(to, func(c control) bool { return c.main }); main >= 0 {
		return main
	}
	if kind := to[0].Kind; kind.InGrid() && kind == from[0].Kind {
		return min(column, len(to)-1)
	}
	return column * len(to) / len(from)
}
