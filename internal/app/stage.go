package app

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

// An update stops running ticks after this long, so that keys still get through.
const tickBudget = 12 * time.Millisecond

// stage plays a world in real time, for whichever screen shows it.
type stage struct {
	app    *App
	world  *game.World
	pilots []game.Pilot
	turns  []*input.Turns // for each snake, nil unless a person steers it

	record    func(tick int, events []game.Event) // is given every tick that has events; may be nil
	ghost     *ghost                              // may be nil
	bots      int
	firstTick int
	settled   func() bool // ends a round that is being skipped; nil until then
	lastTick  int         // where a replay stops, or -1
	speed     float64     // in multiples of real time

	phase      view.Phase
	clock      clock
	events     []game.Event // since the last view
	limit      flashLimit
	rotation   *view.Rotation // nil unless the board is shown turned
	generation int
}

// newStage seats a person wherever a pilot is nil. A world that has begun starts paused.
func (a *App) newStage(world *game.World, pilots []game.Pilot) *stage {
	s := &stage{app: a, world: world, turns: make([]*input.Turns, len(pilots)), firstTick: world.Tick, lastTick: -1, speed: 1, generation: a.nextGeneration()}
	for i, pilot := range pilots {
		if pilot == nil {
			s.turns[i] = &input.Turns{}
			pilot = s.turns[i]
		}
		s.pilots = append(s.pilots, pilot)
	}
	if world.Tick > 0 {
		s.phase = view.Paused
	}
	return s
}

func (s *stage) run() {
	s.phase = view.Running
	s.clock.restart(s.app.now)
}

func (s *stage) pause() {
	if s.phase == view.Running {
		s.phase = view.Paused
	}
}

// skip ends a round of computers as soon as one of them is the longest. Until then it runs flat out.
func (s *stage) skip(spec match.Spec) {
	const skippingSpeed = 64
	s.settled = func() bool {
		_, won := spec.RoundWinner(&s.world.Scene)
		return won
	}
	s.speed = skippingSpeed
	s.run()
}

func (s *stage) togglePause() {
	if s.phase == view.Paused {
		s.run()
	} else {
		s.pause()
	}
}

// play runs the ticks that have come due.
func (s *stage) play() {
	if s.phase != view.Running {
		return
	}
	began := s.app.stopwatch()
	ordinary := int(longestGap.Seconds() * game.TicksPerSecond)
	for i := range s.clock.advance(s.app.now, float64(s.world.Rules.TickRate())*s.speed) {
		if s.phase != view.Running || s.awaitsGuest() || i >= ordinary && s.app.stopwatch().Sub(began) > tickBudget {
			return
		}
		s.tick()
	}
}

func (s *stage) tick() {
	if !s.ended() {
		events := s.world.Step(s.pilots...)
		if s.record != nil && len(events) > 0 {
			s.record(s.world.Tick, events)
		}
		s.forgetStaleTurns(events)
		if s.ghost != nil {
			s.ghost.watch(&s.world.Scene)
		}
		s.limit.watch(&s.world.Scene, s.app.now)
		if s.stepwise() {
			s.events = s.events[:0] // only a last tick's ending is worth showing
		}
		s.events = append(s.events, events...)
	}
	if s.ended() {
		s.phase = view.Over
	}
}

// forgetStaleTurns drops the turns that were meant for a head that has just become the tail.
func (s *stage) forgetStaleTurns(events []game.Event) {
	for _, event := range events {
		if turns := s.turns[event.Snake]; event.Kind == game.Reversed && turns != nil && !s.keysAreMoves() {
			turns.Clear()
		}
	}
}

func (s *stage) ended() bool {
	return s.world.Over() || s.lastTick >= 0 && s.world.Tick >= s.lastTick || s.settled != nil && s.settled()
}

// steer queues a person's turn, as they see it.
func (s *stage) steer(person int, direction entities.Direction) {
	if s.world.Snakes[person].Gone() {
		return
	}
	if s.phase != view.Running && !s.keysAreMoves() {
		s.turns[person].Clear() // whoever waits may think again
	}
	s.turns[person].Press(&s.world.Scene, person, s.meant(direction))
}

func (s *stage) keysAreMoves() bool {
	return s.turns[0] != nil && s.turns[0].KeysAreMoves(&s.world.Scene)
}

// makeTypedMoves makes the moves that were typed ahead of leaving.
func (s *stage) makeTypedMoves() {
	for s.phase == view.Running && s.turns[0] != nil && s.turns[0].Prompts(&s.world.Scene) {
		s.tick()
	}
}

// board returns the game as it is to be shown, and hands over the events since it was last asked.
func (s *stage) board() *view.Board {
	b := &view.Board{Scene: &s.world.Scene, Phase: s.phase, Generation: s.generation, Fraction: s.clock.owed, Events: s.events}
	s.events = s.events[:0]
	for i, snake := range s.world.Snakes {
		seat := view.Seat{Look: view.Look(i), Local: i < s.world.Rules.Players-s.bots}
		if i == s.world.Rules.Players {
			seat.Look = view.RivalLook
		}
		b.Seats = append(b.Seats, seat)
		gaze := snake.Aim
		if s.turns[i] != nil && s.turns[i].Latest() != entities.None {
			gaze = s.turns[i].Latest()
		}
		b.Gaze = append(b.Gaze, gaze)
	}
	if s.ghost != nil && !s.stepwise() {
		b.Ghost = s.ghost.at(s.world.Tick)
	}
	return s.steadied(b)
}
