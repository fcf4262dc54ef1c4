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
	// NoRooms is set on a page whose host has only its files.
	NoRooms bool

	// ServeNetwork, if set, starts the program's own server for its network, and returns the address that others there can reach.
	// It is called away from the screens, each time that the player chooses to host in that way.
	ServeNetwork func() (server string, err error)
	// Keep, if set, is told of each place that is taken in a room, and is given two empty texts when that is left or lost.
	Keep func(link, token string)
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
	a.enterRoom(protocol.Address{Server: server}, &settings, visit)
}

// JoinRoom shows a room's lobby, or the round that it is playing.
func (a *App) JoinRoom(address protocol.Address, visit Visit) { a.enterRoom(address, nil, visit) }

func (a *App) enterRoom(protocol.Address, *protocol.Settings, Visit) { a.Home() }
