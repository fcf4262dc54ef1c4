package play

import (
	"slices"

	"snakegame/game"
)

// again starts a replay over, or deals a fresh round.
func (s *session) again() {
	if s.round.Film != nil {
		s.seek(0)
		s.run()
		return
	}
	s.finish()
	s.deal()
}

// deal begins the round of the present choice, and reports whether it could.
func (s *session) deal() bool {
	round, err := s.host.Deal(s.choice)
	if err != nil {
		s.complaint = err.Error()
		return false
	}
	s.begin(round)
	return true
}

// dealNext changes the waiting round's mode or speed. A mode that this board
// cannot hold is passed over, and if nothing can be dealt the choice stays.
func (s *session) dealNext(action Action) {
	current := s.choice
	for range game.Modes() {
		if s.choose(action); s.deal() {
			return
		}
	}
	s.choice = current
}

// choose moves the choice on to the next mode or speed.
func (s *session) choose(action Action) {
	s.complaint = ""
	if action == NextMode {
		s.choice.Mode = after(s.choice.Mode, game.Modes())
	} else {
		s.choice.Speed = after(s.choice.Speed, game.Speeds())
	}
}

func after[T comparable](current T, all []T) T {
	return all[(slices.Index(all, current)+1)%len(all)]
}
