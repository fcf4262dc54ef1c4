package play

import "time"

// The ending is shown for this long before the result covers it.
const endingTime = 900 * time.Millisecond

// end shows the result of a game that has played out.
func (s *session) end() {
	if winner, ok := s.round.World.Winner(); ok {
		s.tally[winner]++
	}
	s.finish()
	s.resultAt = s.now().Add(endingTime)
	s.deafUntil = s.resultAt
	s.done = s.round.Classic
}

// finish hands a round that has begun to the host, once.
func (s *session) finish() {
	if s.phase != Over && s.host != nil && s.round.World.Tick > 0 {
		s.result = s.host.Finish(s.round)
	}
	s.phase = Over
}

func (s *session) quit() {
	// Moves typed ahead of the quit are made first.
	scene := &s.round.World.Scene
	for s.phase == Running && s.turns[0] != nil && s.turns[0].Prompts(scene) {
		s.tick()
	}
	s.finish()
	s.done = true
}

func (s *session) save() {
	if err := s.host.Save(s.round); err != nil {
		s.complaint = err.Error()
		return
	}
	s.done = true
}

// shelve saves a game in progress. If it cannot, the game is scored rather than lost.
func (s *session) shelve() {
	if s.host != nil && s.phase != Over && s.round.World.Tick > 0 && !s.watching() {
		s.save()
	}
	if !s.done {
		s.quit()
	}
}
