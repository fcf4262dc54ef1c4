package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/dev/roomtest"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

var roomAddress = protocol.Address{Server: roomtest.Address, Code: roomtest.Code}

// network is a server and some machines, which share a clock.
type network struct {
	t        *testing.T
	server   roomtest.Server
	machines []*machine
	time     time.Time
	period   time.Duration
}

// machine is a sitting on a network.
type machine struct {
	*rig
	net         *network
	link        *roomtest.Link
	kept, token string // as a page would keep them
	language    []byte // a .po file, or nil for English
	asleep      bool
	plays       bool // it steers well, by what it shows
	moves       int
}

func newNetwork(t *testing.T) *network {
	return &network{t: t, time: time.Unix(1e9, 0).UTC(), period: time.Second / 60}
}

// machine is at its home screen.
func (n *network) machine(name string) *machine {
	m := &machine{rig: newSitting(n.t, noFiles()), net: n, link: &roomtest.Link{Server: &n.server, RoundTrip: 40 * time.Millisecond}}
	m.time, m.profile.Setup.Names[0] = n.time, name
	m.online = Online{Dial: m.link.Dial, Server: roomtest.Address, Keep: func(link, token string) { m.kept, m.token = link, token }}
	m.Home()
	m.send()
	n.machines = append(n.machines, m)
	return m
}

// host opens a room after pressing some things in the Party lobby.
func (n *network) host(name string, choices ...string) *machine {
	m := n.machine(name)
	m.do(slices.Concat([]string{"Party"}, choices, []string{"Host online"})...)
	return m
}

// guest comes by the link.
func (n *network) guest(name string, visit Visit) *machine {
	m := n.machine(name)
	m.JoinRoom(roomAddress, visit)
	n.settle()
	return m
}

// do clicks, and gives the room time to answer each click.
func (m *machine) do(labels ...string) {
	m.t.Helper()
	for _, label := range labels {
		m.click(label)
		m.net.settle()
	}
}

func (n *network) settle() { n.wait(400 * time.Millisecond) }

func (n *network) wait(d time.Duration) {
	end := n.time.Add(d)
	n.until("the time to pass", func() bool { return !n.time.Before(end) })
}

func (n *network) until(what string, done func() bool) {
	n.t.Helper()
	for end := n.time.Add(15 * time.Minute); !done(); {
		if n.time = n.time.Add(n.period); n.time.After(end) {
			n.t.Fatalf("still waiting for %s", what)
		}
		locale.Use(n.machines[0].language) // the server runs in the host's game
		n.server.Advance(n.time)
		for _, m := range n.machines {
			if !m.asleep {
				m.time = n.time
				locale.Use(m.language)
				m.send(m.turn()...)
			}
		}
	}
}

func (m *machine) turn() []input.Input {
	if !m.plays || !m.shown.Running() || m.own().Gone() || m.own().Moves == m.moves {
		return nil
	}
	board := m.shown.Board
	pilot, _ := ai.NewBot("normal", 1, board.LocalSnake(0))
	m.moves = m.own().Moves
	if way := pilot.Steer(board.Scene, board.LocalSnake(0)); way != entities.None {
		return []input.Input{input.Steering(0, way)}
	}
	return nil
}

func (m *machine) own() *game.Contestant {
	return m.shown.Board.Scene.Snakes[m.shown.Board.LocalSnake(0)]
}

func (m *machine) untilRunning() {
	m.t.Helper()
	m.net.until("a round", func() bool { return m.shown.Running() })
}

// untilCard waits until a result has counted up.
func (m *machine) untilCard() {
	m.t.Helper()
	m.net.until("a result", func() bool { return m.shown.Status != nil && m.phase() == view.Over && !m.shown.Moving })
}

// seats returns the label and the note of each seat that is taken.
func (m *machine) seats() (seats string) {
	for _, item := range m.items() {
		if item.Kind == view.SeatTile && item.Taken {
			seats += item.Label + " (" + item.Note + ") "
		}
	}
	return strings.TrimSpace(seats)
}

func (m *machine) hint() string {
	if m.shown.Hint == nil {
		return ""
	}
	return m.shown.Hint.Label
}

func (m *machine) offers(label string) bool {
	return slices.ContainsFunc(m.items(), func(item view.Item) bool { return item.Label == label })
}

// duel is what to press for one round on a small board, with one bot unless a second person comes.
var duel = []string{"Game", "Game"}
