package pilot

import "snakegame/entities"

// future is a player's snake as it will lie after following a route.
type future struct {
	*view
	route        []entities.Point
	length, size int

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
	}
	f.base += len(f.route)
	f.view, f.route, f.length, f.size = v, route, v.me.Len(), v.me.Size
	for i, p := range route {
		if v.holdsFood(p) {
			f.size += v.Rules.Grow
		}
		f.length = max(1, min(f.length+1, f.size))
		if segment, covered := v.me.Segment(p); covered && segment+i+1 < f.length && !v.Rules.Cannibal {
			return false
		}
		f.entered[v.Board.Index(p)] = f.base + i + 1
	}
	return true
}

func (f *future) won() bool { return f.size >= f.Goal || f.size < 0 }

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
