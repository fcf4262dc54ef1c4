package lanes

import (
	"math"

	"snakegame/entities"
)

// A moment counts moves from the start of a plan. The head is where it is at 0.
type moment = int32

const (
	longAgo moment = math.MinInt32 / 4
	never   moment = math.MaxInt32 / 4
)

// trail is a snake, real or imagined, as the moment of its latest visit to each cell.
//
// It holds the rule that keeps the snake alive: enter a room that the body is in
// only through the door by which the body last left it. A body laid by that rule
// is tidy. Its rooms and doors form two trees, so it is part of a cycle through
// every cell, and the next move on that cycle obeys the rule as well.
type trail struct {
	*grid
	visited []moment
	rim     moment // the latest visit to the rim
	head    cell
	now     moment
}

func newTrail(g *grid) *trail { return &trail{grid: g, visited: make([]moment, g.size())} }

// lay makes the trail a snake's body. It returns the moment of the latest visit
// that must be left behind for the body to be tidy, or longAgo if it is tidy now.
func (t *trail) lay(snake *entities.Snake) (tangle moment) {
	fillMoments(t.visited, longAgo)
	t.rim, t.now, tangle = longAgo, -moment(snake.Len()), longAgo
	t.advance(t.cell(snake.Tail()))
	for segment := snake.Len() - 2; segment >= 0; segment-- {
		next := t.cell(snake.At(segment))
		if e, onLane := t.exitTo(t.head, next); onLane {
			tangle = max(tangle, t.obstacle(t.head, e))
		} else {
			tangle = t.now
		}
		t.advance(next)
	}
	return tangle
}

// advance moves the head to a cell.
func (t *trail) advance(to cell) {
	t.now++
	t.head, t.visited[to] = to, t.now
	if t.onRim[to] {
		t.rim = t.now
	}
}

// obstacle returns the moment of the visit that the tail must have left behind
// before the head may take an exit.
func (t *trail) obstacle(from cell, e exit) moment {
	return max(t.visited[e.next(from)], t.occupant(from, e))
}

// occupant returns the latest visit to the room that an exit leads into. That is
// longAgo if there is no new room, or if the body last left it by this door.
func (t *trail) occupant(from cell, e exit) moment {
	if e.side == 0 {
		return longAgo
	}
	to := e.next(from)
	beyond := e.next(to)
	latest := max(t.visited[beyond], t.visited[beyond+cell(e.side)])
	if t.onRim[to] && !t.onRim[from] {
		latest = t.rim
	}
	if t.visited[e.twin(from)] >= latest {
		return longAgo
	}
	return latest
}

// freed returns the first move on which a visit no longer hinders a snake of this
// size. It does not count on the tail moving in that move, so it holds for any meal.
func freed(visit, size moment) moment { return visit + size + 1 }

func (t *trail) copyFrom(other *trail) {
	copy(t.visited, other.visited)
	t.rim, t.head, t.now = other.rim, other.head, other.now
}

// fillMoments copies in doubling blocks, which is quicker than a loop over the cells.
func fillMoments(moments []moment, value moment) {
	moments[0] = value
	for done := 1; done < len(moments); done *= 2 {
		copy(moments[done:], moments[:done])
	}
}
