package pathfind

import "snakegame/entities"

// Path returns the cells of a shortest walk to a goal, without its start, and
// true. If the goal is out of reach or the budget runs out, it returns the walk
// to the nearest cell to the goal that it came to, and false.
func (f *Finder) Path(walk Walk, goal entities.Point) ([]entities.Point, bool) {
	f.begin(walk)
	nearest, least := walk.From, f.board.Distance(walk.From, goal)
	f.open.reset()
	f.open.push(walk.From, 0)
	for searched := 0; ; {
		p, ok := f.open.pop()
		if !ok {
			break
		}
		here := f.visit(p)
		if here.settled {
			continue
		}
		left := f.board.Distance(p, goal)
		if left < least {
			nearest, least = p, left
		}
		if left == 0 || walk.spent(searched) {
			break
		}
		here.settled = true
		searched++
		for _, d := range exits[here.by] {
			if next, ok := f.reach(&walk, p, d, here.moves+1); ok {
				f.open.push(next, 1+f.board.Distance(next, goal)-left)
			}
		}
	}
	return f.trace(nearest), least == 0
}

// trace follows the visits back from a cell to the start of the walk.
func (f *Finder) trace(p entities.Point) []entities.Point {
	f.cells = f.cells[:f.visit(p).moves]
	for i := len(f.cells) - 1; i >= 0; i-- {
		f.cells[i] = p
		p = f.board.Shift(p, f.visit(p).by.Opposite().Offset())
	}
	return f.cells
}
