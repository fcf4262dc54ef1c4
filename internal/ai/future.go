package ai

import (
	"snakegame/entities"
	"snakegame/game"
)

// future is a player's snake as it will lie after following a route.
type future struct {
	*view
	route        []entities.Point
	length, size int
	lastCell     entities.Point // the one that the last move stepped onto, which for a portal is not where it ended
	facing       entities.Direction
	turned       bool             // whether the meal at the end has swapped its head and tail
	surveyed     *entities.Board  // the board of which doors is true
	doors        bool             // whether the floor has any
	winding      []entities.Point // the last way out, if it had to wind
	walker       walker

	// entered holds, for each cell of the route, base plus the move that enters it.
	// Raising base forgets a route.
	entered []int
	base    int
}

// follow lays the snake along a route, and reports whether it gets to the end
// without biting itself, as it may if it eats on the way. Only the last cell may throw the head.
func (f *future) follow(v *view, route []entities.Point) bool {
	if f.entered == nil {
		f.entered = make([]int, v.Board.Cells())
	}
	if f.surveyed != v.Board {
		// A vast level would take too long to survey, and allowing for doors does no harm.
		f.surveyed, f.doors = v.Board, v.Rules.Level != nil && (v.vast() || hasDoor(v.Board, v.me.Head()))
	}
	f.base += len(f.route)
	f.view, f.route, f.length, f.size = v, append(f.route[:0], route...), v.me.Len(), v.me.Size
	last := len(route) - 1
	f.turned, f.lastCell = false, route[last]
	f.facing, f.route[last] = v.Board.Toward(f.at(1), route[last]), v.landing(route[last])
	for i, p := range f.route {
		if v.FoodAt(p) != nil {
			f.size += v.Rules.Grow
		}
		f.length = entities.LenAfterMove(f.length, f.size)
		if segment, covered := v.me.Segment(p); covered && segment+i+1 < f.length && !v.Rules.Cannibal && !v.Hole(v.me, segment) {
			return false
		}
		f.entered[v.Board.Index(p)] = f.base + i + 1
	}
	if v.Rules.Twists.Has(game.Twin) && v.FoodAt(route[last]) != nil && f.length > 1 {
		f.turn()
	}
	return true
}

// turn swaps head and tail, unless the tail would have no move, in which case the rules do not either.
func (f *future) turn() {
	tail := f.at(f.length - 1)
	back := f.Board.Toward(tail, f.at(f.length-2))
	if segment := f.length - 2 - len(f.route); segment >= 0 {
		back = f.me.HeadingAt(segment) // which is known across a jump too
	}
	for _, d := range entities.Directions() {
		if p, floor := f.Board.Step(tail, d); floor && d != back && (f.Rules.Cannibal || !f.solid(p)) {
			f.turned, f.facing = true, back.Opposite()
			return
		}
	}
}

// laid converts between a segment's number and the one that it had before any swap.
func (f *future) laid(segment int) int {
	if f.turned {
		return f.length - 1 - segment
	}
	return segment
}

func (f *future) at(segment int) entities.Point {
	segment = f.laid(segment)
	if segment < len(f.route) {
		return f.route[len(f.route)-1-segment]
	}
	return f.me.At(segment - len(f.route))
}

func (f *future) heading() entities.Direction {
	if f.MayReverse(f.length) {
		return entities.None
	}
	return f.facing
}

func (f *future) segment(p entities.Point) (int, bool) {
	segment, _ := f.me.Segment(p)
	if move := f.entered[f.Board.Index(p)] - f.base; move > 0 {
		segment = -move
	}
	segment += len(f.route)
	return f.laid(segment), segment < f.length
}

// solid reports whether the body lies on a cell with more than a hole.
func (f *future) solid(p entities.Point) bool {
	segment, covered := f.segment(p)
	// Holes are every second cell of the trail, so any segment of today's that is an even number away will tell.
	return covered && !f.Hole(f.me, 2+(f.laid(segment)+len(f.route))%2)
}
