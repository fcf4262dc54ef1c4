package server

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/room"
)

const wrongCode = "CCCCCCCCC" // of another server

func TestAFullRoomFitsBehindOneRouterAndTakesNoMore(t *testing.T) {
	s := start(t, Options{}, nil)
	code := s.host("").Code
	for range 6 * (game.MaxPlayers + room.MaxWatchers) { // with which their browsers loaded the page
		s.connect()
	}
	for range game.MaxPlayers - 1 {
		expect(t, "a player", s.sit(code, "").refusal, "")
	}
	for range room.MaxWatchers {
		expect(t, "a watcher", s.greet(code, "", protocol.Hello{}).refusal, "")
	}
	expect(t, "one more player", s.sit(code, "").refusal, protocol.Full)
	expect(t, "one more watcher", s.greet(code, "", protocol.Hello{}).refusal, protocol.NoWatching)
}

func TestWrongCodesRunOutAndThenARightOneTellsNothing(t *testing.T) {
	s := start(t, Options{Proxied: true}, func(l *limits) { l.wrongCodes.perSecond = 1e-6 })
	const guesser = "192.0.2.1"
	host := s.host(guesser)
	for range usualLimits.wrongCodes.burst {
		g := s.sit(wrongCode, guesser)
		expect(t, "a wrong code", g.refusal, protocol.NoRoom)
		g.end()
	}
	expect(t, "one more", s.sit(wrongCode, guesser).refusal, protocol.TooMany)
	expect(t, "the right one", s.sit(host.Code, guesser).refusal, protocol.TooMany)
	expect(t, "with a wrong token", s.greet(host.Code, guesser, protocol.Hello{Token: "X"}).refusal, protocol.TooMany)
	expect(t, "a member who returns", s.greet(host.Code, guesser, protocol.Hello{Token: host.Token}).Member, host.Member)
	expect(t, "another address", s.sit(host.Code, "192.0.2.2").refusal, "")
}

func TestFindingAnyRoomTakesOneAddressYears(t *testing.T) {
	guesses := 1 / float64(usualLimits.rooms)
	for range protocol.CodeLength - 1 {
		guesses *= float64(len(protocol.CodeLetters))
	}
	if years := guesses / float64(usualLimits.wrongCodes.perSecond) / (365 * 24 * 3600); years < 9 {
		t.Errorf("it takes %.1f years", years)
	}
}

func TestRoomsAreLimitedInAllAndForEachAddress(t *testing.T) {
	s := start(t, Options{Proxied: true}, func(l *limits) { l.rooms = l.roomsEach + 1 })
	var last *guest
	for range usualLimits.roomsEach {
		last = s.host("192.0.2.1")
		expect(t, "a room", last.refusal, "")
	}
	expect(t, "one more from there", s.host("192.0.2.1").refusal, protocol.TooMany)
	expect(t, "one from elsewhere", s.host("192.0.2.2").refusal, "")
	expect(t, "one more in all", s.host("192.0.2.3").refusal, protocol.Busy)
	last.ask(protocol.Request{Leave: true})
	eventually(t, "the room to close", func() bool { return s.Health().Rooms == usualLimits.roomsEach })
	expect(t, "one in its place", s.host("192.0.2.1").refusal, "")
}

func TestTheRoomsOfOneAddressShareTheirBotsTime(t *testing.T) {
	s := start(t, Options{Proxied: true}, func(l *limits) { l.botTime.perSecond = 1e-6 })
	affords := func(host *guest, work time.Duration) bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.rooms[host.Code].room.Budget(func() { time.Sleep(work) })
	}
	first, second, elsewhere := s.host("192.0.2.1"), s.host("192.0.2.1"), s.host("192.0.2.2")
	const work = 100 * time.Millisecond
	for spent := work; affords(first, work); spent += work {
		if spent > 2*time.Second {
			t.Fatalf("one room's bots have had %v", spent)
		}
	}
	expect(t, "another room from there", affords(second, 5*work), false)
	expect(t, "one from elsewhere", affords(elsewhere, 5*work), true)
}

func TestSocketsAreLimitedInAllAndForEachAddress(t *testing.T) {
	s := start(t, Options{Proxied: true}, func(l *limits) { l.sockets, l.hello = l.socketsEach+1, time.Hour })
	holds := func(count int) {
		eventually(t, "the sockets to be counted", func() bool { return s.Health().Connections == count })
	}
	var last *guest
	for range usualLimits.socketsEach {
		last = s.dial("", "192.0.2.1")
	}
	holds(usualLimits.socketsEach)
	expect(t, "one more from there", s.host("192.0.2.1").refusal, protocol.TooMany)
	expect(t, "one from elsewhere", s.host("192.0.2.2").refusal, "")
	expect(t, "one more in all", s.host("192.0.2.3").refusal, protocol.Busy)
	devtest.Must(t, last.CloseNow())
	holds(usualLimits.socketsEach)
	expect(t, "one in its place", s.host("192.0.2.1").refusal, "")
}

