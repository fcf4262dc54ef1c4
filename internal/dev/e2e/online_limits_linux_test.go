package e2e

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"golang.org/x/sys/unix"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
)

// capMemory has the system refuse the job more than 256 MiB.
func (j *job) capMemory() {
	const most = 256 << 20
	devtest.Must(j.t, unix.Prlimit(j.cmd.Process.Pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: most, Max: most}, nil))
}

// sendEndless sends one message that goes on until the other end hangs up.
func sendEndless(ctx context.Context, conn *websocket.Conn) {
	spaces := bytes.Repeat([]byte(" "), 64<<10)
	for message, err := conn.Writer(ctx, websocket.MessageText); err == nil; {
		_, err = message.Write(spaces)
	}
}

func TestAServerRefusesWhatIsPastItsLimitsUnderACapOnMemory(t *testing.T) {
	t.Parallel()
	serving, address := startServer(t)
	serving.capMemory()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	dial := func(code string) *websocket.Conn {
		conn, _, err := websocket.Dial(ctx, protocol.Address{Server: address, Code: code}.Socket(), nil)
		devtest.Must(t, err)
		t.Cleanup(func() { _ = conn.CloseNow() })
		return conn
	}
	send := func(conn *websocket.Conn, request protocol.Request) error {
		return conn.Write(ctx, websocket.MessageText, protocol.Encode(request))
	}
	greet := func(what, code string, hello protocol.Hello, want protocol.Refusal) (*websocket.Conn, protocol.Update) {
		conn := dial(code)
		hello.Version = protocol.Version
		_ = send(conn, protocol.Request{Hello: &hello}) // a refusal may come first
		_, message, err := conn.Read(ctx)
		answer, _ := protocol.ParseUpdate(message)
		if err != nil || answer.Refusal != want {
			t.Fatalf("%s: got %s and %v, want %q", what, message, err, want)
		}
		return conn, answer
	}

	largest, err := protocol.SettingsOf(match.NewSetup().WithPreset("arena"))
	devtest.Must(t, err)
	largest.Rules.Width, largest.Rules.Height, largest.Snakes, largest.BotLevel = 60, 40, 8, "hard"
	for what, change := range map[string]func(*protocol.Settings){
		"board":  func(s *protocol.Settings) { s.Rules.Width, s.Rules.Height = 1<<30, 1<<30 },
		"size":   func(s *protocol.Settings) { s.Rules.Size = 1 << 30 },
		"growth": func(s *protocol.Settings) { s.Rules.Grow = 1 << 30 },
		"foods":  func(s *protocol.Settings) { s.Rules.ExtraFoods = 1 << 30 },
		"snakes": func(s *protocol.Settings) { s.Snakes = 1 << 30 },
		"rounds": func(s *protocol.Settings) { s.Rounds = 1 << 30 },
	} {
		settings := largest
		change(&settings)
		greet(what, "", protocol.Hello{Settings: &settings}, protocol.BadRequest)
	}
	sendEndless(ctx, dial(""))
	awaitHealth(t, address, 0, 0)

	const rooms, sockets = 8, 64
	var codes []string
	var host *websocket.Conn
	for range rooms {
		conn, answer := greet("a room", "", protocol.Hello{People: make([]protocol.Guest, 1), Settings: &largest}, "")
		devtest.Must(t, send(conn, protocol.Request{Start: true}))
		host, codes = conn, append(codes, answer.Welcome.Code)
	}
	greet("a room too many", "", protocol.Hello{Settings: &largest}, protocol.TooMany)
	greet("too many people", codes[0], protocol.Hello{People: make([]protocol.Guest, 5)}, protocol.Full)
	awaitHealth(t, address, rooms, rooms)
	for i := range sockets - rooms {
		greet("a watcher", codes[i%rooms], protocol.Hello{}, "")
	}
	greet("a connection too many", codes[0], protocol.Hello{}, protocol.TooMany)
	for send(host, protocol.Request{Ping: &protocol.Ping{}}) == nil { // and read no answer
	}
	devtest.Must(t, ctx.Err())
	awaitHealth(t, address, rooms, sockets-1)
}

func TestAGameRefusesWhatIsPastItsLimitsUnderACapOnMemory(t *testing.T) {
	t.Parallel()
	filled := func(form, part string) func(context.Context, *websocket.Conn) {
		return func(ctx context.Context, conn *websocket.Conn) {
			parts := strings.Repeat(part+",", protocol.MaxUpdateBytes/(len(part)+1)-100) + part
			_ = conn.Write(ctx, websocket.MessageText, fmt.Appendf(nil, form, parts)) // the game says if it came
		}
	}
	for what, send := range map[string]func(context.Context, *websocket.Conn){
		"bytes": sendEndless, "people": filled(`{"lobby":{"people":[%s]}}`, "{}"), "turns": filled(`{"t":[%s]}`, "[0,0,1,0]"),
	} {
		t.Run(what, func(t *testing.T) {
			capped := make(chan struct{})
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				<-capped
				if conn, err := websocket.Accept(w, r, nil); err == nil {
					defer conn.CloseNow()
					send(t.Context(), conn)
					_, _, _ = conn.Read(t.Context()) // the hello
					_, _, _ = conn.Read(t.Context())
				}
			}))
			t.Cleanup(server.Close)
			guest := startJob(t, "join --ui none --watch "+server.URL+"/#BBBBBBBBB")
			guest.capMemory()
			close(capped)
			guest.isRefused(protocol.Unreachable)
		})
	}
}
