package client

import (
	"time"

	"snakegame/internal/online/protocol"
)

const (
	// A connection that says nothing for so long is given up for a new one, and that is tried again after a pause.
	silence, retryPause = 3 * time.Second, 250 * time.Millisecond
	// Patience is how long a first connection may take, and a program with nobody at it should wait for a room that is silent.
	Patience = 15 * time.Second
	// A room that has been silent for so long is more than a hiccup.
	lostTime = 10 * time.Second
)

// SocketState is how far a socket has come.
type SocketState uint8

// The states.
const (
	Connecting SocketState = iota
	Open
	Closed
)

// Socket is a WebSocket that is polled. None of its methods blocks.
type Socket interface {
	// Poll hands over what has arrived. Once it says Closed, nothing more will.
	Poll() ([]Arrival, SocketState)
	Send(message []byte)
	// Close ends it, after what has been sent.
	Close()
}

// Arrival is a message, and when it came.
type Arrival struct {
	Message []byte
	At      time.Time
}

// Dialer begins to connect to a ws:// or wss:// address.
type Dialer func(address string) Socket

// Session keeps a Client connected to its room, through as many sockets as that takes.
type Session struct {
	*Client
	Patience time.Duration // how long it tries to get back to its room; at first, for as long as that keeps a seat

	address protocol.Address
	dial    Dialer

	socket     Socket // nil between two
	greeted    bool
	began, now time.Time // of the first Update and the last
	heardAt    time.Time // or when the socket was dialled, or lost
	lostAt     time.Time // zero while the room answers
}

// NewSession joins a room, or opens one if the address has no code. It connects at its first Update.
func NewSession(dial Dialer, address protocol.Address, hello protocol.Hello) *Session {
	return &Session{Client: New(hello), Patience: protocol.SeatTime, address: address, dial: dial}
}

// Address returns where the room is. That of a new room has no code until the server has answered.
func (s *Session) Address() protocol.Address { return s.address }

// Connected reports whether the room is answering.
func (s *Session) Connected() bool { return s.Lobby != nil && s.lostAt.IsZero() && s.Refusal == "" }

// Lost reports whether the room has been silent for long, though the session still tries to get back.
func (s *Session) Lost() bool {
	return s.Lobby != nil && s.Refusal == "" && !s.lostAt.IsZero() && s.now.Sub(s.lostAt) >= lostTime
}

// Update takes what has arrived, lets the time pass, and sends what is waiting. It does nothing once there is a Refusal.
func (s *Session) Update(now time.Time) {
	if s.now = now; s.began.IsZero() {
		s.began, s.lostAt = now, now
	}
	if s.Refusal != "" {
		return
	}
	if s.socket != nil {
		s.listen(now)
	} else {
		s.redial(now)
	}
	s.Advance(now.Sub(s.began))
	s.Flush()
}

func (s *Session) redial(now time.Time) {
	if s.lostAt.IsZero() {
		s.lostAt = now
	}
	// The pause grows with the wait, so that a server which is coming back is not swamped.
	switch waited := now.Sub(s.lostAt); {
	case s.Lobby == nil && !s.heardAt.IsZero():
		s.Refusal = protocol.Unreachable
	case waited > s.Patience:
		s.Refusal = protocol.Gone
	case now.Sub(s.heardAt) >= min(waited, retryPause+min(waited/50, retryPause)):
		s.socket, s.greeted, s.heardAt = s.dial(s.address.Socket()), false, now
	}
}

func (s *Session) listen(now time.Time) {
	arrivals, state := s.socket.Poll()
	if state == Open && !s.greeted {
		s.greeted, s.heardAt = true, now
		s.Greet(now.Sub(s.began))
	}
	for _, arrival := range arrivals {
		if s.Receive(arrival.Message, arrival.At.Sub(s.began)) != nil || s.Refusal != "" {
			state = Closed
			break
		}
		s.heardAt, s.lostAt, s.address.Code = now, time.Time{}, s.Code
	}
	if s.Refusal == protocol.NoRoom && s.Lobby != nil {
		s.Refusal = protocol.Gone
	}
	wait := silence
	if s.Lobby == nil {
		wait = Patience // for a first connection may need a name looked up, and a certificate made
	}
	if state == Closed || now.Sub(s.heardAt) > wait {
		s.socket.Close()
		s.socket, s.heardAt = nil, now
	}
}

// Send asks at once, rather than at the next Update.
func (s *Session) Send(request protocol.Request) {
	s.Ask(request)
	s.Flush()
}

// Flush sends what is waiting, such as a turn that has just been made.
func (s *Session) Flush() {
	for _, message := range s.Outbox() {
		if s.socket != nil && s.greeted {
			s.socket.Send(message)
		}
	}
}

// Retry begins again after a Refusal, and asks for the same place.
func (s *Session) Retry() { s.Refusal, s.lostAt, s.heardAt = "", time.Time{}, time.Time{} }

// Leave gives the place up.
func (s *Session) Leave() {
	s.Send(protocol.Request{Leave: true})
	s.Close()
}

// Close hangs up. The room keeps the place for a while.
func (s *Session) Close() {
	if s.socket != nil {
		s.socket.Close()
		s.socket = nil
	}
}
