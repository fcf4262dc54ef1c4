package lanes

import "math"

const (
	// outlookWeight is how many moves now are worth one move of the mean distance
	// to the next food. It is above 1 because a bad shape lasts for several meals.
	outlookWeight = 2
	// slack is how much longer than the shortest a path may be.
	slack = 14
	// beamCells bounds the memory of all the runners' trails together.
	beamCells = 1 << 19
	// noPath stands in for the best link until a path is found.
	noPath = -1
)

// search finds the path to the food that is best for this meal and the next.
type search struct {
	grid  *grid
	guide *guide
	flood *flood
	beam  *beam

	leeway     moment // how early a flood supposes that a calm errand can enter a room
	runnerWork int    // the cost of moving one runner, a fork now and then included

	// The search in hand.
	errand
	body     *trail
	work     int   // what is left of the budget
	best     int32 // the link before the food on the best path so far
	bestCost int64
}

func newSearch(g *grid, guide *guide) *search {
	side := moment(math.Sqrt(float64(g.cells)))
	return &search{
		grid: g, guide: guide, flood: newFlood(g), beam: newBeam(g),
		leeway: 2 + side/5, runnerWork: 5 + g.cells/256,
	}
}

// appendPath appends a path to the food that leaves the body tidy, or nothing if
// it finds noPath within the budget. The tangle is what laying the body returned.
func (s *search) appendPath(path []cell, body *trail, tangle moment, e errand) []cell {
	s.errand, s.body, s.work = e, body, workBudget
	s.best, s.bestCost = noPath, math.MaxInt64
	s.calm = s.calm || tangle != longAgo // an untidy body has no guarantee to lose
	tidyBy := freed(tangle, s.size)
	soonest := max(s.soonestMeal(), tidyBy)

	// The estimate misses the detours that a path forces on itself, so it may be far too low.
	for extra := moment(slack); s.best == noPath; extra *= 3 {
		deadline := soonest + extra
		s.work -= s.grid.cells
		// The beam is as wide as the work left and the memory allow.
		width := min(s.work/s.runnerWork/int(deadline), beamCells/s.grid.cells)
		if width < 1 {
			return path
		}
		s.survey(deadline)
		s.beam.start(body, tidyBy)
		for now := moment(1); len(s.beam.runners) > 0 && !s.satisfied(); now++ {
			s.extend(now, soonest, deadline)
			s.beam.narrow(width, s.guide.toGo)
			s.beam.advance()
		}
	}
	return append(s.beam.appendPath(path, s.best), s.food)
}

// satisfied reports whether to settle for the best path so far.
func (s *search) satisfied() bool { return s.best != noPath && (s.hurry || s.work < 0) }

// soonestMeal floods to the food, and far enough beyond it for survey's use.
func (s *search) soonestMeal() moment {
	s.startFlood(s.body, s.size)
	for s.flood.moves < s.flood.arrival[s.food]+slack {
		s.flood.advance()
	}
	return s.flood.arrival[s.food]
}

func (s *search) startFlood(body *trail, size moment) {
	s.work -= s.grid.cells
	if s.calm {
		s.flood.start(body, size, s.leeway)
	} else {
		s.flood.start(body, size, 0)
	}
}

// survey has the guide follow the exits that open in time to meet the deadline.
func (s *search) survey(deadline moment) {
	s.guide.survey(s.food, func(from cell, e exit, toGo moment) bool {
		now := deadline - toGo
		return now > 0 && freed(s.body.visited[e.next(from)], s.size) <= now &&
			(freed(s.body.occupant(from, e), s.size) <= s.roomsClearBy(now, deadline) ||
				s.flood.arrival[e.twin(from)]+shortestLoop <= now)
	})
}

// roomsClearBy returns when the tail must have left a room that is entered now.
func (s *search) roomsClearBy(now, deadline moment) moment {
	if s.calm {
		return deadline
	}
	return now
}

// extend tries both exits of every runner.
func (s *search) extend(now, soonest, deadline moment) {
	s.work -= len(s.beam.runners) * s.runnerWork
	for i := range s.beam.runners {
		r := &s.beam.runners[i]
		t := r.trail
		for _, e := range t.exits[t.head] {
			to := e.next(t.head)
			if now+s.guide.toGo[to] > deadline || freed(t.visited[to], s.size) > now {
				continue
			}
			tidyBy := max(r.tidyBy, freed(t.occupant(t.head, e), s.size))
			if to != s.food && tidyBy <= s.roomsClearBy(now, deadline) {
				snug := r.snugness + snugness(t, to, soonest-s.size)
				s.beam.propose(offer{runner: int32(i), to: to, snugness: snug, tidyBy: tidyBy})
			} else if to == s.food && tidyBy <= now {
				s.judge(r, now)
			}
		}
	}
}

// judge weighs a runner that can eat now: its length, and the mean distance to
// wherever the next food may fall. To stay whole, costs are times the free cells.
func (s *search) judge(r *runner, now moment) {
	free := int64(s.grid.cells) - int64(s.sizeAfter)
	cost := int64(now) * max(1, free)
	if cost < s.bestCost && !s.hurry {
		fed := s.beam.clone(r.trail)
		fed.advance(s.food)
		s.startFlood(fed, s.sizeAfter)
		cost += outlookWeight * s.flood.totalDistance(free, (s.bestCost-cost)/outlookWeight+1)
		s.beam.recycle(fed)
	}
	if cost < s.bestCost {
		s.best, s.bestCost = r.last, cost
	}
}
