package pathfind

import "snakegame/entities"

// Path returns the cells of a shortest walk to a cell of the board, without its
// start, and true. If that goal is out of reach or the budget runs out, it
// returns the walk to the nearest cell to the goal that it came to, and false.
func (f *Finder) Path(walk Walk, goal entities.Point) ([]entities.Point, bool) {
	// A* takes cells in order of estimate: moves made plus distance left. Here
	// a round deals with one estimate, so no heap is needed, and a move that
	// raises the estimate is not even looked at until its round comes.
	f.begin(walk)
	f.searched = f.searched[:0]
	var lastRound []spot
	for {
		start := len(f.searched)
		if f.closeIn(walk, goal) {
			return f.trace(goal), true
		}
		round := f.searched[start:]
		if len(round)+len(lastRound) == 0 || len(f.searched) == walk.limit() {
			nearest := f.nearest(goal)
			return f.trace(nearest), nearest == goal
		}
		f.stray(walk, goal, lastRound, farther)
		if f.board.Wrap && (f.board.Width%2 == 1 || f.board.Height%2 == 1) {
			f.stray(walk, goal, round, level)
		}
		lastRound = round
	}
}

// closeIn makes every move from the frontier that nears the goal, and reports
// whether it got there. Taking the newest cell first drives straight for it.
func (f *Finder) closeIn(walk Walk, goal entities.Point) bool {
	for limit := walk.limit(); len(f.frontier) > 0; {
		last := len(f.frontier) - 1
		s := f.frontier[last]
		p := s.point()
		if p == goal {
			return true
		}
		if len(f.searched) == limit {
			break
		}
		f.frontier = f.frontier[:last]
		f.searched = append(f.searched, s)
		f.moveOn(p, f.ways(p, goal, closer), walk.Opens)
	}
	return false
}

// stray makes the moves with a given detour from cells already searched.
func (f *Finder) stray(walk Walk, goal entities.Point, from []spot, detour int) {
	for _, s := range from {
		f.moveOn(s.point(), f.ways(s.point(), goal, detour), walk.Opens)
	}
}

// nearest returns the cell reached that is nearest to the goal.
func (f *Finder) nearest(goal entities.Point) entities.Point {
	best, least := goal, Never
	for _, s := range append(f.searched, f.frontier...) {
		if distance := f.board.Distance(s.point(), goal); distance < least {
			best, least = s.point(), distance
		}
	}
	return best
}

// trace follows a search back from a cell to the start of the walk.
func (f *Finder) trace(p entities.Point) []entities.Point {
	f.result = f.result[:f.cell(p).moves]
	for i := len(f.result) - 1; i >= 0; i-- {
		f.result[i] = p
		p = f.step(p, f.cell(p).by.Opposite())
	}
	return f.result
}
