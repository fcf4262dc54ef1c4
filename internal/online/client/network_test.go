package client

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/room"
)

// quality is how good a link is. A lost packet is sent again after TCP's least timeout and a round trip, and holds up all behind it.
type quality struct {
	roundTrip, jitter time.Duration
	loss              float64
}

var (
	perfectLink = quality{}
	usualLink   = quality{150 * time.Millisecond, 20 * time.Millisecond, 0.01}
)

// wire carries messages one way, in order.
type wire struct {
	arrivals []time.Duration
	messages [][]byte
}

func (w *wire) put(message []byte, now time.Duration, q quality, chance *rand.Rand) {
	at := now + q.roundTrip/2 + time.Duration((2*chance.Float64()-1)*float64(q.jitter))
	if chance.Float64() < q.loss {
		at += 200*time.Millisecond + q.roundTrip
	}
	if len(w.arrivals) > 0 {
		at = max(at, w.arrivals[len(w.arrivals)-1])
	}
	w.arrivals, w.messages = append(w.arrivals, at), append(w.messages, message)
}

func (w *wire) take(now time.Duration, receive func(message []byte, at time.Duration)) {
	for len(w.arrivals) > 0 && w.arrivals[0] <= now {
		message, at := w.messages[0], w.arrivals[0]
		w.arrivals, w.messages = w.arrivals[1:], w.messages[1:]
		receive(message, at)
	}
}

// connection is a room's peer at one end, and a machine's socket at the other.
type connection struct {
	machine  *machine
	up, down wire
}

func (c *connection) Send(message []byte) {
	m := c.machine
	m.downloaded += len(message)
	c.down.put(message, m.net.now, m.quality, m.net.chance)
}

func (*connection) Close() {}

// machine is a client with a clock of its own, and a player who presses a key at some moment of each move.
type machine struct {
	*Client
	net        *network
	quality    quality
	connection *connection // nil while the link is down
	epoch      time.Duration

	player     game.Pilot
	decided    int     // the move after which the player last chose
	decideAt   float64 // how far through a move they next will
	presses    []press
	downloaded int
	faults     int
	picture    Picture
	onUpdate   func(protocol.Update) // may be nil
}

// press is a turn as its player saw it.
type press struct {
	round, tick, seat int
	at                entities.Point
	direction         entities.Direction
}

// network is one room and its machines, in made-up time.
type network struct {
	t        testing.TB
	room     *room.Room
	machines []*machine
	chance   *rand.Rand
	now      time.Duration
	frames   int
	tamper   func(m *machine, request *protocol.Request) // changes what the room is sent; may be nil
	onFrame  func(m *machine)                            // may be nil
}

