package app

import (
	"snakegame/game"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
)

// Online is how the screens reach rooms. They make no connection until the player asks for a room.
type Online struct {
	Dial   client.Dialer // nil where there is no online play
	Server string        // where rooms are opened and bare codes are looked for, as protocol.ParseServer gives it; may be ""
	Login  string        // the player's login name, if that stands in for their own

	// HasRooms, set on a page, asks whether its host has more than its files. It is called away from the screens.
	HasRooms func() bool
	// Follow, set on a page, goes to the link of a room on another server, which this page may not reach.
	Follow func(link string)

	// ServeNetwork, if set, starts the program's own server for its network, and returns the address that others there can reach.
	// It is called away from the screens, each time that the player chooses to host in that way.
	ServeNetwork func() (server string, err error)
	// Keep, if set, is told of each place that is taken in a room, and is given two empty texts when that is left or lost.
	Keep func(link, token string)
	// Token returns one that Keep was given for a link, or "". It may be nil.
	Token func(link string) string
}

// Public returns a name as a room may know it. A login name stays on this machine, and its owner is given a nickname.
func (o Online) Public(name string) string {
	if name == o.Login {
		return ""
	}
	return name
}

// Visit is how this machine enters a room. The zero value seats the first person.
type Visit struct {
	Token string // gets an earlier place back
	Watch bool
	Name  string // in place of the first person's own
	// NewPilot, if set, steers this machine's snakes.
	NewPilot func(seat int, seed uint64) game.Pilot
}

// OpenRoom opens a room on a server, and shows its lobby.
func (a *App) OpenRoom(server string, settings protocol.Settings, visit Visit) {
	a.enterRoom(protocol.Address{Server: server}, &settings, visit, nil)
}

// JoinRoom shows a room's lobby, or the round that it is playing.
func (a *App) JoinRoom(address protocol.Address, visit Visit) { a.enterRoom(address, nil, visit, nil) }
