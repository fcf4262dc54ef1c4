//go:build linux

package e2e

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"snakegame/internal/dev/devtest"
)

// circlingBot is a Battlesnake bot that goes round four cells, which keeps it alive only if y runs up.
type circlingBot struct {
	*httptest.Server
	starts, moves, ends atomic.Int64
}

func newCirclingBot(t *testing.T) *circlingBot {
	bot, paths := &circlingBot{}, http.NewServeMux()
	paths.HandleFunc("POST /start", func(http.ResponseWriter, *http.Request) { bot.starts.Add(1) })
	paths.HandleFunc("POST /end", func(http.ResponseWriter, *http.Request) { bot.ends.Add(1) })
	paths.HandleFunc("POST /move", func(w http.ResponseWriter, r *http.Request) {
		var state struct {
			You struct{ Head struct{ X, Y int } }
		}
		if err := json.NewDecoder(r.Body).Decode(&state); err != nil {
			t.Error(err)
		}
		bot.moves.Add(1)
		ways := [2][2]string{{"up", "right"}, {"left", "down"}}
		io.WriteString(w, `{"move":"`+ways[state.You.Head.X%2][state.You.Head.Y%2]+`"}`)
	})
	bot.Server = httptest.NewServer(paths)
	t.Cleanup(bot.Close)
	return bot
}

func newRubbishBot(t *testing.T) *httptest.Server {
	bot := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, "\x1b[2Joh dear") }))
	t.Cleanup(bot.Close)
	return bot
}

func runWithBot(t *testing.T, h *home, arguments string) (output, warnings string, err error) {
	var stderr strings.Builder
	command := h.command(terminalBinary(t), strings.Fields(arguments)...)
	command.Stderr = &stderr
	stdout, err := command.Output()
	return string(stdout), stderr.String(), err
}

func TestSimAsksAnOutsideBotForEveryMove(t *testing.T) {
	bot := newCirclingBot(t)
	output, warnings, err := runWithBot(t, newHome(t), "sim --json --seed 1 --preset duel --moves RULDRULDRULD --bot "+bot.URL)
	devtest.Must(t, err)
	mustMention(t, output, `"moves":12`, `"winner":null`, `"missed":0`)
	if got := [3]int64{bot.starts.Load(), bot.moves.Load(), bot.ends.Load()}; got != [3]int64{1, 12, 1} || warnings != "" {
		t.Errorf("the bot's starts, moves and ends are %v, want 1, 12 and 1, and the warnings %q", got, warnings)
	}
}

func TestSimReportsABadOutsideBotOnceAndPlaysOn(t *testing.T) {
	output, warnings, err := runWithBot(t, newHome(t), "sim --json --seed 1 --preset duel --pilot greedy --games 5 --bot "+newRubbishBot(t).URL)
	devtest.Must(t, err)
	mustMention(t, output, `"seed":5`)
	if strings.Count(warnings, "\n") != 1 || !strings.Contains(warnings, `answered "\x1b[2Joh dear"`) {
		t.Errorf("the warnings are %q, want one line that quotes the answer", warnings)
	}
}

// watchedBot goes up. It notes the last request, and whether a game began before another had ended. After so many games it stops answering.
type watchedBot struct {
	*httptest.Server
	starts, ends atomic.Int64
	overlapped   atomic.Bool
	last         atomic.Pointer[[]byte]
}

func newWatchedBot(t *testing.T, games int64) *watchedBot {
	bot := &watchedBot{}
	bot.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch body, _ := io.ReadAll(r.Body); {
		case bot.ends.Load() >= games:
			panic(http.ErrAbortHandler)
		case r.URL.Path == "/start" && bot.starts.Add(1) > bot.ends.Load()+1:
			bot.overlapped.Store(true)
		case r.URL.Path == "/end":
			bot.ends.Add(1)
		default:
			bot.last.Store(&body)
			io.WriteString(w, `{"move":"up"}`)
		}
	}))
	t.Cleanup(bot.Close)
	return bot
}

func TestSimPlaysAnOutsideBotOneGameAtATimeUnlessTold(t *testing.T) {
	for options, want := range map[string]bool{"": false, "--jobs 8": true} {
		bot := newWatchedBot(t, 1000)
		_, _, err := runWithBot(t, newHome(t), "sim --preset duel --pilot greedy --games 40 --bot "+bot.URL+" "+options)
		if devtest.Must(t, err); bot.overlapped.Load() != want {
			t.Errorf("with %q games overlapped: %v", options, !want)
		}
	}
}

func TestSimCountsNoWinOverABotThatHasGone(t *testing.T) {
	output, warnings, err := runWithBot(t, newHome(t), "sim --json --seed 1 --preset duel --games 20 --bot "+newWatchedBot(t, 2).URL)
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if exit, _ := errors.AsType[*exec.ExitError](err); exit == nil || exit.ExitCode() != 1 || len(lines) != 3 || strings.Contains(lines[2], `"missed":0`) {
		t.Fatalf("sim ended with %v after\n%s\nwant status 1, and missed moves in a third and last game", err, output)
	}
	mustMention(t, lines[2], `"result":"stopped"`, `"winner":null`)
	mustMention(t, warnings, "gave up the bot")
}

func TestAnyGameWithAnOutsideBotHasItsRulesUnlessAnOptionChangesThem(t *testing.T) {
	for options, want := range map[string][]string{
		"":                     {`"name":"wrapped"`, `"foodSpawnChance":15`, `"health":99`},
		"--starve 0 --foods 3": {`"minimumFood":3`, `"health":100`},
		"--preset trails":      {`"name":"constrictor"`, `"food":[]`, `"length":3`},
	} {
		bot := newWatchedBot(t, 1)
		_, _, err := runWithBot(t, newHome(t), "sim --seed 1 --moves UU "+options+" --bot "+bot.URL)
		devtest.Must(t, err)
		mustMention(t, string(*bot.last.Load()), want...)
	}
}

func TestRulesThatAnOutsideBotCannotBeToldAreRefused(t *testing.T) {
	bot := newCirclingBot(t)
	_, warnings, err := runWithBot(t, newHome(t), "sim --preset duel --pilot greedy --twist portal --bot "+bot.URL)
	mustMention(t, warnings, "portal", "--twist none")
	if err == nil || bot.starts.Load() > 0 {
		t.Error("the game was played")
	}
}

func TestTerminalGameAgainstAnOutsideBotReplaysWithoutIt(t *testing.T) {
	bot, p := newCirclingBot(t), newPane(t, 80, 24)
	p.play("--preset duel --bot " + bot.URL)
	p.press("Right")
	p.await("Guest wins")
	p.press("C-c")
	p.await("status ")
	if bot.starts.Load() != 1 || bot.moves.Load() == 0 {
		t.Errorf("the bot heard of %d starts and %d moves", bot.starts.Load(), bot.moves.Load())
	}
	bot.Close()
	p.start("", "replay --verify")
	p.await(`"result":"wall"`, "status 0")
}