func settingsOf(t testing.TB, presetName string, change func(*match.Setup)) protocol.Settings {
	setup := match.NewSetup().WithPreset(presetName)
	if setup.Rounds = 1; change != nil {
		change(&setup)
	}
	settings, err := protocol.SettingsOf(setup)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func newNetwork(t testing.TB, seed uint64, settings protocol.Settings) *network {
	chance := rand.New(rand.NewPCG(seed, 0))
	return &network{t: t, chance: chance, room: room.New(room.Options{Code: "BBBBBBBBB", Settings: settings, Seed: chance.Uint64, Budget: room.Unlimited})}
}

// add connects a machine with some people, and waits for the room's answer.
func (n *network) add(q quality, names ...string) *machine {
	var people []protocol.Guest
	for _, name := range names {
		people = append(people, protocol.Guest{Name: name, Look: look.Diamond})
	}
	m := &machine{Client: New(protocol.Hello{People: people}), net: n, quality: q, epoch: time.Duration(n.chance.IntN(1000)) * time.Second}
	m.player, _ = ai.NewBot("normal", n.chance.Uint64(), 0)
	n.machines = append(n.machines, m)
	m.connect()
	n.until("an answer", func() bool { return m.Lobby != nil || m.Refusal != "" })
	return m
}

func (m *machine) connect() {
	m.connection = &connection{machine: m}
	m.Greet(m.net.now + m.epoch)
}

// cut loses all that is under way. The room may or may not notice.
func (m *machine) cut(noticed bool) {
	if noticed {
		m.net.room.Drop(m.connection)
	}
	m.connection = nil
}

func (n *network) frame() {
	n.now, n.frames = n.now+protocol.Tick, n.frames+1
	heard := false
	for _, m := range n.machines {
		if c := m.connection; c != nil {
			c.up.take(n.now, func(message []byte, at time.Duration) { n.deliver(c, message, at) })
		}
		heard = heard || m.Lobby != nil
	}
	if n.frames%int(room.Beat/protocol.Tick) == 0 && (heard || n.room.Players() > 0) {
		n.room.Advance(n.now)
	}
	for _, m := range n.machines {
		m.frame()
	}
}

func (n *network) deliver(c *connection, message []byte, at time.Duration) {
	request, err := protocol.ParseRequest(message)
	if err != nil {
		n.t.Fatal(err)
	}
	if n.tamper != nil {
		n.tamper(c.machine, &request)
	}
	if request.Hello == nil {
		n.room.Handle(c, request, at)
	} else if refusal := n.room.Join(c, request, at); refusal != "" {
		c.Send(protocol.Encode(protocol.Update{Refusal: refusal}))
	}
}

func (m *machine) frame() {
	n, c := m.net, m.connection
	if c != nil {
		c.down.take(n.now, func(message []byte, at time.Duration) {
			if m.onUpdate != nil {
				update, _ := protocol.ParseUpdate(message)
				m.onUpdate(update)
			}
			if err := m.Receive(message, at+m.epoch); err != nil {
				m.faults++
				n.t.Error(err)
			}
		})
	}
	if m.Advance(n.now + m.epoch); m.Round != nil {
		if m.picture = m.Round.Picture(); n.onFrame != nil {
			n.onFrame(m)
		}
		m.play()
	}
	for _, message := range m.Outbox() {
		if c != nil {
			c.up.put(message, n.now, m.quality, n.chance)
		}
	}
}

// play steers the machine's first snake.
func (m *machine) play() {
	r := m.Round
	seat := slices.IndexFunc(r.People, func(p protocol.Person) bool { return p.Member == m.Member })
	if seat < 0 || m.player == nil || r.Ended || r.Countdown() > 0 {
		return
	}
	snake := r.ahead.Snakes[seat]
	if snake.Gone() || snake.Stalled() || snake.Moves == m.decided || r.ahead.Glide(seat, 1) < m.decideAt {
		return
	}
	m.decided, m.decideAt = snake.Moves, m.net.chance.Float64()
	before, _ := r.timeline.Waiting(seat)
	direction := m.player.Steer(&r.ahead.Scene, seat)
	m.Steer(seat, direction)
	if after, _ := r.timeline.Waiting(seat); before == entities.None && after != entities.None {
		m.presses = append(m.presses, press{r.Number, r.ahead.Tick, seat, snake.Head(), direction})
	}
}

func (n *network) wait(d time.Duration) {
	for range d / protocol.Tick {
		n.frame()
	}
}

func (n *network) until(what string, done func() bool) {
	n.t.Helper()
	for began := n.now; !done(); n.frame() {
		if n.now-began > room.RoundTime+time.Minute {
			n.t.Fatalf("still waiting for %s", what)
		}
	}
}

// start has the host begin a match, and waits until its snakes move.
func (n *network) start() {
	n.t.Helper()
	host := n.machines[slices.IndexFunc(n.machines, (*machine).IsHost)]
	before := host.Round
	host.Ask(protocol.Request{Start: true})
	n.until("the round", func() bool { return host.Round != before && host.Round.Countdown() == 0 })
}

// finish waits until the round has ended for everyone whose link is up.
func (n *network) finish() {
	n.t.Helper()
	n.until("the end", func() bool {
		return !slices.ContainsFunc(n.machines, func(m *machine) bool {
			return m.connection != nil && m.Round != nil && m.Refusal == "" && !m.Round.Ended
		})
	})
}
