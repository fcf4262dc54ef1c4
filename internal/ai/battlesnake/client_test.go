package battlesnake

import (
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"snakegame/entities"
)

// firstMove plays the first move of a new game, and ends it.
func firstMove(t *testing.T, bot *Bot) entities.Direction {
	world, pilot := newWorld(t, duelRules()), bot.Pilot(0)
	defer pilot.End(&world.Scene)
	return pilot.Steer(&world.Scene, 0)
}

func sendsRaw(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		connection, _, _ := http.NewResponseController(w).Hijack()
		io.WriteString(connection, text)
		connection.Close()
	}
}

func TestABadAnswerGoesStraightOnAndIsReportedOnce(t *testing.T) {
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		cause   string
	}{
		"nothing":      {says(""), `answered "", which is not JSON`},
		"a page":       {says("<html>\x1b[2J\u202e" + strings.Repeat("x", 999)), `"<html>\x1b[2J\u202exxx`},
		"no move":      {says(`{"shout":"up"}`), "not JSON like"},
		"a number":     {says(`{"move":1}`), "not JSON like"},
		"two answers":  {says(`{"move":"up"}{"move":"up"}`), "not JSON like"},
		"another word": {goes(`UP\n`), `chose "UP\n", which is not up, down`},
		"a failure":    {func(w http.ResponseWriter, _ *http.Request) { http.Error(w, `{"move":"up"}`, 500) }, "/move with status 500"},
		"an upgrade":   {sendsRaw("HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n"), "status 101"},
		"a hang-up":    {sendsRaw(""), "hung up"},
		"half":         {sendsRaw("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n" + `{"move":"up"}`), "hung up"},
		"not HTTP":     {sendsRaw("\x1b[2Jhello\r\n\r\n"), "well-formed HTTP"},
		"long headers": {sendsRaw("HTTP/1.1 200 OK\r\nX: " + strings.Repeat("x", mostKiB<<10) + "\r\nContent-Length: 13\r\n\r\n" + `{"move":"up"}`), "well-formed HTTP"},
		"no end": {func(w http.ResponseWriter, _ *http.Request) {
			for _, err := io.WriteString(w, `{"move":"up"}`); err == nil; {
				_, err = io.WriteString(w, strings.Repeat(" ", 999))
			}
		}, "more than 64 KiB"},
	} {
		t.Run(name, func(t *testing.T) {
			bot := connect(t, serveMoves(t, c.handler).URL, Patient)
			world, pilot := newWorld(t, duelRules()), bot.Pilot(0)
			move(world, always(entities.Down), always(entities.Down))
			move(world, pilot)
			mustBlame(t, bot, c.cause)
			move(world, pilot)
			if head := world.Snakes[0].Head(); head != (entities.Point{X: 2, Y: 8}) {
				t.Errorf("the snake is at %v, and did not go straight on", head)
			}
			mustNotBlame(t, bot)
		})
	}
}

func TestAnAnswerMayBeAsLongAsTheLimit(t *testing.T) {
	const answer = `{"move":"up"}`
	bot := connect(t, serveMoves(t, says(answer+strings.Repeat(" ", mostKiB<<10-len(answer)))).URL, Patient)
	if got := firstMove(t, bot); got != entities.Up {
		t.Errorf("the move is %v: %v", got, bot.TakeFault())
	}
}

func TestOnlyTheAddressGivenIsContacted(t *testing.T) {
	elsewhere := serveMoves(t, goes("up"))
	redirect := http.RedirectHandler(elsewhere.URL+movePath, http.StatusTemporaryRedirect).ServeHTTP
	bot := connect(t, serve(t, map[string]http.HandlerFunc{rootPath: redirect, startPath: redirect, movePath: redirect, endPath: redirect}).URL, Patient)
	firstMove(t, bot)
	mustBlame(t, bot, "redirect")
	elsewhere.mustHaveHeard(t, "")
	// Go never sends loopback through a proxy, so no request of a test could show this.
	if bot.client.transport.Proxy != nil {
		t.Error("the client would use a proxy")
	}
}

