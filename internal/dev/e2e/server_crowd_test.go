//go:build linux

package e2e

import (
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/socket"
)

const (
	crowdStep                 = 100 * time.Millisecond
	crowdRooms, crowdMachines = 3, 5 // in each room
)

// crowd is real clients that come to a server, play, lose their links, return and go.
type crowd struct {
	*rand.Rand
	t      *testing.T
	server string
	rooms  [crowdRooms][]*visitor
	counts map[string]int
}

// every is true about once in a period.
func (c *crowd) every(period time.Duration) bool { return c.IntN(int(period/crowdStep)) == 0 }

func (c *crowd) step() {
	for i, visitors := range c.rooms {
		closing := c.every(2 * time.Minute)
		visitors = slices.DeleteFunc(visitors, func(v *visitor) bool { return !c.stays(v, closing || c.every(time.Minute)) })
		switch {
		case len(visitors) == 0 && c.every(2*time.Second):
			visitors = append(visitors, c.arrive("", protocol.Hello{People: c.people(1), Settings: c.settings()}))
		case len(visitors) > 0 && len(visitors) < crowdMachines && visitors[0].Code != "" && c.every(6*time.Second):
			visitors = append(visitors, c.arrive(visitors[0].Code, protocol.Hello{People: c.people(0)}))
		}
		c.rooms[i] = visitors
	}
}

func (c *crowd) disperse() {
	for _, v := range slices.Concat(c.rooms[:]...) {
		c.stays(v, true)
	}
}

func (c *crowd) people(least int) (people []protocol.Guest) {
	for range least + c.IntN(3-least) {
		people = append(people, protocol.Guest{Name: []string{"", "Ann", "小明", "Ярослав"}[c.IntN(4)]})
	}
	return people
}

func (c *crowd) settings() *protocol.Settings {
	for {
		setup := match.NewSetup().WithPreset(preset.Names()[c.IntN(len(preset.Names()))])
		setup.Bots, setup.BotLevel, setup.Rounds = c.IntN(4), ai.BotLevels()[c.IntN(2)], 1+c.IntN(3)
		if settings, err := protocol.SettingsOf(setup); err == nil {
			return &settings
		}
	}
}

// visitor is one machine.
type visitor struct {
	*client.Session
	link    *link
	dropped bool // and has yet to hear from the room again
	ended   int  // the last round whose end it saw
	faulted bool
}

func (c *crowd) arrive(code string, hello protocol.Hello) *visitor {
	v := &visitor{link: newLink(c.t, strings.Trim(strings.TrimPrefix(c.server, "http:"), "/"))}
	dial := func(address string) client.Socket { return &watchedSocket{Socket: socket.Dial(address), visitor: v} }
	v.Session = client.NewSession(dial, protocol.Address{Server: "http://" + v.link.Addr().String() + "/", Code: code}, hello)
	v.NewPilot = func(seat int, seed uint64) game.Pilot {
		pilot, _ := ai.NewBot("easy", seed, seat)
		return pilot
	}
	switch {
	case code == "":
		c.counts["rooms"]++
	case hello.People == nil:
		c.counts["watchers"]++
	default:
		c.counts["players"]++
	}
	return v
}

// stays gives a visitor one step, and reports whether they are still there.
func (c *crowd) stays(v *visitor, goes bool) bool {
	if v.Update(time.Now()); v.faulted && v.Refusal == "" {
		c.t.Errorf("a client has disagreed with the room, in %+v", v.Lobby)
	}
	switch {
	case v.Refusal != "":
		if c.counts["refused: "+string(v.Refusal)]++; v.Refusal == protocol.BadRequest || v.Refusal == protocol.Unreachable {
			c.t.Error(v.Refusal)
		}
	case goes && c.IntN(8) == 0:
		c.counts["gone without a goodbye"]++
		v.link.cut(c.IntN(2) == 0)
	case goes:
		c.counts["goodbyes"]++
		v.Send(protocol.Request{Leave: true})
	default:
		c.act(v)
		return true
	}
	v.Close()
	_ = v.link.Close() // its connections end by themselves
	return false
}

func (c *crowd) act(v *visitor) {
	if v.dropped = v.dropped || v.Lobby != nil && !v.Connected(); !v.Connected() {
		return
	} else if v.dropped {
		c.counts["returns"]++
		v.dropped = false
	}
	if r := v.Round; r != nil && r.Ended && r.Number > v.ended {
		if v.ended = r.Number; v.IsHost() {
			c.counts["rounds"]++
		}
		c.counts["ends agreed on"]++
	}
	switch {
	case c.every(time.Minute):
		c.counts["resets"]++
		v.link.cut(true)
	case c.every(time.Minute):
		c.counts["stalls"]++
		v.link.cut(false)
	case c.every(time.Minute):
		v.Send(protocol.Request{Sit: new(append([]protocol.Guest{}, c.people(0)...))})
	case !v.IsHost():
	case c.every(3 * time.Second):
		v.Send(protocol.Request{Settings: c.settings(), Start: true})
	case c.every(time.Minute):
		v.Send(protocol.Request{Stop: true})
	case c.every(time.Minute):
		v.Send(protocol.Request{Lock: new(c.IntN(4) == 0), Remove: c.IntN(10) - 1})
	}
}

// watchedSocket notices a session that hangs up on what it was sent, as it does when it disagrees.
type watchedSocket struct {
	client.Socket
	visitor *visitor
	heard   bool // at the last Poll
}

func (s *watchedSocket) Poll() ([]client.Arrival, client.SocketState) {
	arrivals, state := s.Socket.Poll()
	s.heard = len(arrivals) > 0 && state == client.Open
	return arrivals, state
}

func (s *watchedSocket) Close() {
	s.visitor.faulted = s.heard
	s.Socket.Close()
}

// link carries a machine's connections to the server, and can break them.
type link struct {
	net.Listener
	made chan [2]*net.TCPConn // the ends of each connection, at the machine and at the server
}

func newLink(t *testing.T, server string) *link {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(t, err)
	l := &link{listener, make(chan [2]*net.TCPConn, 100)}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", server)
			if err != nil {
				_ = near.Close() // which the machine reports
				continue
			}
			l.made <- [2]*net.TCPConn{near.(*net.TCPConn), far.(*net.TCPConn)}
			go func() { _, _ = io.Copy(far, near) }()
			go func() {
				_, _ = io.Copy(near, far)
				_, _ = io.Copy(io.Discard, far) // so that it is the server that hangs up on a silent machine
				_, _ = near.Close(), far.Close()
			}()
		}
	}()
	return l
}

// cut ends the machine's connections. The server gets a reset, or else hears nothing more.
func (l *link) cut(reset bool) {
	for len(l.made) > 0 {
		ends := <-l.made
		if _ = ends[0].Close(); reset {
			_, _ = ends[1].SetLinger(0), ends[1].Close()
		}
	}
}
