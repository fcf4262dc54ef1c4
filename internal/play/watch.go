package play

import (
	"slices"

	"snakegame/entities"
)

// watchSpeeds are the multiples of real time at which a pilot or a replay can be watched.
var watchSpeeds = [...]float64{0.25, 0.5, 1, 2, 3, 8, 32, 128}

const (
	normalWatchSpeed = 2
	seekSeconds      = 5
)

// While watching, the directions work the controls, so that any device can.
var watchControls = [...]Action{
	entities.Up: Faster, entities.Down: Slower, entities.Left: Rewind, entities.Right: Forward,
}

func watchDirection(action Action) entities.Direction {
	return entities.Direction(slices.Index(watchControls[:], action))
}

// handleWatching acts on a viewer's input, and reports whether it was one.
func (s *session) handleWatching(input Input) bool {
	action := input.Action
	if action == Steer {
		action = watchControls[input.Direction]
	}
	jump := int(seekSeconds * float64(s.round.World.Rules.TickRate()) * max(1, watchSpeeds[s.watchSpeed]))
	switch action {
	case Faster:
		s.watchSpeed = min(s.watchSpeed+1, len(watchSpeeds)-1)
	case Slower:
		s.watchSpeed = max(s.watchSpeed-1, 0)
	case ShowPath:
		s.showPath = !s.showPath
	case Rewind:
		s.seek(s.round.World.Tick - jump)
	case Forward:
		s.seek(s.round.World.Tick + jump)
	default:
		return input.Action == Steer
	}
	return true
}

// seek goes to a tick of a replay. A game cannot be undone, so going back is
// playing it again from the start.
func (s *session) seek(tick int) {
	round, phase := s.round, s.phase
	if round.Film == nil {
		return
	}
	if tick < round.World.Tick {
		round.World, round.Pilots = round.Film.Rewind()
	}
	for round.World.Tick < tick && !s.ended() {
		before := round.World.Tick
		if round.World.Step(round.Pilots...); round.World.Tick == before {
			break // a recording in which nobody ever moved
		}
	}
	s.begin(round)
	if phase == Paused {
		s.phase = Paused
	} else {
		s.run()
	}
}
