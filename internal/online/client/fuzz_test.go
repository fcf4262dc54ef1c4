package client

import (
	"bytes"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/internal/online/protocol"
)

// FuzzUpdates takes an update on each line. Whatever a server says, the client can go on showing and steering its round.
func FuzzUpdates(f *testing.F) {
	settings, people := settingsOf(f, "arena", nil), []protocol.Person{{Member: 1}, {Member: 2}}
	first := protocol.Encode(protocol.Update{
		Welcome: &protocol.Welcome{Member: 1}, Pong: &protocol.Pong{Room: 900}, Lobby: &protocol.Lobby{Host: 1, Settings: settings, People: people},
		Round: &protocol.Round{Number: 1, Settings: settings, People: people, Start: 1000},
	})
	frames := "\n" + `{"t":[[0,0,1,0],[0,1,2,0],[0,2,1,0],[0,3,1,0]],"c":6}` + "\n" + `{"t":[[9,1,3,4]],"c":40,"pong":{"sent":100,"room":1900}}` + "\n"
	f.Add([]byte(string(first) + frames + `{"c":90,"end":true}`))
	f.Add([]byte(string(first) + frames + string(first) + frames + `{"c":60,"d":"7"}`))
	f.Fuzz(func(t *testing.T, script []byte) {
		c, now := New(protocol.Hello{}), time.Duration(0)
		for message := range bytes.Lines(script) {
			_ = c.Receive(message, now) // a session would connect again, with the same client
			for _, direction := range []entities.Direction{entities.Left, entities.Down} {
				now += 100 * time.Millisecond
				if c.Advance(now); c.Round != nil {
					if p := c.Round.Picture(); len(p.Scene.Snakes) != len(c.Round.Spec.Players) || len(p.Glides) != len(p.Scene.Snakes) {
						t.Fatalf("the picture has %d snakes of %d", len(p.Scene.Snakes), len(c.Round.Spec.Players))
					}
					c.Steer(0, direction)
				}
			}
			c.Outbox()
		}
	})
}
