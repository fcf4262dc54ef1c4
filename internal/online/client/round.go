package client

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/rollback"
	"snakegame/internal/store/replay"
)

const (
	// The picture stops this many ticks past the confirmed one, rather than guess any further.
	furthestForecast = 2 * game.TicksPerSecond
	// No round is as long, so a server that says so is not believed.
	mostTicks = 15 * 60 * game.TicksPerSecond
	// Nor has any so many turns.
	mostTurns = 150_000

	// Another person's snake is shown as far in the past as their turns take to come, less the time by which
	// a key goes before its move. It then seldom has to turn back. Any further, and it could not be dodged.
	keyAhead, furthestBack = 30 * time.Millisecond, 120 * time.Millisecond
)

// ErrDisagrees means that a client's confirmed world is not the server's.
var ErrDisagrees = errors.New("this game and the server's have come apart")

// Round is one round as this machine plays or watches it.
type Round struct {
	Number    int
	Spec      match.Spec        // the seats of other machines are Remote
	People    protocol.People   // as they were seated at its start
	Recording *replay.Recording // of the confirmed world
	Ended     bool

	start    time.Duration
	timeline *rollback.Timeline
	turns    int // how many the room has sent
	pilots   []game.Pilot
	ahead    *game.World // the forecast, as of the last advance
	position float64     // the tick that is shown, with its fraction; negative during the countdown

	followers []follower
	larder    larder
	events    []game.Event
	shown     map[game.Event]int // the tick of each, so that none that is played again is shown twice
}

// Picture is a round at one moment, for showing. It is valid until the client next receives or advances.
type Picture struct {
	Scene    *game.Scene
	Fraction float64              // of the next tick
	Glides   []float64            // for each snake, in place of Scene.Glide
	Gaze     []entities.Direction // likewise, the way it was last told to go
	Turning  []entities.Direction // likewise, the turn that its next move will make
	Events   []game.Event         // since the last picture
}

func newRound(announced protocol.Round, member int, newPilot func(int, uint64) game.Pilot) (*Round, error) {
	spec, err := announced.Spec(member)
	if err != nil {
		return nil, err
	}
	world, err := game.New(spec.Rules, spec.Seed)
	if err != nil {
		return nil, err
	}
	r := &Round{
		Number: announced.Number, Spec: spec, People: announced.People, Recording: replay.New(spec), start: announced.Start.Duration(), timeline: rollback.New(world),
		ahead: world.Clone(), position: math.Inf(-1), followers: make([]follower, len(world.Snakes)), shown: map[game.Event]int{},
	}
	for seat, person := range announced.People {
		if r.pilots = append(r.pilots, nil); person.Member == member && newPilot != nil {
			r.pilots[seat] = newPilot(seat, spec.Seed)
		}
	}
	return r, nil
}

// Confirmed returns the world that the server has vouched for. Once the round has Ended, that is its result.
func (r *Round) Confirmed() *game.World { return r.timeline.Confirmed() }

// Countdown returns how long it is until the snakes move, or 0.
func (r *Round) Countdown() time.Duration {
	return time.Duration(min(max(0, -r.position), mostTicks) * float64(protocol.Tick))
}

// take shows nothing of what a client has missed while it was not there.
func (r *Round) take(frame protocol.Frame, missed bool) error {
	if frame.Confirmed > mostTicks {
		return fmt.Errorf("a round cannot have %d ticks", frame.Confirmed)
	} else if r.turns += len(frame.Turns); r.turns > mostTurns {
		return fmt.Errorf("a round cannot have %d turns", r.turns)
	}
	for _, turn := range frame.Turns {
		if turn.Seat >= len(r.Spec.Players) {
			return fmt.Errorf("a round of %d snakes has no seat %d", len(r.Spec.Players), turn.Seat)
		}
		r.timeline.Add(turn)
	}
	r.timeline.Confirm(frame.Confirmed, func(world *game.World, events []game.Event) {
		if r.Recording.Record(world.Tick, events); missed {
			return
		}
		for _, event := range events {
			r.show(world.Tick, event)
		}
		for i, snake := range world.Snakes {
			r.followers[i].confirm(snake)
		}
	})
	maps.DeleteFunc(r.shown, func(_ game.Event, tick int) bool { return tick < frame.Confirmed-game.TicksPerSecond/4 })
	if frame.Digest != 0 && frame.Digest != r.Confirmed().Digest() {
		return ErrDisagrees
	}
	r.Ended = frame.End
	return nil
}

