package server

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"snakegame/entities"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/socket"
)

func TestCodesBeginWithTheServersLetterAndUseEveryOther(t *testing.T) {
	s := start(t, Options{Letter: "k"}, nil)
	if code, ok := protocol.ParseCode(s.host("").Code); !ok || code[0] != 'K' {
		t.Errorf("the code is %q", code)
	}
	seen := map[string]bool{}
	for range 2000 {
		for place, letter := range s.newCode() {
			seen[fmt.Sprint(place, letter)] = true
		}
	}
	expect(t, "letters in their places", len(seen), 1+(protocol.CodeLength-1)*len(protocol.CodeLetters))
}

func TestAFirstMessageThatWillNotDoIsRefusedPlainly(t *testing.T) {
	s, huge := start(t, Options{}, nil), arena(t)
	huge.Rules.Width = 500
	version := func(v int, rest string) string { return fmt.Sprintf(`{"hello":{"version":%d%s}}`, v, rest) }
	for message, want := range map[string]protocol.Refusal{
		version(protocol.Version-1, `,"people":"of another shape"`): protocol.Older,
		version(protocol.Version+1, `,"settings":7`):                protocol.Newer,
		version(protocol.Version, `,"people":"of another shape"`):   protocol.BadRequest,
		version(protocol.Version, ""):                               protocol.BadRequest,
		`{"start":true}`:                                            protocol.BadRequest,
		"hello":                                                     protocol.BadRequest,
		string(protocol.Encode(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Settings: huge}})):                                        protocol.BadRequest,
		string(protocol.Encode(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Settings: arena(t), People: make([]protocol.Guest, 9)}})): protocol.Full,
	} {
		g := s.dial("", "")
		g.send(message)
		expect(t, message, g.end(), want)
		expect(t, "after the refusal", g.end(), hungUp)
	}
	eventually(t, "nothing to be held", func() bool { h := s.Health(); return h.Rooms == 0 && h.Connections == 0 })
}

func TestAPageOfAnotherOriginGetsNoSocket(t *testing.T) {
	s := start(t, Options{}, nil)
	for origin, want := range map[string]int{
		"": http.StatusSwitchingProtocols, "http://" + s.address(): http.StatusSwitchingProtocols,
		"https://example.org": http.StatusForbidden, "http://127.0.0.1": http.StatusForbidden, "null": http.StatusForbidden,
	} {
		conn, answer, err := websocket.Dial(t.Context(), s.url+protocol.SocketPath, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		if answer == nil {
			t.Fatal(err)
		} else if expect(t, origin, answer.StatusCode, want); conn != nil {
			_ = conn.CloseNow()
		}
	}
}

func TestAPanicEndsOnlyItsOwnRoom(t *testing.T) {
	s := start(t, Options{}, nil)
	unlucky, other := s.host(""), s.host("")
	s.mu.Lock()
	r := s.rooms[unlucky.Code]
	s.mu.Unlock()
	r.do(func(time.Duration) { r.room.Seed = func() uint64 { panic("a fault") } })
	unlucky.ask(protocol.Request{Start: true})
	expect(t, "its host", unlucky.end(), protocol.Gone)
	expect(t, "a latecomer", s.sit(unlucky.Code, "").refusal, protocol.NoRoom)
	expect(t, "the other room answers", other.answers(), true)
	eventually(t, "the room to be forgotten", func() bool { return s.Health().Rooms == 1 })
}

func TestAShutdownLetsTheRoundEndAndTakesItsPlayersBack(t *testing.T) {
	t.Parallel()
	s, settings := start(t, Options{}, nil), arena(t)
	settings.Snakes, settings.Rules.Wrap = 2, false
	host := client.NewSession(socket.Dial, protocol.Address{Server: s.url}, protocol.Hello{People: ann, Settings: settings})
	until := func(what string, done func() bool) {
		t.Helper()
		eventually(t, what, func() bool { host.Update(time.Now()); return done() })
	}
	until("a room", host.Connected)
	host.Ask(protocol.Request{Start: true})
	until("a round", func() bool { return host.Round != nil })
	waiting, stopped := s.host(""), make(chan bool)
	go func() {
		s.Shutdown(context.Background())
		close(stopped)
	}()
	expect(t, "a room with no round", waiting.end(), protocol.Stopped)
	expect(t, "a new room", s.host("").refusal, protocol.Stopped)
	answer, _ := s.get("healthz")
	expect(t, "the health's status", answer.StatusCode, http.StatusServiceUnavailable)

	member := host.Member
	host.Close()
	until("the end", func() bool { host.Steer(0, entities.Up); return host.Refusal != "" })
	expect(t, "the refusal", host.Refusal, protocol.Stopped)
	expect(t, "the round has ended", host.Round.Ended, true)
	expect(t, "the member", host.Member, member)
	<-stopped
}

func TestHealthCountsRoomsAndPlayersUntilTheyLeave(t *testing.T) {
	s := start(t, Options{}, nil)
	host := client.NewSession(socket.Dial, protocol.Address{Server: s.url}, protocol.Hello{People: make([]protocol.Guest, 2), Settings: arena(t)})
	eventually(t, "a room", func() bool { host.Update(time.Now()); return host.Connected() })
	watcher := s.greet(host.Code, "", protocol.Hello{})
	expect(t, "the watcher is in", watcher.answers(), true)
	answer, health := s.get("healthz")
	if !strings.HasPrefix(health, `{"rooms":1,"players":2,"connections":2,`) || answer.Header.Get("Cache-Control") != "no-store" {
		t.Errorf("got %s with %v", health, answer.Header)
	}
	watcher.ask(protocol.Request{Leave: true})
	host.Leave()
	socket.Wait()
	eventually(t, "the room to close", func() bool { h := s.Health(); return h.Rooms+h.Players+h.Connections == 0 })
}
