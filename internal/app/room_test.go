package app

import (
	"errors"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/app/screen"
	"snakegame/internal/dev/roomtest"
	"snakegame/internal/input"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

func TestOnePressHostsWithTheLobbysPeopleAndChoices(t *testing.T) {
	n := newNetwork(t)
	ann := n.machine("Ann")
	ann.do("Party", "Game", "Level", "Speed")
	ann.send(input.Steering(1, 1).From(input.Keyboard))
	expect(t, "connections before Online is pressed", ann.link.Dials, 0)
	ann.do("Host online")
	expect(t, "seats", ann.seats(), "Ann (Arrows, host) Bo (WASD) Adder (Normal bot) Boa (Normal bot)")
	ann.shows("Game = Trails", "Level = "+level.Campaign()[0].Title(), "Speed = Fast")
	expect(t, "code", ann.shown.Page.Invite.Code, "BKT RWM ZHD")
	expect(t, "kept link", ann.kept, roomAddress.Link())
	ann.click("Copy link")
	expect(t, "clipboard", ann.shown.Clipboard, roomAddress.Link())
	if ann.shown.Moving || !ann.shown.Listening {
		t.Errorf("an idle lobby moves: %v, and listens: %v", ann.shown.Moving, ann.shown.Listening)
	}
}

func TestARoomKeepsRulesThatNoRowShows(t *testing.T) {
	setup := match.NewSetup().WithPreset("arena")
	setup.Level, setup.Rules.Grow = level.Campaign()[3], 4
	setup.Rules = setup.Level.Apply(setup.Rules)
	asked, err := protocol.SettingsOf(setup)
	if err != nil {
		t.Fatal(err)
	}
	n := newNetwork(t)
	ann := n.machine("Ann")
	ann.OpenRoom(roomtest.Address, asked, Visit{})
	n.settle()
	expect(t, "settings", ann.stack.Top().(*room).session.Lobby.Settings, asked)
}

func TestThePortIsOpenedOnlyOnceThePlayerHasChosenTo(t *testing.T) {
	n, calls, fault := newNetwork(t), 0, errors.New("the port is taken")
	ann := n.machine("Ann")
	ann.online.Server, ann.online.ServeNetwork = "", func() (string, error) { calls++; return roomtest.Address, fault }
	ann.do("Party", "Host online")
	expect(t, "servers started", calls, 0)
	ann.do("Host on this network")
	ann.shows("The port is taken.")
	fault = nil
	ann.do("Host on this network")
	ann.shows("Online room")
}

func TestAPageOnAPlainHostSaysWhyItHasNoRooms(t *testing.T) {
	for _, button := range []string{"Host online", "Join online"} {
		m := newNetwork(t).machine("Ann")
		m.online.HasRooms = func() bool { return false }
		m.do("Party", button)
		m.shows("This page has no online play")
		expect(t, "connections", m.link.Dials, 0)
	}
}

func TestJoinTakesACodeOrALinkHoweverItIsEntered(t *testing.T) {
	for way, enter := range map[string]func(*machine){
		"typed": func(m *machine) {
			for letter := range strings.SplitSeq("bkt rwm zhd", "") {
				m.send(input.Input{Key: letter, Text: letter})
			}
		},
		"pasted":           func(m *machine) { m.send(input.Input{Text: " " + roomAddress.Link() + "\n"}) },
		"on a phone":       func(m *machine) { m.send(input.Input{Action: input.Retyped, Text: "Bkt-rwm-zhd"}) },
		"letter by letter": func(m *machine) { m.click(strings.Split(roomtest.Code, "")...) },
	} {
		n := newNetwork(t)
		ann, bo := n.host("Ann", duel...), n.machine("Bo")
		bo.do("Party", "Join online", "Join")
		bo.shows("nine letters")
		enter(bo)
		bo.do("Join")
		expect(t, way, ann.seats(), "Ann (You, host) Bo (Online)")
	}
}

func TestAPageFollowsALinkToAnotherServer(t *testing.T) {
	const elsewhere = "https://other.example.org/#" + roomtest.Code
	m, followed := newNetwork(t).machine("Bo"), ""
	m.online.Follow = func(link string) { followed = link }
	m.do("Party", "Join online")
	m.send(input.Input{Text: elsewhere})
	m.do("Join")
	expect(t, "link", followed, elsewhere)
	expect(t, "connections", m.link.Dials, 0)
}

func TestNewcomersHaveNamesAndSnakesOfTheirOwnAndCanChangeThem(t *testing.T) {
	n := newNetwork(t)
	ann, second, third := n.host("Ann", duel...), n.guest("Player", Visit{}), n.guest("Player", Visit{})
	expect(t, "seats", third.seats(), "Ann (Host) Ziggy (Online) Pretzel (You)")
	second.do("Ziggy")
	second.shows("Name = Ziggy")
	second.do("Dragon", "Name")
	n.wait(10 * time.Second)
	expect(t, "while a name is typed", ann.seats(), "Ann (You, host) Ziggy (Online) Pretzel (Online)")
	second.send(input.Input{Text: "Bo"})
	second.do("Done")
	expect(t, "snake", ann.items()[ann.find("Bo")].Look, look.Dragon)
}

func TestPeopleComeAndGoAtOneMachineAndCanWatch(t *testing.T) {
	n := newNetwork(t)
	ann, cy := n.host("Ann", duel...), n.guest("Cy", Visit{})
	cy.push("up") // which only shows what Cy steers with
	cy.send(input.Button(1, "A"))
	n.settle()
	expect(t, "seats", cy.seats(), "Ann (Host) Cy (Gamepad 1) Bo (Gamepad 2)")
	cy.send(input.Button(1, "B"))
	cy.do("Just watch")
	ann.shows("1 person is watching.")
	expect(t, "seats", ann.seats(), "Ann (You, host) Adder (Normal bot)")
	cy.do("Take a seat")
	expect(t, "seats", ann.seats(), "Ann (You, host) Cy (Online)")
}

func TestOnlyTheHostChoosesAndAnHeirCarriesOn(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann"), n.guest("Bo", Visit{})
	bo.do("Game", "Lock")
	ann.do("Rounds", "Level", "Add a bot", "Twists", "Portal")
	bo.shows("Game = Arena", "Lock = Off", "First to 5", "Portal", "Mamba")
	if bo.offers("Start") {
		t.Error("a guest can start")
	}
	ann.do("Back", "Leave", "Leave")
	expect(t, "kept link", ann.kept, "")
	bo.shows("First to 5", "Portal", "Level = "+level.Campaign()[0].Title())
	bo.clickItem(input.ClickLess, bo.find("Level"))
	bo.do("Start")
	rules := bo.shown.Board.Scene.Rules
	if rules.Players != 7 || rules.Width != 38 || rules.Level != nil || !rules.Twists.Has(game.Portal) {
		t.Errorf("the heir plays %+v", rules)
	}
}

func TestTheHostLocksAndRemoves(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann", duel...), n.guest("Bo", Visit{})
	ann.do("Lock", "Bo", "Remove")
	bo.shows(protocol.Removed.Error())
	expect(t, "kept token", bo.token, "")
	cy := n.guest("Cy", Visit{})
	cy.shows(protocol.Locked.Error())
	ann.do("Lock")
	cy.do("Try again")
	expect(t, "seats", ann.seats(), "Ann (You, host) Cy (Online)")
}

func TestEachRefusalHasItsSentenceAndItsWayOn(t *testing.T) {
	for refusal, wayOn := range map[protocol.Refusal]string{
		protocol.Full: "Watch", protocol.NoWatching: "Take a seat", protocol.NoRoom: "Change the code", protocol.Older: "Reload", protocol.Newer: "Home",
		protocol.Busy: "Try again", protocol.TooMany: "Try again", protocol.Stopped: "Home", protocol.Replaced: "Play here", "of a later version": "Home",
	} {
		n := newNetwork(t)
		n.server.Refusal = refusal
		m := n.machine("Bo")
		m.host.Browser = &screen.Browser{}
		m.JoinRoom(roomAddress, Visit{})
		n.settle()
		m.shows(refusal.Error())
		expect(t, string(refusal)+" has the focus on "+wayOn, m.items()[m.find(wayOn)].Focused, true)
		m.click(wayOn)
		expect(t, "reload", m.shown.Reload, refusal == protocol.Older)
	}
}

func TestAFullRoomCanBeWatched(t *testing.T) {
	n := newNetwork(t)
	ann := n.host("Ann")
	for range game.MaxPlayers - 1 {
		n.guest("Player", Visit{}).asleep = true
	}
	late := n.guest("Bo", Visit{})
	late.shows(protocol.Full.Error())
	late.do("Watch")
	ann.shows("1 person is watching.")
	late.shows("You are watching.")
}

func TestTheLobbyShowsWhoIsAwayOrOnAPoorLink(t *testing.T) {
	n := newNetwork(t)
	ann, bo, cy := n.host("Ann", duel...), n.guest("Bo", Visit{}), n.guest("Cy", Visit{})
	bo.link.Down, cy.link.RoundTrip = true, 400*time.Millisecond
	n.wait(5 * time.Second)
	expect(t, "seats", ann.seats(), "Ann (You, host) Bo (Away) Cy (Lagging)")
	bo.shows("The connection is lost.")
	bo.link.Down = false
	n.wait(2 * time.Second)
	expect(t, "seats", bo.seats(), "Ann (Host) Bo (You) Cy (Lagging)")
}

func TestEndingTheProgramLeavesTheRoom(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann", duel...), n.guest("Bo", Visit{})
	ann.do("Start")
	ann.send(does(input.SaveAndExit))
	ann.Close()
	ann.asleep = true
	n.settle()
	expect(t, "people", n.server.Room.Players(), 1)
	expect(t, "first detail", bo.shown.Status.Details[0], "A bot plays for Ann")
	expect(t, "phase", bo.phase(), view.Ready)
	expect(t, "saves", ann.saves(), 0)
}

func TestTheFocusStaysOnOnesOwnSeatWhenAnEarlierPersonLeaves(t *testing.T) {
	n := newNetwork(t)
	ann, bo, _ := n.host("Ann"), n.guest("Bo", Visit{}), n.guest("Cy", Visit{})
	ann.do("Leave", "Leave")
	expect(t, "Bo's seat has the focus", bo.items()[bo.find("Bo")].Focused, true)
}
