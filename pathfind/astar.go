package pathfind

import (
	"slices"

	"snakegame/entities"
)

// Path returns the cells of a shortest walk to a cell of the board, without its
// start, and true. If that goal is out of reach or the budget runs out, it
// returns the walk to the nearest cell to the goal that it came to, and false.
func (f *Finder) Path(walk Walk, goal entities.Point) ([]entities.Point, bool) {
	// A* takes cells in order of estimate: moves made plus distance left. Here
	// a round deals with one estimate, so no heap is needed, and a move that
	// raises the estimate is not even looked at until its round comes.
	f.begin(&walk)
	f.columns.aim(goal.X)
	f.rows.aim(goal.Y)
	var lastRound []spot
	for {
		start := len(f.searched)
		if f.closeIn(&walk, f.spot(goal)) {
			return f.trace(goal), true
		}
		round := f.searched[start:]
		if len(round)+len(lastRound) == 0 || len(f.searched) == walk.Budget {
			nearest := f.nearest(goal)
			return f.trace(nearest), nearest == goal
		}
		if f.hasLevelMoves() {
			f.moveOn(&walk, lastRound, farther)
			f.moveOn(&walk, round, level)
			lastRound = round
		} else {
			f.moveOn(&walk, round, farther) // the round between would be empty
		}
	}
}

// closeIn makes every move from the frontier that nears the goal, and reports
// whether it got there. Taking the newest cell first drives straight for it.
func (f *Finder) closeIn(walk *Walk, goal spot) bool {
	for len(f.frontier) > 0 {
		last := len(f.frontier) - 1
		from := f.frontier[last]
		if from == goal {
			return true
		}
		if len(f.searched) == walk.Budget {
			break
		}
		f.frontier = f.frontier[:last]
		f.searched = append(f.searched, from)

		// This is moveOn for one cell, written out because a call would slow every search.
		here := &f.cells[from]
		for order := here.exits(f.ways(from, closer)); order != 0; order >>= 8 {
			d := entities.Direction(order)
			if to := from + f.strides[here.wraps][d]; f.isNew(to) && f.isOpen(to, here.reached+1, walk.Opens) {
				f.reach(to, here.reached+1, from, d)
			}
		}
	}
	return false
}

// nearest returns the cell reached that is nearest to the goal.
func (f *Finder) nearest(goal entities.Point) entities.Point {
	best, least := goal, Never
	for _, s := range append(f.searched, f.frontier...) {
		if distance := f.board.Distance(f.point(s), goal); distance < least {
			best, least = f.point(s), distance
		}
	}
	return best
}

// trace follows a search back from a cell to the start of the walk.
func (f *Finder) trace(end entities.Point) []entities.Point {
	f.result = slices.Grow(f.result[:0], f.moves(end))
	path, s := f.result[:f.moves(end)], f.spot(end)
	for i := len(path) - 1; i >= 0; i-- {
		path[i], s = f.point(s), spot(f.cells[s].from)
	}
	return path
}
