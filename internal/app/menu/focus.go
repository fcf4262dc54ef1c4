package menu

import (
	"cmp"
	"slices"

	"snakegame/entities"
)

// settle moves the focus on to a control that can take it.
func (m *Menu) settle(controls []Control) {
	m.Focus = min(m.Focus, len(controls)-1)
	for range controls {
		if m.Focus == NoFocus || controls[m.Focus].Pressable() {
			return
		}
		m.Focus = (m.Focus + 1) % len(controls)
	}
}

// retreat moves the focus back to the nearest control that can take it.
func (m *Menu) retreat(controls []Control) {
	for range controls {
		if m.Focus = (max(m.Focus, 0) + len(controls) - 1) % len(controls); controls[m.Focus].Pressable() {
			return
		}
	}
}

// move shifts the focus along its row, or to the control that lies above or below it.
func (m *Menu) move(rows [][]Control, step entities.Point, wraps bool) {
	row, column := 0, m.Focus
	for ; column >= len(rows[row]); row++ {
		column -= len(rows[row])
	}
	next := row
	for moved := false; !moved; moved = slices.ContainsFunc(rows[next], Control.Pressable) {
		if next += step.Y; !wraps && (next < 0 || next == len(rows)) {
			return
		}
		next = (next + len(rows)) % len(rows)
	}
	if next != row {
		column = columnUnder(rows[row], column, rows[next])
	}
	// From a column with nothing to offer, the focus goes on along the row towards what there is.
	width := len(rows[next])
	way := cmp.Or(step.X, cmp.Compare(slices.IndexFunc(rows[next], Control.Pressable), column))
	for column = (column + step.X + width) % width; !rows[next][column].Pressable(); {
		column = (column + way + width) % width
	}
	m.Focus = len(slices.Concat(rows[:next]...)) + column
}

// columnUnder returns where the focus enters a row from a column of another.
func columnUnder(from []Control, column int, to []Control) int {
	if kind := to[0].Kind; kind.InGrid() && kind == from[0].Kind {
		return min(column, len(to)-1)
	}
	if main := slices.IndexFunc(to, func(c Control) bool { return c.Main }); main >= 0 {
		return main
	}
	return column * len(to) / len(from)
}
