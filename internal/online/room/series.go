package room

import (
	"slices"
	"time"

	"snakegame/internal/match"
)

// Interval is how long a round's result is shown before the next countdown.
const Interval = 4 * time.Second

// series is the rounds of one match. People may come and go between them, so each keeps their own wins.
type series struct {
	botWins match.Tally // by their order among the bots
	played  int         // rounds
	nextAt  time.Duration
}

func newSeries(people []*person, now time.Duration) *series {
	for _, p := range people {
		p.wins, p.sitsOut = 0, false
	}
	return &series{nextAt: now}
}

// callUp ends the sitting out of those who are back, and returns who has a snake in the next round. If all sit out, all have.
func callUp(people []*person) (some []*person) {
	for _, p := range people {
		if p.sitsOut = p.sitsOut && !p.present(); !p.sitsOut {
			some = append(some, p)
		}
	}
	if some == nil {
		return slices.Clone(people)
	}
	return some
}

// tally counts as draws all the rounds that none of these snakes won, so that each round has its own number.
func (s *series) tally(people []*person, snakes int) (wins match.Tally, draws int) {
	for seat, p := range people {
		wins[seat] = p.wins
	}
	copy(wins[len(people):max(snakes, len(people))], s.botWins[:])
	return wins, s.played - wins.Total()
}

// count adds a round that has ended, and reports whether another follows.
func (s *series) count(r *round, now time.Duration) (goesOn bool) {
	scene := &r.timeline.Confirmed().Scene
	after, cutShort := r.spec.Tallied(scene), r.spec.Open(scene)
	for seat, p := range r.people {
		p.wins, p.sitsOut = after.Wins[seat], cutShort && !p.present()
	}
	copy(s.botWins[:], after.Wins[len(r.people):len(after.Players)])
	s.played, s.nextAt = s.played+1, now+Interval
	_, decided := after.Champion()
	return after.Rounds > 1 && !decided && !r.calledOff
}
