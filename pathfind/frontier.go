package pathfind

import "snakegame/entities"

// frontier is A*'s queue. A move adds 0, 1 or 2 to the estimated length of a
// walk (1 only round a wrapped board with an odd side), so three stacks do the
// work of a heap. Taking the newest among equals drives straight for the goal.
type frontier [3][]spot

// spot is a Point in half the space.
type spot struct{ x, y int32 }

// newFrontier makes room for the worst case: a cell is queued once at most for each estimate.
func newFrontier(cells int) frontier {
	var q frontier
	for i := range q {
		q[i] = make([]spot, 0, cells)
	}
	return q
}

func (q *frontier) reset() {
	for i := range q {
		q[i] = q[i][:0]
	}
}

// push queues a cell whose estimate is detour more than that of the last one popped.
func (q *frontier) push(p entities.Point, detour int) {
	q[detour] = append(q[detour], spot{int32(p.X), int32(p.Y)})
}

// pop takes a cell with the least estimate, if any is left.
func (q *frontier) pop() (entities.Point, bool) {
	for len(q[0]) == 0 {
		if len(q[1])+len(q[2]) == 0 {
			return entities.Point{}, false
		}
		q[0], q[1], q[2] = q[1], q[2], q[0]
	}
	last := len(q[0]) - 1
	s := q[0][last]
	q[0] = q[0][:last]
	return entities.Point{X: int(s.x), Y: int(s.y)}, true
}
