package pathfind

import "snakegame/entities"

// ways is a set of directions.
type ways uint8

const allWays ways = 0b1111

func way(d entities.Direction) ways { return 1 << d >> 1 }

// exits gives the order in which to try a set of ways from a cell, by the way
// the cell was entered: never back, and straight on last. It is packed a
// direction a byte, the first lowest.
var exits = func() (table [entities.Left + 1][allWays + 1]uint32) {
	for entered := range entities.Left + 1 {
		for set := range allWays + 1 {
			var order uint32
			if set&way(entered) != 0 {
				order = uint32(entered)
			}
			for _, d := range entities.Directions() {
				if set&way(d) != 0 && d != entered && d != entered.Opposite() {
					order = order<<8 | uint32(d)
				}
			}
			table[entered][set] = order
		}
	}
	return table
}()

// A move's detour is what it adds to the estimated length of a walk.
const (
	closer  = 0
	level   = 1 // only on the far side of a wrapped board with an odd side
	farther = 2
)

// compass sorts the two ways along one axis by their detour, for every offset from a goal.
type compass [][farther + 1]ways

func newCompass(board *entities.Board, extent int, forward entities.Direction) compass {
	gap := func(offset int) int {
		offset = max(offset, -offset)
		if board.Wrap {
			return min(offset, extent-offset)
		}
		return offset
	}
	c := make(compass, 2*extent)
	for offset := 1 - extent; offset < extent; offset++ {
		c[extent+offset][1+gap(offset+1)-gap(offset)] |= way(forward)
		c[extent+offset][1+gap(offset-1)-gap(offset)] |= way(forward.Opposite())
	}
	return c
}

// ways returns the moves from p that make a given detour on the way to a goal.
func (f *Finder) ways(p, goal entities.Point, detour int) ways {
	return f.columns[f.board.Width+p.X-goal.X][detour] | f.rows[f.board.Height+p.Y-goal.Y][detour]
}
