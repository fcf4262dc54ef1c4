// Package roomtest runs real rooms behind sockets in memory, in made-up time, for the tests of the screens.
package roomtest

import (
	"path"
	"slices"
	"time"

	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/room"
)

// Address is the server's, and Code is that of its only room.
const Address, Code = "https://snake.example.org/", "BKTRWMZHD"

// Server has one room at most.
type Server struct {
	Room    *room.Room       // nil until it is opened
	Refusal protocol.Refusal // if set, the answer to every Hello

	now, openedAt, beatAt time.Time
	seed                  uint64
	sockets               []*socket
}

// Link is one machine's way to the server.
type Link struct {
	Server    *Server
	RoundTrip time.Duration
	Down      bool // nothing gets through, and no new socket opens
	Dials     int
}

// Dial is a client.Dialer.
func (l *Link) Dial(address string) client.Socket {
	s := &socket{link: l, code: path.Base(address), closed: l.Down}
	l.Dials, l.Server.sockets = l.Dials+1, append(l.Server.sockets, s)
	return s
}

// Advance lets the time pass up to now.
func (s *Server) Advance(now time.Time) {
	s.now = now
	for _, c := range s.sockets {
		for _, arrival := range c.due(&c.up) {
			s.take(c, arrival.Message)
		}
	}
	s.sockets = slices.DeleteFunc(s.sockets, func(c *socket) bool {
		gone := c.closed && len(c.up) == 0
		if gone && c.joined {
			s.Room.Drop(peer{c})
		}
		return gone
	})
	if s.Room != nil && !s.Room.Closed() && now.Sub(s.beatAt) >= room.Beat-time.Millisecond {
		s.beatAt = now
		s.Room.Advance(now.Sub(s.openedAt))
	}
}

func (s *Server) take(c *socket, message []byte) {
	request, _ := protocol.ParseRequest(message)
	if c.joined {
		s.Room.Handle(peer{c}, request, s.now.Sub(s.openedAt))
	} else if request.Hello != nil {
		if refusal := s.admit(c, request); refusal != "" {
			peer{c}.Send(protocol.Encode(protocol.Update{Refusal: refusal}))
		} else {
			c.joined = true
		}
	}
}

func (s *Server) admit(c *socket, request protocol.Request) protocol.Refusal {
	switch settings := request.Hello.Settings; {
	case s.Refusal != "":
		return s.Refusal
	case settings != nil:
		s.openedAt = s.now
		s.Room = room.New(room.Options{Code: Code, Settings: *settings, Seed: func() uint64 { s.seed++; return s.seed }, Budget: room.Unlimited})
	case s.Room == nil || c.code != Code:
		return protocol.NoRoom
	}
	return s.Room.Join(peer{c}, request, s.now.Sub(s.openedAt))
}

type socket struct {
	link           *Link
	code           string
	up, down       []client.Arrival
	joined, closed bool
}

func (c *socket) put(wire *[]client.Arrival, message []byte) {
	if !c.link.Down {
		*wire = append(*wire, client.Arrival{Message: message, At: c.link.Server.now.Add(c.link.RoundTrip / 2)})
	}
}

func (c *socket) due(wire *[]client.Arrival) (arrivals []client.Arrival) {
	for len(*wire) > 0 && !(*wire)[0].At.After(c.link.Server.now) {
		arrivals, *wire = append(arrivals, (*wire)[0]), (*wire)[1:]
	}
	return arrivals
}

// Poll finds a socket closed once its link has been down, since a real one never skips a message.
func (c *socket) Poll() ([]client.Arrival, client.SocketState) {
	arrivals := c.due(&c.down)
	if c.closed = c.closed || c.link.Down; c.closed && len(c.down) == 0 {
		return arrivals, client.Closed
	}
	return arrivals, client.Open
}

func (c *socket) Send(message []byte) { c.put(&c.up, message) }

func (c *socket) Close() { c.closed = true }

// peer is the room's end of a socket.
type peer struct{ *socket }

func (p peer) Send(message []byte) { p.put(&p.down, message) }