func (r *Round) show(tick int, event game.Event) {
	const mostWaiting = 256 // for a client that draws nothing
	if event.Kind == game.Steered {
		return
	}
	if _, seen := r.shown[event]; !seen && len(r.events) < mostWaiting {
		r.events = append(r.events, event)
	}
	r.shown[event] = tick
}

// advance plays the forecast up to one of the room's times, and returns the pilots' turns. The picture never goes back in time.
func (r *Round) advance(playedAt, roundTrip time.Duration) (turns []rollback.Turn) {
	if r.Ended {
		return nil
	}
	before, confirmed := r.position, r.Confirmed()
	r.position = float64(playedAt-r.start) / float64(protocol.Tick)
	if r.position > 0 {
		r.position = max(before, float64(confirmed.Tick), min(r.position, float64(confirmed.Tick+furthestForecast)))
	}
	if r.timeline.Stale() {
		for i, snake := range confirmed.Snakes {
			r.followers[i].restart(snake)
		}
		r.larder.restart(confirmed)
	}
	r.ahead, turns = r.timeline.Forecast(int(r.position), r.pilots, func(world *game.World, events []game.Event) {
		for _, event := range events {
			if r.Spec.Players[event.Snake].Local() || !r.larder.hold(world, event) {
				r.show(world.Tick, event)
			}
		}
		r.larder.note(world)
		for i, snake := range world.Snakes {
			r.followers[i].note(snake)
		}
	})
	seconds := (max(r.position, 0) - max(before, 0)) / game.TicksPerSecond
	for i, snake := range r.ahead.Snakes {
		var back time.Duration
		if r.Spec.Players[i].Remote && !snake.Stalled() {
			back = min(max(roundTrip-keyAhead, 0), furthestBack)
		}
		speed := r.ahead.CellsPerSecond(i)
		r.followers[i].follow(snake, r.ahead.Glide(i, r.fraction()), speed*back.Seconds(), speed*seconds)
	}
	r.larder.serve(r.followers, r.show)
	return turns
}

func (r *Round) fraction() float64 { return max(r.position, 0) - math.Floor(max(r.position, 0)) }

// Picture returns the round as of the last Advance. When it ends, those who are left stay where they were seen.
func (r *Round) Picture() Picture {
	scene, confirmed := r.ahead.Scene, r.Confirmed()
	if r.Ended && scene.Tick < confirmed.Tick { // it ended while this machine was away
		scene = confirmed.Scene
		clear(r.followers)
		r.larder.restart(confirmed)
	}
	p := Picture{Scene: &scene, Fraction: r.fraction(), Events: r.events}
	foreseen := scene.Snakes
	scene.Snakes, r.events = nil, nil
	for i, snake := range confirmed.Snakes {
		glide := 1.0
		if snake.Outcome == game.Playing {
			snake, glide = r.followers[i].pose(foreseen[i])
		}
		next, latest := r.timeline.Waiting(i)
		if r.Spec.Players[i].Remote { // it is shown as it was a moment ago, when that turn may not have been next
			next = entities.None
		}
		scene.Snakes, p.Glides = append(scene.Snakes, snake), append(p.Glides, glide)
		p.Gaze, p.Turning = append(p.Gaze, cmp.Or(latest, snake.Aim)), append(p.Turning, next)
	}
	r.larder.restock(&scene)
	return p
}
