// Package client is one machine's side of a room. It runs ahead of the server, so that its own turns show at once.
// It has no goroutine, clock or socket of its own, so a test can run it in made-up time.
package client

import (
	"errors"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/rollback"
)

// Client is used from one goroutine. Every time that it is given counts from one moment of the caller's choosing.
type Client struct {
	protocol.Welcome                  // zero until it has a place
	Lobby            *protocol.Lobby  // likewise
	Round            *Round           // the latest, or nil
	Refusal          protocol.Refusal // once it has lost its place, or been given none

	// NewPilot, if set, steers each of this machine's snakes in a person's place.
	NewPilot func(seat int, seed uint64) game.Pilot

	hello    protocol.Hello
	clock    clock
	pingedAt time.Duration
	outbox   []protocol.Request
}

// New returns a client that will ask for a place as a hello says. It fills in the version.
func New(hello protocol.Hello) *Client {
	hello.Version = protocol.Version
	return &Client{hello: hello}
}

// Greet begins a connection. What was waiting to be sent on the last one is dropped.
func (c *Client) Greet(now time.Duration) {
	c.clock.samples = nil // this machine's clock may have stood still while it slept
	c.outbox, c.pingedAt = []protocol.Request{{Hello: new(c.hello), Ping: &protocol.Ping{Sent: protocol.MillisOf(now)}}}, now
}

// Ask sends a request with the next Outbox.
func (c *Client) Ask(request protocol.Request) {
	if request.Sit != nil {
		c.hello.People = *request.Sit // for a return after the room has forgotten this machine
	}
	c.outbox = append(c.outbox, request)
}

// Outbox hands over the messages to send.
func (c *Client) Outbox() (messages [][]byte) {
	for _, request := range c.outbox {
		messages = append(messages, protocol.Encode(request))
	}
	c.outbox = nil
	return messages
}

// IsHost reports whether this machine chooses the settings and starts the match.
func (c *Client) IsHost() bool { return c.Lobby != nil && c.Lobby.Host == c.Member }

// RoundTrip returns how long a message takes to the room and back.
func (c *Client) RoundTrip() time.Duration { return c.clock.roundTrip() }

// Receive takes a message that arrived at some time. After an error the connection is of no more use, but a new one may be.
func (c *Client) Receive(message []byte, at time.Duration) error {
	update, err := protocol.ParseUpdate(message)
	if err != nil {
		return err
	}
	if c.Refusal = update.Refusal; update.Welcome != nil {
		c.Welcome, c.hello.Token, c.hello.Settings = *update.Welcome, update.Welcome.Token, nil
		if update.Round == nil && c.Round != nil && !c.Round.Ended {
			c.Round = nil // the room has forgotten that this machine was in it
		}
	}
	if update.Pong != nil {
		c.clock.note(*update.Pong, at)
	}
	if lobby := update.Lobby; lobby != nil {
		if c.Lobby == nil || lobby.Settings != c.Lobby.Settings {
			if err := lobby.Settings.Check(); err != nil {
				return err
			}
		}
		c.Lobby = lobby
	}
	if update.Round != nil {
		if c.Lobby == nil {
			return errors.New("a round came before its lobby")
		} else if err := c.begin(*update.Round); err != nil {
			return err
		}
	}
	if update.Turns == nil && update.Confirmed == 0 && !update.End {
		return nil
	} else if c.Round == nil {
		return errors.New("a frame came before its round")
	}
	return c.Round.take(update.Frame, update.Round != nil)
}

// begin keeps the value of a round that is told again, so that whoever shows it need not start afresh.
func (c *Client) begin(announced protocol.Round) error {
	r, err := newRound(announced, c.Member, c.NewPilot)
	if err != nil {
		return err
	}
	if c.Round != nil && c.Round.Number == r.Number {
		r.Recording.ID, r.position, r.followers, r.shown = c.Round.Recording.ID, c.Round.position, c.Round.followers, c.Round.shown
		*c.Round = *r
	} else {
		c.Round = r
	}
	return nil
}

// Advance lets the time pass.
func (c *Client) Advance(now time.Duration) {
	if now-c.pingedAt >= protocol.PingPeriod {
		c.pingedAt = now
		c.Ask(protocol.Request{Ping: &protocol.Ping{Sent: protocol.MillisOf(now), RoundTrip: protocol.MillisOf(c.RoundTrip())}})
	}
	playedAt := c.clock.read(now)
	if c.Round == nil {
		return
	}
	if turns := c.Round.advance(playedAt, c.RoundTrip()); turns != nil {
		c.Ask(protocol.Request{Round: c.Round.Number, Turns: turns})
	}
}

// Steer turns one of this machine's snakes, as of the last Advance.
func (c *Client) Steer(seat int, direction entities.Direction) {
	r := c.Round
	if r == nil || r.Ended || !r.Spec.Players[seat].Local() || r.Confirmed().Snakes[seat].Gone() {
		return
	}
	if turn, ok := r.timeline.Press(seat, direction); ok {
		c.Ask(protocol.Request{Round: r.Number, Turns: []rollback.Turn{turn}})
	}
}
