package protocol

import (
	"cmp"

	"snakegame/internal/locale"
)

// Refusal is why a client has no place in a room, or has lost it.
type Refusal string

// The refusals. Every version knows Older and Newer.
const (
	Older       Refusal = "older"
	Newer       Refusal = "newer"
	NoRoom      Refusal = "no room"
	Full        Refusal = "full"
	NoWatching  Refusal = "no watching"
	Locked      Refusal = "locked"
	Removed     Refusal = "removed"
	Replaced    Refusal = "replaced"
	Idle        Refusal = "idle"
	Busy        Refusal = "busy"
	TooMany     Refusal = "too many"
	Stopped     Refusal = "stopped"
	BadRequest  Refusal = "bad request"
	Unreachable Refusal = "unreachable" // a client's own finding, like the next
	Gone        Refusal = "gone"
)

var refusals = map[Refusal]locale.Message{
	Older:       "This game is older than the server's. Reload the page, or upgrade SnakeGame.",
	Newer:       "The server is older than this game. Ask whoever runs it to upgrade.",
	NoRoom:      "No room has this code. It may be mistyped, or the room may have closed.",
	Full:        "This room is full: it has seats for eight people.",
	NoWatching:  "This room has all the watchers that it can take.",
	Locked:      "The host has locked this room.",
	Removed:     "The host has removed you from the room.",
	Replaced:    "Your seat has moved to another window.",
	Idle:        "The room has closed, since nobody was playing.",
	Busy:        "The server is full. Try again in a few minutes.",
	TooMany:     "There have been too many tries from your address. Wait a minute, and try again.",
	Stopped:     "The server has been shut down.",
	BadRequest:  "The server could not understand this game.",
	Unreachable: "The server cannot be reached. Check the link and your connection.",
	Gone:        "The server has gone, and the room with it.",
}

// Error returns a plain sentence for the player.
func (r Refusal) Error() string {
	return locale.T(cmp.Or(refusals[r], "The server has closed the connection."))
}
