package pathfind

import "snakegame/entities"

// Flood returns the cells that a walk can reach, without its start, nearest first.
func (f *Finder) Flood(walk Walk) []entities.Point {
	f.begin(&walk)
	for done := 0; done < min(len(f.frontier), walk.Budget); {
		layer := f.frontier[done:min(len(f.frontier), walk.Budget)]
		f.moveOn(&walk, layer, anyDetour)
		done += len(layer)
	}
	f.result = f.result[:0]
	for _, s := range f.frontier[1:] {
		f.result = append(f.result, f.point(s))
	}
	return f.result
}
