package room

import (
	"time"

	"snakegame/internal/match"
)

// Interval is how long a round's result is shown before the next countdown.
const Interval = 4 * time.Second

// series is the rounds of one match. People may come and go between them, so each keeps their own wins.
type series struct {
	botWins match.Tally // by their order among the bots
	draws   int
	nextAt  time.Duration
}

func newSeries(people []*person, now time.Duration) *series {
	for _, p := range people {
		p.wins = 0
	}
	return &series{nextAt: now}
}

func (s *series) tally(people []*person, snakes int) (wins match.Tally) {
	for seat, p := range people {
		wins[seat] = p.wins
	}
	copy(wins[len(people):max(snakes, len(people))], s.botWins[:])
	return wins
}

// count adds a round that has ended, and reports whether another follows.
func (s *series) count(r *round, now time.Duration) (goesOn bool) {
	after := r.spec.Tallied(&r.timeline.Confirmed().Scene)
	for seat, p := range r.people {
		p.wins = after.Wins[seat]
	}
	copy(s.botWins[:], after.Wins[len(r.people):len(after.Players)])
	s.draws, s.nextAt = after.Draws, now+Interval
	_, decided := after.Champion()
	return after.Rounds > 1 && !decided && !r.calledOff
}
