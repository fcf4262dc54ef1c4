package lanes

// shortestLoop is the fewest moves from a twin round to the other side of its door.
const shortestLoop = 3

// flood estimates how soon the head could reach each cell. It spreads along the
// lanes one move at a time, and waits at an exit until the tail has cleared it.
type flood struct {
	arrival []moment // counted from the body's present; never, if not reached yet

	body   *trail
	gone   moment // visits up to this moment are no longer part of the body
	leeway moment // how much too early it may enter a room
	moves  moment

	reached []cell // in order of arrival
	spread  int    // how many of reached have had their exits tried

	// The cells waiting for each moment, as linked lists in which 0 is the end.
	firstWaiter []int32
	waiters     []link
}

func newFlood(g *grid) *flood {
	// The body is gone after cells+1 moves, and parity may add one more.
	return &flood{arrival: make([]moment, g.size()), firstWaiter: make([]int32, g.cells+3)}
}

func (f *flood) start(body *trail, size, leeway moment) {
	fillMoments(f.arrival, never)
	clear(f.firstWaiter)
	f.body, f.gone, f.leeway, f.moves = body, body.now-size, leeway, 0
	f.reached, f.spread, f.waiters = f.reached[:0], 0, append(f.waiters[:0], link{})
	f.reach(body.head)
}

// advance spreads by one move and returns the cells that it newly reached.
func (f *flood) advance() []cell {
	f.moves++
	front := f.reached[f.spread:]
	f.spread = len(f.reached)
	for _, from := range front {
		for _, e := range f.body.exits[from] {
			to := e.next(from)
			if f.arrival[to] != never {
				continue
			}
			if opens := f.opens(from, e); opens <= f.moves {
				f.reach(to)
			} else {
				opens += (opens - f.moves) & 1 // a snake can waste only an even number of moves
				f.waiters = append(f.waiters, link{at: to, previous: f.firstWaiter[opens]})
				f.firstWaiter[opens] = int32(len(f.waiters) - 1)
			}
		}
	}
	if int(f.moves) < len(f.firstWaiter) {
		for w := f.firstWaiter[f.moves]; w != 0; w = f.waiters[w].previous {
			if to := f.waiters[w].at; f.arrival[to] == never {
				f.reach(to)
			}
		}
	}
	return f.reached[f.spread:]
}

// opens returns the first move on which an exit can be taken. A room is open once
// the body has left it, or once the path itself could have come out by this door.
func (f *flood) opens(from cell, e exit) moment {
	room := freed(f.body.occupant(from, e), -f.gone) - f.leeway
	room = min(room, f.arrival[e.twin(from)]+shortestLoop)
	return max(room, freed(f.body.visited[e.next(from)], -f.gone))
}

func (f *flood) reach(c cell) {
	f.arrival[c] = f.moves
	f.reached = append(f.reached, c)
}

// totalDistance returns the sum of the moves to each free cell, of which there
// are at least so many. It gives up once the sum reaches limit.
func (f *flood) totalDistance(free, limit int64) int64 {
	var total int64
	for free > 0 && total < limit {
		total += free
		for _, c := range f.advance() {
			if f.body.visited[c] <= f.gone {
				free--
			}
		}
	}
	return total
}
