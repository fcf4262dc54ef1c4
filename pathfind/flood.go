package pathfind

import "snakegame/entities"

// Flood returns the cells that a walk can reach, without its start, nearest first.
func (f *Finder) Flood(walk Walk) []entities.Point {
	f.begin(walk)
	for i, limit := 0, walk.limit(); i < len(f.frontier) && i < limit; i++ {
		f.moveOn(f.frontier[i].point(), allWays, walk.Opens)
	}
	f.result = f.result[:0]
	for _, s := range f.frontier[1:] {
		f.result = append(f.result, s.point())
	}
	return f.result
}

// Moves returns the moves it takes to reach one of the cells that the last search returned.
func (f *Finder) Moves(p entities.Point) int { return int(f.cell(p).moves) }
