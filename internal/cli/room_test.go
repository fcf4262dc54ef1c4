package cli

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
	"snakegame/internal/view"
)

// doorman returns the address of a server that notes each hello, and is full.
func doorman(t *testing.T) (address string, hellos chan protocol.Hello) {
	hellos = make(chan protocol.Hello, 1)
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			t.Error(err)
			return
		}
		defer conn.Close(websocket.StatusNormalClosure, "")
		_, message, _ := conn.Read(r.Context())
		request, _ := protocol.ParseRequest(message)
		hellos <- *request.Hello
		conn.Write(r.Context(), websocket.MessageText, protocol.Encode(protocol.Update{Refusal: protocol.Busy}))
	}))
	t.Cleanup(s.Close)
	return s.URL, hellos
}

func TestHostAsksForThePartyOfItsOptions(t *testing.T) {
	m := newMachine(t)
	address, hellos := doorman(t)
	m.configure("mode = \"both\"\nserver = \"" + address + "\"\n")
	type party struct {
		preset         string
		snakes, rounds int
		mode           game.Mode
	}
	for options, want := range map[string]party{
		"":                                    {"arena", 6, 3, game.Basic},
		"--rounds 5 --mode peacock":           {"arena", 6, 5, game.Peacock},
		"--players 6 --bots 1":                {"standard", 7, 1, game.Basic},
		"--players 8 --preset trails":         {"trails", 8, 5, game.Basic},
		"--players 2 --ui none --pilot astar": {"standard", 2, 1, game.Basic},
	} {
		m.run(failed, "host --name Ann "+options, "")
		hello := <-hellos
		if s := hello.Settings; (party{s.Preset, s.Snakes, s.Rounds, s.Rules.Mode}) != want || len(hello.People) != 1 || hello.People[0].Name != "Ann" {
			t.Errorf("%q asks for %+v with %+v, want %+v with Ann", options, *s, hello.People, want)
		}
		if m.expect(m.errOut, protocol.Busy.Error()); m.out != "" || m.window.opened {
			t.Errorf("%q prints %q or opens a window, with no room", options, m.out)
		}
	}
}

func TestHostOpensTheLobbysLastParty(t *testing.T) {
	m := newMachine(t)
	address, hellos := doorman(t)
	last := match.NewSetup().WithPreset("trails").PartyChoices()
	files := store.Store{Storage: storage.Disk, Places: folders.Find()}
	if _, err := files.Remember(func(r *store.Remembered) { r.Party = &last }); err != nil {
		t.Fatal(err)
	}
	m.run(failed, "host --watch --server "+address, "")
	if hello := <-hellos; hello.Settings.Preset != "trails" || hello.People != nil {
		t.Errorf("it asks for %+v with %v", *hello.Settings, hello.People)
	}
}

func TestAMistakeAboutARoomIsRefusedBeforeAnythingConnects(t *testing.T) {
	m := newMachine(t)
	address, hellos := doorman(t)
	for args, want := range map[string]string{
		"host --wait -1":                      "cannot wait for each key",
		"host --wait 10":                      "at least 50 milliseconds",
		"host --board 200x100":                "at most 2400 cells",
		"host --mode both":                    "the rival does not play",
		"host --players 8 --bots 1":           "9 snakes are too many",
		"host --bot " + address:               "--bot is not an option",
		"host --seed 1":                       "--seed is not an option",
		"host --listen 127.0.0.1:0":           "not both",
		"host --listen everywhere":            "give the word network",
		"host --ui none":                      "give --pilot or --watch",
		"join BCDFGHJKL --watch --pilot auto": "not both",
		"join BCDFGHJK":                       "nine letters",
		"home --ui none":                      "not one of auto, window, terminal",
	} {
		m.run(misused, args+" --server "+address, "")
		if m.expect(m.errOut, want); len(hellos) > 0 {
			t.Fatalf("%s has connected", args)
		}
	}
	m.run(misused, "join BCDFGHJKL", "")
	m.expect(m.errOut, "--server URL")
}

func TestJoinTakesACodeInThreesOnTheServerOfTheSetting(t *testing.T) {
	m := newMachine(t)
	address, hellos := doorman(t)
	m.configure("server = \"" + address + "\"\n")
	m.run(failed, "join bcd fgh jkl --ui none --pilot greedy --name Bo", "")
	if hello := <-hellos; hello.Settings != nil || hello.People[0].Name != "Bo" {
		t.Errorf("it says %+v", hello)
	}
}

func TestHostPrintsItsLinkAndKeepsToTheSettingsScreen(t *testing.T) {
	m := newMachine(t)
	m.configure(`ui = "terminal"`)
	m.terminal.player = func(v *view.View) input.Action {
		if v.Page.Invite == nil {
			return input.Nothing
		}
		m.expect(v.Page.Problem, "Only this computer")
		return input.Interrupt
	}
	m.run(succeeded, "host --name Ann", "")
	link, _, _ := strings.Cut(m.out, "\n")
	if room, err := protocol.ParseLink(link, ""); err != nil || !strings.HasPrefix(room.Server, "http://127.0.0.1:") || !m.terminal.opened {
		t.Errorf("it prints %q (%v), and the terminal has opened: %v", m.out, err, m.terminal.opened)
	}
	m.expect(m.errOut, "--listen network")
}

func TestTheOwnServerListensAtTheAddressThatItGivesOut(t *testing.T) {
	own := ownServer{addresses: func() []netip.Addr { return nil }}
	defer own.close()
	if _, err := own.start(ownNetwork); err == nil {
		t.Error("it starts on no network")
	}
	own.addresses = func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("127.0.0.1")} }
	address, err := own.start(ownNetwork)
	if again, _ := own.start(ownNetwork); err != nil || again != address {
		t.Fatalf("it is at %q and then %q (%v)", address, again, err)
	}
	response, err := http.Get(address + "healthz")
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
}

func TestALinkForEveryAddressHasTheLikeliest(t *testing.T) {
	var all []netip.Addr
	for address := range strings.FieldsSeq("203.0.113.7 172.17.0.1 fd00::1 10.0.0.4 192.168.1.5") {
		all = append(all, netip.MustParseAddr(address))
	}
	own := ownServer{addresses: func() []netip.Addr { return likeliest(slices.Clone(all)) }}
	if got := own.reachedAt(netip.MustParseAddrPort("[::]:80")); got != "http://192.168.1.5:80/" || len(own.addresses()) != 3 {
		t.Errorf("it is %s, of %v", got, own.addresses())
	}
}

func TestALoginNameIsNotSentToARoom(t *testing.T) {
	m := newMachine(t)
	t.Setenv("USER", "alice")
	address, hellos := doorman(t)
	m.run(failed, "host --ui none --pilot astar --server "+address, "")
	if people := (<-hellos).People; len(people) != 1 || people[0].Name != "" {
		t.Errorf("the room was told of %+v", people)
	}
}
