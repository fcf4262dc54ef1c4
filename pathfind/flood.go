package pathfind

import "snakegame/entities"

// Flood returns the cells that a walk can reach, without its start, nearest first.
func (f *Finder) Flood(walk Walk) []entities.Point {
	f.begin(walk)
	f.cells = append(f.cells[:0], walk.From)
	for i := 0; i < len(f.cells) && !walk.spent(i); i++ {
		p := f.cells[i]
		here := f.visit(p)
		for _, d := range exits[here.by] {
			if next, ok := f.reach(&walk, p, d, here.moves+1); ok {
				f.cells = append(f.cells, next)
			}
		}
	}
	return f.cells[1:]
}

// Moves returns the moves it takes to reach one of the cells that the last search returned.
func (f *Finder) Moves(p entities.Point) int { return int(f.visit(p).moves) }