func TestInAFloodOfRefusalsNoReasonIsGiven(t *testing.T) {
	expect(t, "the answer", start(t, Options{}, func(l *limits) { l.refusing = 0 }).sit(wrongCode, "").refusal, hungUp)
}

func TestAnAddressMayConnectOnlySoOften(t *testing.T) {
	s := start(t, Options{}, func(l *limits) { l.dials = pace{1e-6, 3} })
	host := s.host("")
	for _, want := range []protocol.Refusal{"", "", protocol.TooMany} {
		expect(t, "a return", s.greet(host.Code, "", protocol.Hello{Token: host.Token}).refusal, want)
	}
}

func TestWhoCountsAsOneAddress(t *testing.T) {
	for _, c := range []struct {
		proxied       bool
		first, second string
		same          bool
	}{
		{false, "192.0.2.1", "192.0.2.2", true},
		{true, "192.0.2.1", "192.0.2.2", false},
		{true, "192.0.2.1", "198.51.100.7, 192.0.2.1", true},
		{true, "192.0.2.1", "::ffff:192.0.2.1", true},
		{true, "", "nonsense", true},
		{true, "2001:db8:0:1::1", "2001:db8:0:1:ffff::2", true},
		{true, "2001:db8:0:1::1", "2001:db8:0:2::1", false},
	} {
		s := start(t, Options{Proxied: c.proxied}, func(l *limits) { l.roomsEach = 1 })
		first := s.host(c.first)
		second := s.host(c.second)
		expect(t, fmt.Sprint(c), second.refusal == protocol.TooMany, c.same)
		_, _ = first.CloseNow(), second.CloseNow()
	}
}

func TestAWholeIPv6SiteHasOnlyAFewShares(t *testing.T) {
	s := start(t, Options{Proxied: true}, func(l *limits) { l.wrongCodes = pace{1e-6, 1} })
	for network := range siteShare {
		expect(t, "a guess", s.sit(wrongCode, fmt.Sprintf("2001:db8:0:%x::1", network)).refusal, protocol.NoRoom)
	}
	expect(t, "one more from the site", s.sit(wrongCode, "2001:db8:0:ffff::1").refusal, protocol.TooMany)
	expect(t, "one from another", s.sit(wrongCode, "2001:db8:1::1").refusal, protocol.NoRoom)
}

func TestAnAddressIsForgottenOnlyWhenItHoldsAndOwesNothing(t *testing.T) {
	s := start(t, Options{Proxied: true}, func(l *limits) { l.dials.perSecond, l.wrongCodes.perSecond = 1e9, 1e-6 })
	host := s.host("192.0.2.1")
	s.sit(wrongCode, "192.0.2.2").end()
	devtest.Must(t, s.sit(host.Code, "192.0.2.3").CloseNow())
	eventually(t, "two to leave", func() bool { return s.Health().Connections == 1 })
	s.visitors.mu.Lock()
	defer s.visitors.mu.Unlock()
	s.visitors.sweep()
	expect(t, "accounts", len(s.visitors.accounts), 2)
}

func TestAMessageMayBeOnlySoLong(t *testing.T) {
	host := start(t, Options{}, nil).host("")
	host.send("{}" + strings.Repeat(" ", protocol.MaxRequestBytes-2))
	expect(t, "at the limit it answers", host.answers(), true)
	host.send("{}" + strings.Repeat(" ", protocol.MaxRequestBytes-1))
	expect(t, "over it", host.end(), hungUp)
}

func TestMessagesMayComeOnlySoFastAndMustMakeSense(t *testing.T) {
	s := start(t, Options{}, func(l *limits) { l.messages.perSecond = 1e-6 })
	host := s.host("")
	for range usualLimits.messages.burst - 1 {
		host.send("{}")
	}
	expect(t, "the last that is allowed", host.answers(), true)
	host.send("{}")
	expect(t, "one more", host.end(), protocol.TooMany)

	garbler := s.sit(host.Code, "")
	garbler.send(`{"turns":[[1,99,1,1]]}`)
	expect(t, "nonsense", garbler.end(), protocol.BadRequest)
}

