package room

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/rollback"
)

const (
	// Countdown comes before each round.
	Countdown = 3 * time.Second
	// RoundTime ends a round that nobody wins.
	RoundTime = 10 * time.Minute
	// TurnsPerSecond is the most that one person may make.
	TurnsPerSecond = 20
)

// These are in ticks.
const (
	// A tick is confirmed this long after its time, and until then a turn for it is taken.
	confirmDelay = 24
	// A turn may be this late for nothing. Any more is drawn from a credit, or a slow link would be a way to see the future.
	freeLateness, latenessCredit, creditPerSecond = 6, 30, 3
	// A client runs ahead of the room by half its round trip, which is at most this.
	mostEarly = game.TicksPerSecond

	framePeriod, digestPeriod = 6, game.TicksPerSecond
	// Bots play on for so long once the last person is out, or for the longer time while none of them leads.
	encore, longestEncore = 3 * game.TicksPerSecond, 10 * game.TicksPerSecond
	// Stand-ins play on for so long with nobody else, in case their people come back.
	standInsAlone = 20 * game.TicksPerSecond
)

// round is one round, from its countdown on.
type round struct {
	protocol.Round
	spec     match.Spec
	people   []*person
	timeline *rollback.Timeline
	bots     *bots

	log       []rollback.Turn
	sent      int // of the log
	sentTick  int // the confirmed tick of the last frame
	outAt     int // the tick at which the last person was out, or 0
	playedAt  int // the last tick at which a person steered a living snake
	calledOff bool
	ended     bool
}

func newPerson(m *member) *person {
	return &person{member: m, turns: rate.NewLimiter(TurnsPerSecond, TurnsPerSecond), lateness: rate.NewLimiter(creditPerSecond, latenessCredit)}
}

// newRound gives every snake a safe first turn, which its player may change during the countdown.
func newRound(announced protocol.Round, people []*person, budget Budget) (*round, error) {
	spec, err := announced.Spec(0)
	if err != nil {
		return nil, err
	}
	world, err := game.New(spec.Rules, spec.Seed)
	if err != nil {
		return nil, err
	}
	r := &round{Round: announced, spec: spec, people: people, timeline: rollback.New(world), bots: newBots(spec, budget)}
	for seat := range spec.Players {
		r.accept(rollback.Turn{Seat: seat, Direction: cmp.Or(r.bots.standIn(seat).Steer(&world.Scene, seat), entities.Up)})
	}
	r.sent = len(r.log)
	return r, nil
}

func (r *round) running() bool { return r != nil && !r.ended }

func (r *round) seats(m *member) bool {
	return slices.ContainsFunc(r.people, func(p *person) bool { return p.member == m })
}

// tickAt is negative during the countdown.
func (r *round) tickAt(now time.Duration) int { return int((now - r.Start.Duration()) / protocol.Tick) }

// take accepts a member's turns for their own snakes. One that is too late or too early is moved to the nearest tick that is allowed.
func (r *round) take(m *member, turns []rollback.Turn, now time.Duration) {
	present, at := r.tickAt(now), time.Time{}.Add(now)
	for _, turn := range turns {
		if r.ended || turn.Seat >= len(r.people) || r.people[turn.Seat].member != m || !r.people[turn.Seat].turns.AllowN(at, 1) {
			continue
		}
		credit := r.people[turn.Seat].lateness
		earliest := max(r.timeline.Confirmed().Tick, present-freeLateness-int(credit.TokensAt(at)))
		turn.Tick = max(earliest, min(turn.Tick, present+mostEarly))
		credit.AllowN(at, max(0, present-freeLateness-turn.Tick))
		r.accept(turn)
	}
}

func (r *round) accept(turn rollback.Turn) {
	r.timeline.Add(turn)
	r.log = append(r.log, turn)
}

// advance returns the frame to send, if one is due.
func (r *round) advance(now time.Duration) (frame protocol.Frame, due bool) {
	present := r.tickAt(now)
	for _, turn := range r.bots.play(r.timeline, present, func(seat int) bool { return seat >= len(r.people) || !r.people[seat].present() }) {
		r.accept(turn)
	}
	r.timeline.Confirm(present-confirmDelay, nil)
	world := r.timeline.Confirmed()
	if r.ended = r.decided(&world.Scene); !r.ended && r.sent == len(r.log) && world.Tick < r.sentTick+framePeriod {
		return frame, false
	}
	frame = protocol.Frame{Turns: r.log[r.sent:], Confirmed: world.Tick, End: r.ended}
	if r.ended || world.Tick/digestPeriod > r.sentTick/digestPeriod {
		frame.Digest = world.Digest()
	}
	r.sent, r.sentTick = len(r.log), world.Tick
	return frame, true
}

func (r *round) decided(scene *game.Scene) bool {
	for seat, p := range r.people {
		if p.present() && !scene.Snakes[seat].Gone() {
			r.playedAt = scene.Tick
		}
	}
	if r.calledOff || scene.Tick >= r.playedAt+standInsAlone {
		return true
	}
	if r.outAt == 0 && r.spec.Skippable(scene) {
		r.outAt = scene.Tick
	}
	if r.outAt > 0 && scene.Tick >= r.outAt+encore {
		_, won := r.spec.RoundWinner(scene)
		return won || scene.Over() || scene.Tick >= r.outAt+longestEncore
	}
	return scene.Over() || scene.Tick >= int(RoundTime/protocol.Tick)
}

// soFar returns the round as far as everyone has been told of it, since the rest comes with the next frame.
func (r *round) soFar() protocol.Update {
	return protocol.Update{Round: &r.Round, Frame: protocol.Frame{Turns: r.log[:r.sent], Confirmed: r.sentTick, End: r.ended}}
}
