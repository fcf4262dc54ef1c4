package ai

import (
	"slices"

	"snakegame/entities"
	"snakegame/pathfind"
)

// hasDoor reports whether some cell is the only way between two parts of the floor round start.
// It is Tarjan's search for a cut vertex.
func hasDoor(board *entities.Board, start entities.Point) bool {
	order, visited, found := make([]int, board.Cells()), 0, false
	var visit func(p entities.Point) (earliest int)
	visit = func(p entities.Point) (earliest int) {
		visited++
		here, branches := visited, 0
		order[board.Index(p)], earliest = here, here
		for _, d := range entities.Directions() {
			next, floor := board.Step(p, d)
			if !floor {
				continue
			}
			back := order[board.Index(next)]
			if back == 0 {
				back, branches = visit(next), branches+1
				found = found || back >= here && (p != start || branches > 1)
			}
			earliest = min(earliest, back)
		}
		return earliest
	}
	visit(start)
	return found
}

// windingPath returns a winding way from the head that meets the body just after the tail has
// passed, or nil if it finds none. A snake that has gone through a door has no other way
// to its tail, since its own body shuts the door behind it.
func (f *future) windingPath(opens func(entities.Point) int) []entities.Point {
	empty := func(p entities.Point) bool { return !f.Board.Blocked(p) && !f.covers(p) && opens(p) <= 1 }
	walk := pathfind.Walk{Budget: roomBudget, Opens: func(p entities.Point) int {
		if empty(p) {
			return 0
		}
		return pathfind.Never
	}}
	// The head may part two rooms, so each first step is tried by itself.
	for _, d := range entities.Directions() {
		if walk.From, _ = f.Board.Step(f.at(0), d); !empty(walk.From) {
			continue
		}
		room := f.finder.Flood(walk)
		if len(room) == 0 {
			continue
		}
		end, wait := f.firstToOpen(room, opens)
		if wait > len(room) {
			continue
		}
		path, _ := f.finder.Path(walk, end)
		if way := lengthen(f.Board, append([]entities.Point{walk.From}, path...), empty, wait); len(way) >= wait {
			return way
		}
	}
	return nil
}

// firstToOpen returns the cell of a room beside which the body opens first, and the moves to be made before it does.
func (f *future) firstToOpen(room []entities.Point, opens func(entities.Point) int) (beside entities.Point, wait int) {
	beside, wait = room[0], opens(f.at(0)) // at worst it comes round to its own first step
	for _, p := range room {
		for _, d := range entities.Directions() {
			if next, floor := f.Board.Step(p, d); floor && f.covers(next) && opens(next)-1 < wait {
				beside, wait = p, opens(next)-1
			}
		}
	}
	return beside, wait
}

func (f *future) covers(p entities.Point) bool {
	_, covered := f.segment(p)
	return covered
}

// lengthen pushes bends out of a path, two cells at a time, until it has enough cells or there is no room.
func lengthen(board *entities.Board, path []entities.Point, empty func(entities.Point) bool, enough int) []entities.Point {
	used := map[entities.Point]bool{}
	for _, p := range path {
		used[p] = true
	}
	unused := func(p entities.Point) bool { return empty(p) && !used[p] }
	for i := 1; i < len(path) && len(path) < enough; i++ {
		turns := turnsFrom(board.Toward(path[i-1], path[i]))
		for _, side := range turns[1:3] {
			if a, b := board.Shift(path[i-1], side.Offset()), board.Shift(path[i], side.Offset()); unused(a) && unused(b) {
				path, used[a], used[b] = slices.Insert(path, i, a, b), true, true
				i-- // the new step may bend too
				break
			}
		}
	}
	return path
}
