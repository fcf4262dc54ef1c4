// Package stage plays a world in real time, for whichever screen shows it.
package stage

import (
	"image"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/online/client"
	"snakegame/internal/view"
)

const (
	// An update stops running ticks after this long, so that keys still get through.
	tickBudget = 12 * time.Millisecond
	// EndingTime is how long a game's ending is shown before anything covers it.
	EndingTime = 900 * time.Millisecond
)

// Display is when and where stages are shown. Whoever owns it keeps it up to date.
type Display struct {
	Now         time.Time
	UsedAt      time.Time        // when the player last did anything
	Stopwatch   func() time.Time // measures work, and is never the game's time
	Room        image.Point      // the board that would fill the screen
	Touchscreen bool             // it is a phone's or a tablet's, so a board may be rotated to fill it
	Preferences *view.Preferences
}

// Stage is one game that is running, waiting or over.
type Stage struct {
	Spec   match.Spec
	World  *game.World
	Pilots []game.Pilot
	Turns  []*input.Turns // for each snake, nil unless a person steers it
	Phase  view.Phase

	Speed    float64                             // in multiples of real time
	Until    func() bool                         // ends it before the game is over; may be nil
	Record   func(tick int, events []game.Event) // is given every tick that has events; may be nil
	Ghost    *Ghost                              // may be nil
	ShowPath bool                                // of the first pilot

	display    *Display
	clock      clock
	events     []game.Event    // since the last view
	relayed    *client.Picture // nil unless the game is played in a room
	limit      flashLimit
	words      words
	rotation   *view.Rotation // nil unless the board is shown on its side
	generation int
	closed     bool
}

// New has a person steer wherever a pilot is nil. A world that has begun starts paused.
func New(display *Display, spec match.Spec, world *game.World, pilots []game.Pilot) *Stage {
	s := &Stage{
		Spec: spec, World: world, Pilots: slices.Clone(pilots), Turns: make([]*input.Turns, len(pilots)), Speed: 1,
		display: display, generation: view.NextGeneration(),
	}
	for i, pilot := range pilots {
		if pilot == nil {
			s.Turns[i] = &input.Turns{}
			s.Pilots[i] = s.Turns[i]
		}
	}
	if world.Tick > 0 {
		s.Phase = view.Paused
	}
	return s
}

// Now returns the time of the present frame.
func (s *Stage) Now() time.Time { return s.display.Now }

// Run starts or resumes the game.
func (s *Stage) Run() {
	s.Phase = view.Running
	s.clock.restart(s.Now())
}

// Pause stops a game that is running.
func (s *Stage) Pause() {
	if s.Phase == view.Running {
		s.Phase = view.Paused
	}
}

// Close tells any outside bots, once, that the game is over or abandoned.
func (s *Stage) Close() {
	if !s.closed {
		s.closed = true
		match.DismissOutsideBots(s.Pilots, &s.World.Scene)
	}
}

// Skippable reports whether the round goes on with no person left in it.
func (s *Stage) Skippable() bool { return s.Spec.Skippable(&s.World.Scene) }

// Skip ends a round of computers as soon as one of them is the longest. Until then it runs flat out.
func (s *Stage) Skip() {
	const skippingSpeed = 64
	s.Speed, s.Until = skippingSpeed, func() bool {
		_, won := s.Spec.RoundWinner(&s.World.Scene)
		return won
	}
	s.Run()
}

// Play runs the ticks that have come due.
func (s *Stage) Play() {
	if s.Phase != view.Running {
		return
	}
	began := s.display.Stopwatch()
	ordinary := int(longestGap.Seconds() * game.TicksPerSecond)
	for i := range s.clock.advance(s.Now(), float64(s.World.Rules.TickRate())*s.Speed) {
		if s.Phase != view.Running || i >= ordinary && s.display.Stopwatch().Sub(began) > tickBudget {
			return
		}
		if s.awaitsOutsideBot() {
			s.clock.holdTick()
			return
		}
		s.tick()
	}
}

// awaitsOutsideBot reports whether one has yet to answer for a move that the next tick would make. They all think at once.
func (s *Stage) awaitsOutsideBot() (awaits bool) {
	for i, pilot := range s.Pilots {
		if bot, ok := pilot.(interface{ Thinking(*game.Scene) bool }); ok && bot.Thinking(&s.World.Scene) {
			awaits = awaits || s.World.Glide(i, 1) == 1
		}
	}
	return awaits
}

func (s *Stage) tick() {
	if !s.ended() {
		events := s.World.Step(s.Pilots...)
		if s.Record != nil && len(events) > 0 {
			s.Record(s.World.Tick, events)
		}
		s.forgetStaleTurns(events)
		if s.Ghost != nil {
			s.Ghost.watch(&s.World.Scene)
		}
		s.limit.watch(&s.World.Scene, s.Now())
		if s.stepwise() {
			s.events = s.events[:0] // only a last tick's ending is worth showing
		}
		s.events = append(s.events, events...)
	}
	if s.ended() {
		s.Phase = view.Over
	}
}

// forgetStaleTurns drops the turns that were meant for a head that has just become the tail.
func (s *Stage) forgetStaleTurns(events []game.Event) {
	for _, event := range events {
		if turns := s.Turns[event.Snake]; event.Kind == game.Reversed && turns != nil && !s.KeysAreMoves() {
			turns.Clear()
		}
	}
}

func (s *Stage) ended() bool { return s.World.Over() || s.Until != nil && s.Until() }

// Steer queues a person's turn, as they see it.
func (s *Stage) Steer(snake int, seen entities.Direction) {
	if s.World.Snakes[snake].Gone() {
		return
	}
	if s.Phase != view.Running && !s.KeysAreMoves() {
		s.Turns[snake].Clear() // whoever waits may think again
	}
	s.Turns[snake].Press(&s.World.Scene, snake, s.Meant(seen))
}

// Meant returns the direction in the game of one that is seen on the screen.
func (s *Stage) Meant(seen entities.Direction) entities.Direction {
	if s.suitsRotated() {
		return view.Unrotated(seen)
	}
	return seen
}

// KeysAreMoves reports whether each key makes a move of its own.
func (s *Stage) KeysAreMoves() bool {
	return s.Turns[0] != nil && s.Turns[0].KeysAreMoves(&s.World.Scene)
}

// MakeTypedMoves makes the moves that were typed ahead of leaving.
func (s *Stage) MakeTypedMoves() {
	for s.Phase == view.Running && s.Turns[0] != nil && s.Turns[0].Prompts(&s.World.Scene) {
		s.tick()
	}
}
