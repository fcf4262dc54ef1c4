package play

import (
	"slices"
	"time"

	"snakegame/entities"
)

// After a game, keys count again only after this long without one, so that hammering dismisses nothing.
const quietTime = 350 * time.Millisecond

// handle acts on one input, as the phase requires.
func (s *session) handle(input Input) {
	movesOnRepeat := input.Action == Steer && s.phase == Running && (s.watching() || s.keysAreMoves())
	switch {
	case s.done:
	case input.Action == Close:
		s.quit()
	case input.Action == Shelve:
		s.shelve()
	case input.Action == Hold:
		s.startAt = time.Time{}
		if s.phase == Running {
			s.phase = Paused
		}
	case s.phase == Over:
		s.handleOver(input)
	case input.Repeat && !movesOnRepeat:
	case s.watching() && s.handleWatching(input):
	default:
		s.handlePlaying(input)
	}
}

func (s *session) handlePlaying(input Input) {
	switch action := input.Action; {
	case action == Quit:
		s.quit()
	case action == Steer:
		s.steer(input)
	case action == Pause || action == Confirm && !s.round.Classic:
		s.togglePause()
	case s.round.Classic:
		if s.phase == Running {
			s.steer(input)
		}
	case s.phase == Paused && action == Again:
		s.again()
	case s.phase == Paused && action == Save && !s.watching():
		s.save()
	case s.phase == Ready && (action == NextMode || action == NextSpeed):
		s.dealNext(action)
	}
}

func (s *session) handleOver(input Input) {
	if now := s.now(); now.Before(s.deafUntil) {
		if quiet := now.Add(quietTime); input.Action != Quit && quiet.After(s.deafUntil) {
			s.deafUntil = quiet
		}
		return
	}
	if input.Repeat {
		return
	}
	buttons, action := s.resultButtons(), input.Action
	if action == Confirm || action == Pause {
		action = buttons[s.focus].Action
	}
	if action == Steer {
		step := input.Direction.Offset()
		s.focus = (s.focus + step.X + step.Y + len(buttons)) % len(buttons)
		return
	}
	if !slices.ContainsFunc(buttons, func(b Button) bool { return b.Action == action }) {
		return
	}
	switch action {
	case Quit:
		s.quit()
	case Again, NextLevel:
		s.choice.NextLevel = action == NextLevel
		s.again()
	case Rewind:
		s.handleWatching(Input{Action: Rewind})
	case NextMode, NextSpeed:
		s.choose(action)
	}
}

// steer queues a turn, which also starts or resumes the game.
func (s *session) steer(input Input) {
	player := input.Player
	if player >= len(s.turns) || s.turns[player] == nil {
		player = slices.IndexFunc(s.turns, func(t *Turns) bool { return t != nil })
	}
	turns := s.turns[player]
	if s.phase == Ready {
		turns.queue = nil // whoever waits may think again
	}
	turns.Press(&s.round.World.Scene, player, input.Direction)
	switch {
	case input.Direction == entities.None:
	case s.phase == Ready:
		s.start()
	case s.phase == Paused:
		s.run()
	}
}

func (s *session) keysAreMoves() bool {
	return slices.ContainsFunc(s.turns, func(t *Turns) bool { return t != nil && t.keysAreMoves(&s.round.World.Scene) })
}

func (s *session) togglePause() {
	switch s.phase {
	case Running:
		s.phase = Paused
	case Paused:
		s.run()
	}
}