func TestOnlyTheLatestOfAFloodOfSettingsIsCheckedAndPlayed(t *testing.T) {
	host, settings := start(t, Options{}, nil).host(""), arena(t)
	began := time.Now()
	for settings.Rounds = 1; settings.Rounds <= 20; settings.Rounds++ {
		time.Sleep(room.Beat / 2)
		host.ask(protocol.Request{Settings: settings, Start: settings.Rounds == 20})
	}
	taken := map[int]bool{}
	first := host.await(func(u protocol.Update) bool {
		if u.Lobby != nil {
			taken[u.Lobby.Settings.Rounds] = true
		}
		return u.Round != nil
	})
	expect(t, "the rounds", first.Round.Settings.Rounds, 20)
	if most := 2 + int(4*time.Since(began).Seconds()); len(taken) > most {
		t.Errorf("%d were taken, where %d may be", len(taken), most)
	}
}

func TestAWebSocketsOwnPingsCountAsMessages(t *testing.T) {
	host := start(t, Options{}, func(l *limits) { l.messages = pace{1e-6, 3} }).host("")
	go func() {
		for range 4 {
			_ = host.Ping(t.Context()) // the last gets no answer
		}
	}()
	expect(t, "the end", host.end(), hungUp)
}

func TestSilenceEndsAConnectionButNotItsSeat(t *testing.T) {
	t.Parallel()
	s := start(t, Options{}, func(l *limits) { l.hello, l.silence = time.Second, time.Second })
	speechless, plain, host := s.dial("", ""), s.connect(), s.host("")
	for range 15 {
		time.Sleep(100 * time.Millisecond)
		expect(t, "while it speaks, it is answered", host.answers(), true)
	}
	expect(t, "with no hello", speechless.end(), hungUp)
	expect(t, "with no request, it is closed", closed(plain), true)
	expect(t, "once it is silent", host.end(), hungUp)
	expect(t, "its return", s.greet(host.Code, "", protocol.Hello{Token: host.Token}).Member, host.Member)
}

func TestASlowReaderIsDroppedAndStallsNobody(t *testing.T) {
	t.Parallel()
	s := start(t, Options{}, func(l *limits) { l.messages.perSecond, l.silence = 1e9, time.Hour })
	host := s.host("")
	deaf := s.sit(host.Code, "")
	for sent := 0; s.Health().Connections == 2; sent++ {
		if deaf.ask(protocol.Request{Ping: &protocol.Ping{Sent: 1 << 60}}); sent > 1e6 {
			t.Fatal("a million answers are waiting")
		} else if sent%(usualLimits.backlog/8) == 0 && !host.answers() {
			t.Fatal("the host has been dropped")
		}
	}
	expect(t, "the host is answered", host.answers(), true)
	expect(t, "the reader's return", s.greet(host.Code, "", protocol.Hello{Token: deaf.Token}).Member, deaf.Member)
}

// connect makes a plain connection that asks for nothing.
func (s site) connect() net.Conn {
	conn, err := net.Dial("tcp", s.address())
	devtest.Must(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// closed waits for the server to hang up.
func closed(conn net.Conn) bool {
	_ = conn.SetDeadline(time.Now().Add(patience))
	_, err := io.Copy(io.Discard, conn)
	return !errors.Is(err, os.ErrDeadlineExceeded)
}

func TestPlainConnectionsAreLimitedInAllAndForEachAddress(t *testing.T) {
	for proxied, most := range map[bool]int{false: 2, true: 4} {
		s := start(t, Options{Proxied: proxied}, func(l *limits) { l.plainEach, l.plain, l.hello = 2, 4, time.Hour })
		var last net.Conn
		for range most {
			last = s.connect()
		}
		expect(t, "one more is closed", closed(s.connect()), true)
		fmt.Fprint(last, "GET /healthz HTTP/1.0\r\n\r\n")
		answer, _ := io.ReadAll(last)
		expect(t, "the last is answered", strings.Contains(string(answer), `"rooms"`), true)
		eventually(t, "one in its place", func() bool {
			answer, err := s.client.Get(s.url + "healthz")
			return err == nil && answer.Body.Close() == nil
		})
	}
}

func TestHeadersMayBeOnlySoLong(t *testing.T) {
	answer, _ := start(t, Options{}, nil).get("healthz", "Cookie", strings.Repeat("x", 2*usualLimits.headerBytes))
	expect(t, "the status", answer.StatusCode, http.StatusRequestHeaderFieldsTooLarge)
}

func TestADownloadMayTakeOnlySoLong(t *testing.T) {
	t.Parallel()
	const size = 32 << 20 // more than the system will hold for it
	s := start(t, Options{Page: folderWith(t, map[string]string{"index.html": "", "game.wasm": strings.Repeat("x", size)})}, func(l *limits) { l.download = time.Second })
	conn := s.connect()
	fmt.Fprint(conn, "GET /game.wasm HTTP/1.0\r\n\r\n")
	time.Sleep(2 * time.Second)
	if got, _ := io.Copy(io.Discard, conn); got >= size {
		t.Errorf("it was given all %d bytes", got)
	}
}
