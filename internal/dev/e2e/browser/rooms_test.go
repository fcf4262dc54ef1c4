//go:build unix

package browser

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/server"
	"snakegame/internal/online/socket"
)

// withRooms makes the host a server, which is still not at its root.
func (h *host) withRooms() *host {
	rooms, err := server.New(server.Options{})
	devtest.Must(h.t, err)
	h.t.Cleanup(rooms.Close)
	for _, name := range []string{"healthz", protocol.SocketPath} {
		h.handle(name, http.StripPrefix(strings.TrimSuffix(sitePath, "/"), rooms).ServeHTTP)
	}
	return h
}

// visitor is the test's own place in a room, from which it sees what the server has decided.
type visitor struct {
	*client.Session
	t testing.TB
}

func newVisitor(t testing.TB, room protocol.Address, hello protocol.Hello) *visitor {
	t.Helper()
	room.Server = strings.Replace(room.Server, insecureName, "127.0.0.1", 1)
	v := &visitor{client.NewSession(socket.Dial, room, hello), t}
	t.Cleanup(v.Close)
	v.until("the room answers", v.Connected)
	return v
}

// openRoom returns a host with no seat, in a room whose rounds nothing ends, and its link.
func (h *host) openRoom() (*visitor, string) {
	h.t.Helper()
	setup := match.NewSetup()
	setup.Passing, setup.Rules.Cannibal, setup.Rules.Grow = true, true, 0
	settings, err := protocol.SettingsOf(setup)
	devtest.Must(h.t, err)
	v := newVisitor(h.t, protocol.Address{Server: h.address()}, protocol.Hello{Settings: &settings})
	return v, protocol.Address{Server: h.address(), Code: v.Code}.Link()
}

func (v *visitor) until(what string, holds func() bool) {
	v.t.Helper()
	if !eventually(func() bool { v.Update(time.Now()); return v.Refusal != "" || holds() }) || v.Refusal != "" {
		v.t.Fatalf("still waiting until %s; the lobby is %+v, and the refusal %q", what, v.Lobby, string(v.Refusal))
	}
}

// untilSeated waits until just so many people have a seat, and are there.
func (v *visitor) untilSeated(people int) {
	v.t.Helper()
	v.until("everyone is seated", func() bool {
		for _, person := range v.Lobby.People {
			if person.Away {
				return false
			}
		}
		return len(v.Lobby.People) == people
	})
}

func (v *visitor) untilRunning() {
	v.t.Helper()
	v.until("the round runs", func() bool { return v.Round != nil && v.Round.Confirmed().Tick > 0 })
}

func (v *visitor) snake(seat int) *game.Contestant { return v.Round.Confirmed().Snakes[seat] }
