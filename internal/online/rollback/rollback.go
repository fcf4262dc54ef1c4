// Package rollback plays one round twice: a confirmed world, from turns that can no longer change, and a forecast
// that runs ahead of it. When a turn arrives too late for the forecast, that is played again from the confirmed world.
// The server and every client each have a Timeline, and their confirmed worlds are the same.
package rollback

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

const (
	// A proposal that the server has not sent back within so many ticks is taken for lost.
	proposalLife = game.TicksPerSecond
	// A forecast is begun afresh this often in any case, since turns of one tick may reach it in another order than the server's.
	forecastLife = game.TicksPerSecond
)

// Timeline is one round. Use it from one goroutine.
type Timeline struct {
	confirmed *state
	forecast  *state // nil when it must be played again
	reached   int    // the furthest tick of any forecast
	proposals []Turn // in the forecast, but not yet accepted
	lastID    int
}

// New begins at a world's first tick. It waits there until some turn has been added for that tick.
func New(world *game.World) *Timeline { return &Timeline{confirmed: newState(world)} }

// Confirmed returns the world that no turn can change any more.
func (t *Timeline) Confirmed() *game.World { return t.confirmed.world }

// Stale reports whether the next forecast begins afresh from the confirmed world.
func (t *Timeline) Stale() bool { return t.forecast == nil }

// Add takes a turn that the server has accepted.
func (t *Timeline) Add(turn Turn) {
	t.confirmed.add(turn)
	i := slices.IndexFunc(t.proposals, func(p Turn) bool { return p.Seat == turn.Seat && p.ID == turn.ID })
	switch {
	case i >= 0 && t.proposals[i] == turn: // as foreseen
	case i < 0 && t.forecast != nil && turn.Tick >= t.forecast.world.Tick:
		t.forecast.add(turn)
	default:
		t.forecast = nil
	}
	if i >= 0 {
		t.proposals = slices.Delete(t.proposals, i, i+1)
	}
}

// Press proposes a turn at the forecast's tick. It reports false if the turn would change nothing.
func (t *Timeline) Press(seat int, direction entities.Direction) (Turn, bool) {
	if t.forecast == nil {
		t.Forecast(t.reached, nil, nil)
		defer func() { t.forecast = nil }() // so that whoever watches it sees it played
	}
	ahead := t.forecast
	ahead.pressDue()
	before, turn := ahead.queues[seat].Latest(), t.propose(ahead.world.Tick, seat, direction)
	ahead.add(turn)
	if ahead.pressDue(); ahead.queues[seat].Latest() == before {
		t.proposals = t.proposals[:len(t.proposals)-1]
		return Turn{}, false
	}
	return turn, true
}

func (t *Timeline) propose(tick, seat int, direction entities.Direction) Turn {
	t.lastID++
	t.proposals = append(t.proposals, Turn{tick, seat, direction, t.lastID})
	return t.proposals[len(t.proposals)-1]
}

// Waiting returns the first and the last of the turns that a snake has yet to make, as the forecast has them.
func (t *Timeline) Waiting(seat int) (next, latest entities.Direction) {
	if t.forecast == nil {
		return entities.None, entities.None
	}
	t.forecast.pressDue()
	return t.forecast.queues[seat].Next(), t.forecast.queues[seat].Latest()
}

// Watcher is told of each tick that is played. The events are valid until it returns.
type Watcher func(world *game.World, events []game.Event)

// Confirm plays the confirmed world up to a tick, or to its end. The watcher may be nil.
func (t *Timeline) Confirm(tick int, watch Watcher) {
	s := t.confirmed
	for before := -1; s.world.Tick < tick && s.world.Tick > before; {
		before = s.world.Tick
		events := s.step(s.pilots)
		if slices.ContainsFunc(events, endsASnake) || s.world.Tick%forecastLife == 0 {
			t.forecast = nil
		}
		if watch != nil && s.world.Tick > before {
			watch(s.world, events)
		}
	}
	kept := slices.DeleteFunc(t.proposals, func(p Turn) bool { return p.Tick+proposalLife < tick })
	if len(kept) < len(t.proposals) || t.forecast != nil && t.forecast.world.Tick < s.world.Tick {
		t.forecast = nil
	}
	t.proposals = kept
}

// endsASnake is true of the events that a forecast never has.
func endsASnake(e game.Event) bool { return e.Kind == game.Died || e.Kind == game.Finished }

// Forecast plays ahead to a tick, and returns the world there. Any pilots steer their seats on the ticks that
// no forecast has reached before, and their turns are returned as proposals. The watcher may be nil.
func (t *Timeline) Forecast(tick int, pilots []game.Pilot, watch Watcher) (ahead *game.World, proposed []Turn) {
	if t.forecast == nil {
		t.forecast = t.confirmed.forecast()
		for _, turn := range t.proposals {
			t.forecast.add(turn)
		}
	}
	s := t.forecast
	steering, pressers := slices.Clone(s.pilots), make([]presser, len(pilots))
	for seat, pilot := range pilots {
		if pilot != nil {
			pressers[seat] = presser{pilot: pilot, queue: &s.queues[seat]}
			steering[seat] = &pressers[seat]
		}
	}
	for before := -1; s.world.Tick < tick && s.world.Tick > before; {
		var events []game.Event
		if before = s.world.Tick; before < t.reached {
			events = s.step(s.pilots)
		} else {
			events = s.step(steering)
		}
		for seat := range pressers {
			if p := &pressers[seat]; p.pressed != entities.None {
				proposed, p.pressed = append(proposed, t.propose(before, seat, p.pressed)), entities.None
			}
		}
		if t.reached = max(t.reached, s.world.Tick); watch != nil && s.world.Tick > before {
			watch(s.world, events)
		}
	}
	return s.world, proposed
}

// Skip stands in for a Forecast that nobody needs. No pilot will be asked about an earlier tick.
func (t *Timeline) Skip(tick int) { t.forecast, t.reached = nil, max(t.reached, tick) }
