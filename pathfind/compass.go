package pathfind

import "snakegame/entities"

// A move's detour is what it adds to the estimated length of a walk.
const (
	closer  = 0
	level   = 1 // only on the far side of a wrapped board with an odd side
	farther = 2

	anyDetour = 3 // for a search with no goal
)

func (f *Finder) hasLevelMoves() bool {
	return f.board.Wrap && (f.board.Width%2 == 1 || f.board.Height%2 == 1)
}

// compass sorts the two ways along one axis by their detour.
type compass struct {
	byOffset []detours // for every offset from a goal, with 0 in the middle
	byPlace  []detours // the part of that which lines up with the board, for the last goal
}

type detours [anyDetour + 1]ways

func newCompass(board *entities.Board, extent int, forward entities.Direction) compass {
	gap := func(offset int) int {
		offset = max(offset, -offset)
		if board.Wrap {
			return min(offset, extent-offset)
		}
		return offset
	}
	table := make([]detours, 2*extent)
	for offset := 1 - extent; offset < extent; offset++ {
		table[extent+offset][1+gap(offset+1)-gap(offset)] |= way(forward)
		table[extent+offset][1+gap(offset-1)-gap(offset)] |= way(forward.Opposite())
		table[extent+offset][anyDetour] = way(forward) | way(forward.Opposite())
	}
	return compass{byOffset: table, byPlace: table[extent:]}
}

func (c *compass) aim(goal int) { c.byPlace = c.byOffset[len(c.byOffset)/2-goal:] }

// ways returns the moves from a cell that make a given detour on the way to the goal.
func (f *Finder) ways(s spot, detour int) ways {
	p := f.point(s)
	return f.columns.byPlace[p.X][detour] | f.rows.byPlace[p.Y][detour]
}
