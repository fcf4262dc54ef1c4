package play

import (
	"slices"
	"time"

	"snakegame/entities"
)

const (
	// How long a round with an Opening shows its starting position.
	openingWait = time.Second
	// How long one player waits for the other to choose a direction.
	partnerWait = 2 * time.Second
)

// start begins a round once everyone has chosen a direction, so that the first
// to press gains nothing by it. Where keys are moves, each goes at their own pace.
func (s *session) start() {
	switch {
	case s.undecided() < 0 || s.keysAreMoves():
		s.run()
	case s.startAt.IsZero():
		s.startAt = s.now().Add(partnerWait)
	}
}

// undecided returns a person who has yet to choose a direction, or -1.
func (s *session) undecided() int {
	return slices.IndexFunc(s.turns, func(t *Turns) bool { return t != nil && t.latest() == entities.None })
}

// startIfDue begins a round that has waited long enough.
func (s *session) startIfDue() {
	switch now := s.now(); {
	case !s.startAt.IsZero() && !now.Before(s.startAt):
		s.run()
	case s.round.Opening != entities.None && now.Sub(s.preparedAt) >= openingWait:
		s.steer(Input{Action: Steer, Direction: s.round.Opening})
	}
}