func TestAPathIsKeptWithOrWithoutItsSlash(t *testing.T) {
	for _, path := range []string{"/my/bot", "/my/bot/"} {
		s := serveMoves(t, goes("up"))
		firstMove(t, connect(t, s.URL+path, Patient))
		s.mustHaveHeard(t, "GET "+path+" 0, POST /my/bot/start 0, POST /my/bot/move 0, POST /my/bot/end 0")
	}
}

func TestAPasswordIsSentButNeverShown(t *testing.T) {
	s := serveMoves(t, func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user == "me" && password == "secret" {
			goes("sideways")(w, r)
		}
	})
	bot := connect(t, strings.Replace(s.URL, "//", "//me:secret@", 1), Patient)
	firstMove(t, bot)
	mustBlame(t, bot, "the bot at "+s.Listener.Addr().String()+` chose "sideways"`)
}

func TestABotThatCannotBeSpokenToIsReported(t *testing.T) {
	dead, plain, untrusted := serve(t, nil), serve(t, nil), httptest.NewUnstartedServer(goes("up"))
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	old := serve(t, map[string]http.HandlerFunc{rootPath: says(`{"apiversion":"0"}`), movePath: goes("up")})
	dead.Close()
	for address, cause := range map[string]string{
		dead.URL: "cannot be reached", untrusted.URL: "certificate", old.URL: `version "0"`,
		strings.Replace(plain.URL, "http", "https", 1): "does not speak https",
	} {
		bot := connect(t, address, Patient)
		if got := firstMove(t, bot); got != entities.Up {
			t.Errorf("a bot with the fault %q moved %v, want up", cause, got)
		}
		mustBlame(t, bot, cause)
	}
	if got := describe(&net.OpError{Op: "dial", Err: &net.DNSError{}}); !strings.Contains(got.Error(), "name was not found") {
		t.Errorf("an unknown host is described as %q", got)
	}
}

func TestABotThatStallsInTheMiddleOfAnAnswerIsSlow(t *testing.T) {
	bot := connect(t, serveMoves(t, func(w http.ResponseWriter, r *http.Request) {
		io.WriteString(w, `{"move":`)
		http.NewResponseController(w).Flush()
		hangs(w, r)
	}).URL, Patient)
	bot.client.patience = 20 * time.Millisecond
	firstMove(t, bot)
	mustBlame(t, bot, "took more than 20 ms")
}

func TestOnlyAPatientGameGivesUpOnASilentBot(t *testing.T) {
	const games = 3 * mostSilences
	for _, c := range []struct {
		timing       Timing
		silent       string
		starts, asks int
	}{{Patient, movePath, mostSilences, mostSilences}, {Patient, startPath, mostSilences, games}, {Live, movePath, games, games}} {
		handlers := map[string]http.HandlerFunc{rootPath: closing(says("")), startPath: closing(says("")), movePath: closing(goes("up"))}
		handlers[c.silent] = sendsRaw("")
		s := serve(t, handlers)
		bot := connect(t, s.URL, c.timing)
		for range games {
			await(bot.Pilot(0), newWorld(t, slowRules()))
		}
		counts := map[string]int{}
		for _, heard := range s.heard() {
			counts[heard.path]++
		}
		if counts[startPath] != c.starts || counts[movePath] != c.asks {
			t.Errorf("%+v, but the bot heard %v", c, counts)
		}
	}
}

// closing keeps a connection from being used twice, after which a hang-up would be retried.
func closing(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Connection", "close")
		handler(w, r)
	}
}

func TestParallelGamesShareOneGreetingAndOneFault(t *testing.T) {
	s := serveMoves(t, goes("nowhere"))
	bot := connect(t, s.URL, Patient)
	var games sync.WaitGroup
	for range 8 {
		games.Go(func() { firstMove(t, bot) })
	}
	games.Wait()
	mustBlame(t, bot, "nowhere")
	calls := map[string]int{}
	for _, heard := range s.heard() {
		calls[heard.Game.ID]++
	}
	if len(s.heard()) != 1+8*3 || len(calls) != 1+8 {
		t.Errorf("the calls for each game's id are %v, want one greeting and three for each of eight", calls)
	}
}
