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
	for c := range t.visited {
		t.visited[c] = longAgo
	}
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
	to := from + cell(e.step)
	if e.side == 0 {
		return t.visited[to]
	}
	beyond := to + cell(e.step)
	inRoom := max(t.visited[beyond], t.visited[beyond+cell(e.side)])
	if t.onRim[to] && !t.onRim[from] {
		inRoom = t.rim
	}
	if t.visited[to+cell(e.side)] >= inRoom {
		return t.visited[to] // the body last left the room by this door
	}
	return max(t.visited[to], inRoom)
}
