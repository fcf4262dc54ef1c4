// Package protocol is what a client and a room say to each other: one JSON object to a WebSocket message.
package protocol

import (
	"encoding/json"
	"fmt"
	"time"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/online/rollback"
)

// Version changes whenever the messages do, or the rules by which a round is played. Both sides must have the same.
const Version = 2

const (
	// MaxRequestBytes and MaxUpdateBytes bound a message. The longest update holds all the turns of a round.
	MaxRequestBytes, MaxUpdateBytes = 4 << 10, 4 << 20
	// PingPeriod is how often a client shows that it is there.
	PingPeriod = 500 * time.Millisecond
	// SeatTime is how long a room keeps the place of a client that has fallen silent.
	SeatTime = 3 * time.Minute
	// Tick is how long one step of the world takes in a room.
	Tick = time.Second / game.TicksPerSecond
)

// Request is a message from a client. The first has a Hello, and any may have several parts.
type Request struct {
	Hello *Hello `json:"hello,omitempty"`
	Ping  *Ping  `json:"ping,omitempty"`

	Round int             `json:"round,omitempty"` // the number of the round that the turns are for
	Turns []rollback.Turn `json:"turns,omitempty"`

	Sit   *[]Guest `json:"sit,omitempty"` // everyone who is now at this machine; none to watch
	Leave bool     `json:"leave,omitempty"`

	// Only the host's count.
	Settings *Settings `json:"settings,omitempty"`
	Start    bool      `json:"start,omitempty"`
	Stop     bool      `json:"stop,omitempty"` // the match, at once
	Lock     *bool     `json:"lock,omitempty"`
	Remove   int       `json:"remove,omitempty"` // a member with all their people, or AllWatchers
}

// AllWatchers stands for every member who has no seat.
const AllWatchers = -1

// Hello asks for a place in a room.
type Hello struct {
	Version  int       `json:"version"`
	Token    string    `json:"token,omitempty"`    // of a member who returns
	People   []Guest   `json:"people,omitempty"`   // none to watch
	Settings *Settings `json:"settings,omitempty"` // of a new room
}

// Guest is a person as their own machine describes them.
type Guest struct {
	Name string    `json:"name"`
	Look look.Look `json:"look"`
}

// Ping asks for the room's clock.
type Ping struct {
	Sent      Millis `json:"sent"` // by the client's clock
	RoundTrip Millis `json:"rtt,omitempty"`
}

// Millis is a time since some start, in milliseconds.
type Millis int64

// MillisOf rounds a duration down.
func MillisOf(d time.Duration) Millis { return Millis(d.Milliseconds()) }

// Duration is the inverse of MillisOf.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// Update is a message from a room. Its parts apply in this order.
type Update struct {
	Refusal Refusal  `json:"refusal,omitempty"` // the last message of its connection
	Welcome *Welcome `json:"welcome,omitempty"`
	Pong    *Pong    `json:"pong,omitempty"`
	Lobby   *Lobby   `json:"lobby,omitempty"`
	Round   *Round   `json:"round,omitempty"`
	Frame
}

// Welcome gives a client its place.
type Welcome struct {
	Code   string `json:"code"`
	Member int    `json:"member"`
	Token  string `json:"token"` // is secret, and gets the place back
}

// Pong answers a Ping.
type Pong struct {
	Sent Millis `json:"sent"`
	Room Millis `json:"room"` // the room's clock
}

// Lobby is who is in a room, and what they will play. A member is one connection, with any number of people.
type Lobby struct {
	Host     int      `json:"host"` // a member
	Locked   bool     `json:"locked,omitempty"`
	Playing  bool     `json:"playing,omitempty"` // a match is under way, perhaps between two of its rounds
	Closing  bool     `json:"closing,omitempty"` // the server is stopping, so no round will begin
	Settings Settings `json:"settings"`
	People   People   `json:"people"`
	Watchers int      `json:"watchers,omitempty"`
}

// Round begins one, or tells a latecomer of it. The Frame beside it has every turn so far.
type Round struct {
	Number   int         `json:"number"` // counts from 1, through all of a room's matches
	Settings Settings    `json:"settings"`
	People   People      `json:"people"` // their snakes come first, and bots have the others
	Seed     uint64      `json:"seed,string"`
	Wins     match.Tally `json:"wins"`
	Draws    int         `json:"draws,omitempty"`
	Start    Millis      `json:"start"` // by the room's clock
}

// Frame carries a round on.
type Frame struct {
	Turns     []rollback.Turn `json:"t,omitempty"`
	Confirmed int             `json:"c,omitempty"`        // no turn will come for an earlier tick
	Digest    uint64          `json:"d,omitempty,string"` // of the confirmed world there, now and then
	End       bool            `json:"end,omitempty"`      // the round stops there
}

// Encode spells a message.
func Encode[Message Request | Update](m Message) []byte {
	data, _ := json.Marshal(m) // which has nothing that can fail
	return data
}

// ParseRequest reads what a client has sent.
func ParseRequest(data []byte) (Request, error) { return parse[Request](data, MaxRequestBytes) }

// ParseUpdate reads what a room has sent.
func ParseUpdate(data []byte) (Update, error) { return parse[Update](data, MaxUpdateBytes) }

func parse[Message Request | Update](data []byte, limit int) (Message, error) {
	var m, none Message
	if len(data) > limit {
		return none, fmt.Errorf("a message of %d bytes is over the limit of %d", len(data), limit)
	}
	if err := json.Unmarshal(data, &m); err != nil {
		return none, fmt.Errorf("a message cannot be read: %w", err)
	}
	return m, nil
}
