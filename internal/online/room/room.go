// Package room is one room as the server runs it: who is in it, and the match that they play.
// It decides everything, and has no goroutine, clock or socket of its own, so a test can run it in made-up time.
package room

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"snakegame/internal/online/protocol"
)

const (
	// Beat is how often a room must Advance.
	Beat = 3 * protocol.Tick
	// IdleTime closes a room in which nobody has done anything.
	IdleTime = 30 * time.Minute
	// After so many in a row the lobby is sent only once a second, so that a restless member cannot flood the others.
	lobbyBurst = 40
	// Checking settings takes milliseconds, so a room takes the host's latest only this often.
	settingsPeriod = 250 * time.Millisecond
	// So does beginning a round, so a host who starts and ends matches gets one only this often.
	roundPeriod = time.Second
)

// Peer is one connection. Neither method may block.
type Peer interface {
	// Send may be given the same bytes as other peers, and must not change them.
	Send(message []byte)
	// Close ends the connection, after what has been sent.
	Close()
}

// Options are what a room takes from outside.
type Options struct {
	Code     string
	Settings protocol.Settings // which have been checked
	Seed     func() uint64     // of each round
	Budget   Budget
}

// Room is used from one goroutine at a time. Every time that it is given counts from its opening.
type Room struct {
	Options
	members []*member // in the order in which they came
	people  []*person // likewise
	host    *member
	locked  bool
	closing bool
	closed  bool

	proposed *protocol.Settings // by the host, and not yet checked
	checkAt  time.Duration

	beginAt time.Duration // the earliest time for another round
	series  *series       // nil in the lobby
	round   *round        // the latest, or nil

	lastMember  int
	usedAt      time.Duration
	playedAt    time.Duration // when a round last ran
	changed     bool          // the lobby, since it was last sent
	lobbies     *rate.Limiter
	toldPlaying bool // as the last lobby had it
}

// New returns an empty room. It closes at its first Advance unless somebody has joined.
func New(o Options) *Room { return &Room{Options: o, lobbies: rate.NewLimiter(1, lobbyBurst)} }

// Closed reports whether the room has ended, and can be forgotten.
func (r *Room) Closed() bool { return r.closed }

// Players returns how many people have a seat.
func (r *Room) Players() int { return len(r.people) }

// Drain lets the round that is running end, and then closes the room.
func (r *Room) Drain() { r.closing, r.changed = true, true }

// Close sends everyone away.
func (r *Room) Close(why protocol.Refusal) {
	for _, m := range slices.Clone(r.members) {
		r.dismiss(m, why)
	}
	r.closed = true
}

// Handle acts on a request of a peer that has joined. It passes over what that peer may not ask.
func (r *Room) Handle(peer Peer, request protocol.Request, now time.Duration) {
	m := r.memberAt(peer)
	if m == nil {
		return
	}
	m.heardAt = now
	if ping := request.Ping; ping != nil {
		m.roundTrip = ping.RoundTrip.Duration()
		m.send(protocol.Update{Pong: &protocol.Pong{Sent: ping.Sent, Room: protocol.MillisOf(now)}})
	}
	if request.Turns != nil && r.round != nil && request.Round == r.round.Number {
		r.usedAt = now
		r.round.take(m, request.Turns, now)
	}
	if request.Sit != nil {
		r.seat(m, *request.Sit)
	}
	if m == r.host {
		r.obey(request, now)
	}
	if request.Leave {
		r.dismiss(m, "")
	}
}

// obey acts on what only the host may ask.
func (r *Room) obey(request protocol.Request, now time.Duration) {
	if request.Settings != nil && r.series == nil {
		r.proposed = request.Settings
	}
	if request.Lock != nil && *request.Lock != r.locked {
		r.locked, r.changed = *request.Lock, true
	}
	if request.Remove == protocol.AllWatchers {
		for _, m := range slices.DeleteFunc(r.watchers(), func(m *member) bool { return m == r.host }) {
			r.dismiss(m, protocol.Removed)
		}
	}
	if request.Stop && r.round.running() {
		r.round.calledOff = true
	} else if request.Stop && r.series != nil {
		r.series, r.changed = nil, true
	}
	if unwanted := r.find(func(m *member) bool { return m.id == request.Remove && m != r.host }); unwanted != nil {
		r.dismiss(unwanted, protocol.Removed)
	}
	if request.Start && r.series == nil && len(r.people) > 0 {
		r.usedAt, r.changed = now, true
		r.series = newSeries(r.people, now)
		for _, m := range r.members {
			m.former = nil // with their wins in the last match
		}
	}
}

// Advance lets the time pass, and sends what has changed.
func (r *Room) Advance(now time.Duration) {
	r.checkMembers(now)
	r.checkSettings(now)
	if r.round.running() {
		r.playedAt = now
		if frame, due := r.round.advance(now); due {
			r.broadcast(protocol.Update{Frame: frame})
		}
		if !r.round.running() && !r.series.count(r.round, now) {
			r.series, r.changed = nil, true
		}
	}
	if r.changed && r.series == nil {
		r.dressAfresh()
	}
	var update protocol.Update
	switch {
	case r.round.running() && len(r.members) > 0:
	case r.closing && r.round != nil && now < r.playedAt+Interval: // for its result to be seen
	case r.closing:
		r.Close(protocol.Stopped)
	case len(r.members) == 0 || now-r.usedAt > IdleTime:
		r.Close(protocol.Idle)
	case r.series != nil && now >= max(r.series.nextAt, r.beginAt) && r.proposed == nil:
		if r.beginAt = now + roundPeriod; r.beginRound(now) {
			update = r.round.soFar()
		} else {
			r.series, r.changed = nil, true
		}
	}
	if playing := r.series != nil; r.changed && (playing != r.toldPlaying || r.lobbies.AllowN(time.Time{}.Add(now), 1)) {
		update.Lobby, r.changed, r.toldPlaying = r.lobby(), false, playing
	}
	if update.Lobby != nil || update.Round != nil {
		r.broadcast(update)
	}
}

func (r *Room) checkSettings(now time.Duration) {
	if r.proposed == nil || now < r.checkAt {
		return
	}
	if r.proposed.Check() == nil {
		r.Settings, r.usedAt, r.changed = *r.proposed, now, true
	}
	r.proposed, r.checkAt = nil, now+settingsPeriod
}

// beginRound seats whoever is there now, and reports whether they can play.
func (r *Room) beginRound(now time.Duration) bool {
	people := callUp(r.people)
	next := protocol.Round{Number: 1, Settings: r.Settings, People: announce(people), Seed: r.Seed(), Start: protocol.MillisOf(now + Countdown)}
	if r.round != nil {
		next.Number = r.round.Number + 1
	}
	next.Wins, next.Draws = r.series.tally(people, r.Settings.Snakes)
	begun, err := newRound(next, people, r.Budget)
	if err == nil {
		r.round = begun
	}
	return err == nil
}

func (r *Room) lobby() *protocol.Lobby {
	l := &protocol.Lobby{Locked: r.locked, Playing: r.series != nil, Closing: r.closing, Settings: r.Settings, Watchers: len(slices.DeleteFunc(r.watchers(), (*member).disconnected))}
	if r.host != nil {
		l.Host = r.host.id
	}
	l.People = announce(r.people)
	return l
}

func (r *Room) broadcast(update protocol.Update) {
	message := protocol.Encode(update)
	for _, m := range r.members {
		if m.peer != nil {
			m.peer.Send(message)
		}
	}
}
