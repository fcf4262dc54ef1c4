package battlesnake

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/preset"
)

// server is a bot of our own on loopback, which keeps what it hears.
type server struct {
	*httptest.Server
	mutex sync.Mutex
	calls []call
}

type call struct {
	method, path string
	request
}

// serve starts a bot that leaves its answers to handlers, by the last part of the path. The rest are empty.
func serve(t *testing.T, handlers map[string]http.HandlerFunc) *server {
	s := &server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		heard := call{method: r.Method, path: r.URL.Path}
		body, _ := io.ReadAll(r.Body)
		if r.Method == http.MethodPost && (json.Unmarshal(body, &heard.request) != nil || r.Header.Get("Content-Type") != "application/json") {
			t.Errorf("%s was sent %q as %q", r.URL, body, r.Header.Get("Content-Type"))
		}
		s.mutex.Lock()
		s.calls = append(s.calls, heard)
		s.mutex.Unlock()
		if handler := handlers[r.URL.Path[strings.LastIndex(r.URL.Path, "/"):]]; handler != nil {
			handler(w, r)
		}
	}))
	t.Cleanup(s.Close)
	return s
}

func serveMoves(t *testing.T, handler http.HandlerFunc) *server {
	return serve(t, map[string]http.HandlerFunc{movePath: handler})
}

func (s *server) heard() []call {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.calls)
}

func (s *server) mustHaveHeard(t *testing.T, want string) {
	t.Helper()
	var calls []string
	for _, c := range s.heard() {
		calls = append(calls, fmt.Sprint(c.method, " ", c.path, " ", c.Turn))
	}
	if got := strings.Join(calls, ", "); got != want {
		t.Errorf("the bot heard\n%s\nwant\n%s", got, want)
	}
}

func says(answer string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, answer) }
}

func goes(way string) http.HandlerFunc { return says(`{"move":"` + way + `","shout":"hello"}`) }

func hangs(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// connect returns a bot with so much time that a busy machine cannot make it late.
func connect(t *testing.T, text string, timing Timing) *Bot {
	address, err := ParseAddress(text)
	if err != nil {
		t.Fatal(err)
	}
	bot := New(address, timing)
	bot.client.patience, bot.farewell = time.Minute, time.Minute
	t.Cleanup(bot.client.hangUp)
	return bot
}

func duelRules() game.Rules {
	rules := game.Standard()
	duel, _ := preset.Find("duel")
	duel.Apply(&rules)
	rules.Players = 2
	return rules
}

// newWorld lays out a game whose snakes begin at starts, with its food in the top right corner.
func newWorld(t *testing.T, rules game.Rules, starts ...entities.Point) *game.World {
	if starts == nil {
		starts = []entities.Point{{X: 2, Y: 5}, {X: 8, Y: 5}}
	}
	rules.Level = &game.Level{Starts: starts}
	world, err := game.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	if world.ClearFoods(); !rules.NoFood {
		world.PlaceFood(entities.Food{At: entities.Point{X: rules.Width - 1}})
	}
	return world
}

// always is a pilot that goes one way.
type always entities.Direction

func (a always) Steer(*game.Scene, int) entities.Direction { return entities.Direction(a) }

// move steps until the snakes have moved once, or the game is over.
func move(world *game.World, pilots ...game.Pilot) {
	for turn := world.Turn(); world.Turn() == turn && !world.Over(); {
		world.Step(pilots...)
	}
}

func mustBlame(t *testing.T, bot *Bot, cause string) {
	t.Helper()
	fault := bot.TakeFault()
	if fault == nil || !strings.Contains(fault.Error(), cause) || !strings.Contains(fault.Error(), bot.client.address.Host) {
		t.Fatalf("the fault is %v, want the bot's address and %q", fault, cause)
	}
	if text := fault.Error(); len(text) > 400 || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		t.Errorf("the fault is not fit to print: %q", text)
	}
	if again := bot.TakeFault(); again != nil {
		t.Errorf("a second fault was reported: %v", again)
	}
}

func mustNotBlame(t *testing.T, bot *Bot) {
	t.Helper()
	if fault := bot.TakeFault(); fault != nil {
		t.Error(fault)
	}
}
