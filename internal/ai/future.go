package ai

import (
	"snakegame/entities"
	"snakegame/pathfind"
)

// future is a player's snake as it will lie after following a route.
type future struct {
	*view
	route        []entities.Point
	length, size int
	doors        bool             // whether the floor has any
	winding      []entities.Point // the last way out, if it had to dawdle

	// entered holds, for each cell of the route, base plus the move that enters it.
	// Raising base forgets a route.
	entered []int
	base    int
}

// follow lays the snake along a route, and reports whether it gets to the end
// without biting itself, as it may if it eats on the way.
func (f *future) follow(v *view, route []entities.Point) bool {
	if f.entered == nil {
		f.entered = make([]int, v.Board.Cells())
		f.doors = v.Rules.Level != nil && hasDoor(v.Board, v.me.Head())
	}
	f.base += len(f.route)
	f.view, f.route, f.length, f.size = v, append(f.route[:0], route...), v.me.Len(), v.me.Size
	for i, p := range route {
		if v.FoodAt(p) != nil {
			f.size += v.Rules.Grow
		}
		f.length = entities.LenAfterMove(f.length, f.size)
		if segment, covered := v.me.Segment(p); covered && segment+i+1 < f.length && !v.Rules.Cannibal {
			return false
		}
		f.entered[v.Board.Index(p)] = f.base + i + 1
	}
	return true
}

func (f *future) at(segment int) entities.Point {
	if segment < len(f.route) {
		return f.route[len(f.route)-1-segment]
	}
	return f.me.At(segment - len(f.route))
}

func (f *future) heading() entities.Direction {
	if f.MayReverse(f.length) {
		return entities.None
	}
	return f.Board.Toward(f.at(1), f.at(0))
}

func (f *future) segment(p entities.Point) (int, bool) {
	segment, _ := f.me.Segment(p)
	if move := f.entered[f.Board.Index(p)] - f.base; move > 0 {
		segment = -move
	}
	segment += len(f.route)
	return segment, segment < f.length
}

// wayOut returns the moves from the head to the tail, or 0 if the snake would be
// shut in. It allows for so much growth on the way.
func (f *future) wayOut(growth int) int {
	f.winding = nil
	if f.size >= f.Goal || f.size < 0 || f.Rules.Cannibal {
		return 1 // the game is won, or the body is no obstacle
	}
	opens := func(p entities.Point) int {
		move := f.othersLeave(p) - len(f.route)
		segment, covered := f.segment(p)
		if !covered {
			return move
		}
		// Each food fills a cell on the way, so growth by one never catches the tail up.
		if segment == f.length-1 && f.Rules.Grow <= 1 && f.Rules.Shed == 0 {
			return max(move, f.size-segment)
		}
		return max(move, f.size-segment+growth)
	}
	walk := pathfind.Walk{From: f.at(0), Heading: f.heading(), Opens: opens, Budget: routeBudget}
	if path, found := f.finder.Path(walk, f.at(f.length-1)); found {
		return max(1, len(path))
	}
	// The tail may be too far to find, or not move for a while. Then plenty of room will do.
	walk.Budget = min(4*(f.size+growth), routeBudget)
	if len(f.finder.Flood(walk)) >= walk.Budget {
		return 1
	}
	if f.doors {
		f.winding = f.dawdle(opens)
	}
	return len(f.winding)
}
