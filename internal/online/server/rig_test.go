package server

import (
	"context"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
)

// patience is long, since it is waited out only by a test that fails.
const patience = 30 * time.Second

// site is a server on loopback, or a proxy before some.
type site struct {
	*Server
	t      *testing.T
	url    string // ends in a slash
	client *http.Client
}

// start runs a server with the usual limits, or as change has them.
func start(t *testing.T, o Options, change func(*limits)) site {
	t.Helper()
	l := usualLimits
	if change != nil {
		change(&l)
	}
	s, err := newServer(o, l)
	devtest.Must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(t, err)
	served := make(chan error)
	go func() { served <- s.Serve(listener) }()
	t.Cleanup(func() {
		s.Close()
		devtest.Must(t, <-served)
	})
	return site{s, t, "http://" + listener.Addr().String() + "/", &http.Client{Transport: &http.Transport{DisableCompression: true}}}
}

func (s site) address() string { return strings.Trim(strings.TrimPrefix(s.url, "http:"), "/") }

func arena(t testing.TB) *protocol.Settings {
	setup := match.NewSetup().WithPreset("arena")
	settings, err := protocol.SettingsOf(setup)
	devtest.Must(t, err)
	return &settings
}

// guest is the far end of one socket.
type guest struct {
	*websocket.Conn
	protocol.Welcome
	t       *testing.T
	refusal protocol.Refusal
}

// dial connects, as if through a proxy from some address unless that is "".
func (s site) dial(code, from string) *guest {
	s.t.Helper()
	options := &websocket.DialOptions{HTTPClient: s.client, HTTPHeader: http.Header{"Origin": {strings.TrimSuffix(s.url, "/")}}}
	if from != "" {
		options.HTTPHeader.Set("X-Forwarded-For", from)
	}
	conn, _, err := websocket.Dial(s.t.Context(), protocol.Address{Server: s.url, Code: code}.Socket(), options)
	devtest.Must(s.t, err)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return &guest{Conn: conn, t: s.t}
}

// greet says hello, and waits for the answer.
func (s site) greet(code, from string, hello protocol.Hello) *guest {
	s.t.Helper()
	g := s.dial(code, from)
	hello.Version = protocol.Version
	g.ask(protocol.Request{Hello: &hello})
	answer := g.await(func(protocol.Update) bool { return true })
	if g.refusal = answer.Refusal; answer.Welcome != nil {
		g.Welcome = *answer.Welcome
	}
	return g
}

var ann = []protocol.Guest{{Name: "Ann"}}

func (s site) host(from string) *guest {
	s.t.Helper()
	return s.greet("", from, protocol.Hello{People: ann, Settings: arena(s.t)})
}

func (s site) sit(code, from string) *guest {
	s.t.Helper()
	return s.greet(code, from, protocol.Hello{People: ann})
}

// send ignores a broken connection, which the next read shows.
func (g *guest) send(message string) {
	_ = g.Write(g.t.Context(), websocket.MessageText, []byte(message))
}

func (g *guest) ask(request protocol.Request) { g.send(string(protocol.Encode(request))) }

// hungUp is what await makes of the end of a connection.
const hungUp protocol.Refusal = "hung up"

// await returns the first update that is wanted, or is a refusal.
func (g *guest) await(wanted func(protocol.Update) bool) protocol.Update {
	g.t.Helper()
	ctx, cancel := context.WithTimeout(g.t.Context(), patience)
	defer cancel()
	for {
		_, message, err := g.Read(ctx)
		if devtest.Must(g.t, ctx.Err()); err != nil {
			return protocol.Update{Refusal: hungUp}
		}
		update, err := protocol.ParseUpdate(message)
		if devtest.Must(g.t, err); update.Refusal != "" || wanted(update) {
			return update
		}
	}
}

// end waits for a refusal.
func (g *guest) end() protocol.Refusal {
	g.t.Helper()
	return g.await(func(protocol.Update) bool { return false }).Refusal
}

// answers reports whether the room answers a ping.
func (g *guest) answers() bool {
	g.t.Helper()
	g.ask(protocol.Request{Ping: &protocol.Ping{}})
	return g.await(func(u protocol.Update) bool { return u.Pong != nil }).Pong != nil
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}
