package play

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
)

const (
	// With nothing moving, the loop wakes this often to look for a signal.
	idleWait = 500 * time.Millisecond
	// A frame stops running ticks after this long, so that keys still get through.
	tickBudget = 12 * time.Millisecond
)

// session is the rounds played between opening a front end and leaving it.
type session struct {
	front FrontEnd
	host  Host
	prefs Preferences
	now   func() time.Time

	opened time.Time
	choice Choice
	tally  [2]int // rounds won by each of two players
	take   int    // counts the rounds begun and the seeks, for Frame.Take
	done   bool

	watchSpeed int // an index of watchSpeeds
	showPath   bool

	roundState

	shown     Frame
	drawnAt   time.Time
	nextFrame time.Time
	animating bool
}

// roundState is all that starts afresh with each round.
type roundState struct {
	round  *Round
	pilots []game.Pilot
	turns  []*Turns // for each snake, nil unless a person steers it
	phase  Phase
	clock  clock
	events []game.Event // since the last frame

	foodShown   *entities.Food
	foodShownAt time.Time

	result     Result
	deafUntil  time.Time // keys are ignored until then, once the game is over
	resultAt   time.Time // when the result appears
	focus      int       // the result's chosen button
	complaint  string    // why the last request failed
	preparedAt time.Time
	startAt    time.Time // when one player's wait for the other ends; zero if nobody waits
}

// Run plays from the first round until the player leaves. Interrupts brings
// Close or Shelve from outside the front end, as from signals.
func Run(front FrontEnd, host Host, first *Round, prefs Preferences, interrupts <-chan Action) {
	s := newSession(front, host, first, prefs, time.Now)
	for !s.done {
		select {
		case action := <-interrupts:
			s.handle(Input{Action: action})
		default:
			s.cycle()
		}
	}
}

func newSession(front FrontEnd, host Host, first *Round, prefs Preferences, now func() time.Time) *session {
	s := &session{front: front, host: host, prefs: prefs, now: now, opened: now(), watchSpeed: normalWatchSpeed}
	s.begin(first)
	return s
}

func (s *session) begin(round *Round) {
	s.take++
	s.choice = Choice{Mode: round.World.Rules.Mode, Speed: round.World.Rules.Speed}
	s.roundState = roundState{round: round, turns: make([]*Turns, len(round.Pilots)), preparedAt: s.now()}
	for i, pilot := range round.Pilots {
		if pilot == nil {
			s.turns[i] = &Turns{anyKeyMoves: round.Classic}
			pilot = s.turns[i]
		}
		s.pilots = append(s.pilots, pilot)
	}
	switch {
	case round.World.Tick > 0:
		s.phase = Paused
	case s.watching():
		s.run()
	}
}

// cycle is one turn of the loop: draw, wait, take input, play the ticks owed.
func (s *session) cycle() {
	s.draw(s.now())
	inputs := s.front.Poll(s.untilNextFrame())
	if s.phase == Running && s.clock.slept(s.now()) {
		s.handle(Input{Action: Hold})
	}
	for _, input := range inputs {
		s.handle(input)
	}
	if s.phase == Ready {
		s.startIfDue()
	}
	if s.phase == Running && !s.done {
		s.playOwedTicks()
	}
}

func (s *session) draw(now time.Time) {
	if s.slides() && s.shown.Slides && now.Sub(s.drawnAt) < steadyPeriod {
		return
	}
	s.animating = s.front.Draw(s.frame(now))
	s.drawnAt, s.events = now, s.events[:0]
}

// untilNextFrame keeps frames on an even beat, however long each took to draw.
func (s *session) untilNextFrame() time.Duration {
	now := s.now()
	if s.phase != Running && !s.animating && now.After(s.resultAt) {
		return idleWait
	}
	if !now.Before(s.nextFrame) {
		s.nextFrame = s.nextFrame.Add(s.front.FramePeriod())
		if s.nextFrame.Before(now) {
			s.nextFrame = now
		}
	}
	return s.nextFrame.Sub(now)
}

func (s *session) playOwedTicks() {
	start := s.now()
	rate := float64(s.round.World.Rules.TickRate()) * watchSpeeds[s.watchSpeed]
	ordinary := int(longestGap.Seconds() * game.TicksPerSecond)
	for i := range s.clock.advance(start, rate) {
		if s.phase != Running || i >= ordinary && s.now().Sub(start) > tickBudget {
			return
		}
		s.tick()
	}
}

func (s *session) tick() {
	world := s.round.World
	if !s.ended() {
		events := world.Step(s.pilots...)
		if s.round.Record != nil && len(events) > 0 {
			s.round.Record(world.Tick, events)
		}
		if s.slides() {
			s.events = s.events[:0] // only a last tick's ending is worth showing
		}
		s.events = append(s.events, events...)
	}
	if s.ended() {
		s.end()
	}
}

func (s *session) ended() bool {
	film := s.round.Film
	return s.round.World.Over() || film != nil && s.round.World.Tick >= film.Ticks
}

func (s *session) run() {
	s.phase, s.complaint = Running, ""
	s.clock.restart(s.now())
}

// watching reports whether nobody at the keys steers a snake.
func (s *session) watching() bool {
	for _, turns := range s.turns {
		if turns != nil {
			return false
		}
	}
	return true
}
