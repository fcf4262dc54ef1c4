package client

import (
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/rollback"
	"snakegame/internal/online/room"
)

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// endless is a round for two in which nobody who goes straight on can die.
func endless(t *testing.T) *network {
	return newNetwork(t, 1, settingsOf(t, "standard", func(s *match.Setup) { s.Passing, s.Rules.Cannibal, s.Rules.Grow = true, true, 0 }))
}

// turnsOf collects those that the room sends for a seat.
func (n *network) turnsOf(seat int) *[]rollback.Turn {
	var turns []rollback.Turn
	spy := n.add(perfectLink)
	spy.onUpdate = func(u protocol.Update) {
		turns = append(turns, slices.DeleteFunc(u.Turns, func(turn rollback.Turn) bool { return turn.Seat != seat || turn.Tick == 0 })...)
	}
	return &turns
}

func TestARoomSeatsEightAndRefusesPlainly(t *testing.T) {
	n := endless(t)
	host := n.add(perfectLink, "A", "B", "C", "D")
	n.add(perfectLink, "E", "F", "G")
	expect(t, "two more", n.add(perfectLink, "H", "I").Refusal, protocol.Full)
	expect(t, "one more", n.add(perfectLink, "H\x1b[2J").Lobby.People[7].Name, "H")
	for range room.MaxWatchers {
		expect(t, "a watcher", n.add(perfectLink).Refusal, "")
	}
	expect(t, "a watcher too many", n.add(perfectLink).Refusal, protocol.NoWatching)
	n.start()
	for a, seat := range host.Round.Spec.Players {
		expect(t, "local", seat.Local(), a < 4)
		for _, other := range host.Round.Spec.Players[:a] {
			expect(t, "alike", seat.Look.Resembles(other.Look), false)
		}
	}
}

func TestOnlyTheHostChoosesStartsLocksAndRemoves(t *testing.T) {
	n := endless(t)
	host, guest := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo")
	duel, perKey := settingsOf(t, "duel", nil), settingsOf(t, "duel", nil)
	perKey.Rules.Pace = game.PerKey
	guest.Ask(protocol.Request{Settings: &duel, Start: true, Lock: new(true), Remove: host.Member})
	host.Ask(protocol.Request{Settings: &perKey})
	n.wait(time.Second)
	if l := host.Lobby; l.Settings.Preset != "standard" || l.Playing || l.Locked || len(l.People) != 2 {
		t.Errorf("the lobby became %+v", l)
	}
	host.Ask(protocol.Request{Settings: &duel, Lock: new(true), Remove: guest.Member})
	n.wait(time.Second)
	expect(t, "settings", host.Lobby.Settings, duel)
	expect(t, "the guest", guest.Refusal, protocol.Removed)
	guest.connect()
	n.wait(time.Second)
	expect(t, "their return", guest.Refusal, protocol.Locked)
	host.cut(true)
	host.connect()
	n.wait(time.Second)
	expect(t, "the host's return", host.Refusal, "")
}

func TestAClientSteersOnlyItsOwnSnakeAndOnlySoOften(t *testing.T) {
	n := endless(t)
	ann, bo := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo")
	ann.player, bo.player = nil, nil
	annsTurns, bosTurns := n.turnsOf(0), n.turnsOf(1)
	n.start()
	n.wait(time.Second)
	bo.Ask(protocol.Request{Round: 1, Turns: slices.Repeat([]rollback.Turn{{Seat: 0, Direction: entities.Up}, {Seat: 1, Direction: entities.Up}, {Seat: 7, Direction: entities.Up}}, 100)})
	n.wait(time.Second)
	expect(t, "Ann's turns", len(*annsTurns), 0)
	expect(t, "Bo's turns", len(*bosTurns), room.TurnsPerSecond)
}

func TestBackdatingIsRationed(t *testing.T) {
	n := endless(t)
	ann, bo := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo")
	ann.player, bo.player = nil, nil
	turns := n.turnsOf(0)
	n.start()
	n.wait(2 * time.Second)
	var late []int
	for range 8 {
		now := ann.Round.ahead.Tick
		ann.Ask(protocol.Request{Round: 1, Turns: []rollback.Turn{{Tick: 1, Direction: entities.Up}}})
		n.wait(200 * time.Millisecond)
		late = append(late, now-(*turns)[len(late)].Tick)
	}
	if late[0] < 20 || late[0] > 30 || late[7] > 10 {
		t.Errorf("turns were taken %v ticks late", late)
	}
}

func TestATurnIsMadeAtMostASecondAhead(t *testing.T) {
	n := endless(t)
	ann := n.add(perfectLink, "Ann", "Bo")
	ann.player = nil
	turns := n.turnsOf(0)
	n.start()
	now := ann.Round.ahead.Tick
	ann.Ask(protocol.Request{Round: 1, Turns: []rollback.Turn{{Tick: 1 << 30, Direction: entities.Up}}})
	n.wait(time.Second)
	if early := (*turns)[0].Tick - now; early < game.TicksPerSecond-3 || early > game.TicksPerSecond+3 {
		t.Errorf("it was made %d ticks ahead", early)
	}
}

func TestARoundThatNobodyWinsEndsInTime(t *testing.T) {
	n := endless(t)
	ann := n.add(perfectLink, "Ann", "Bo")
	ann.player = nil
	n.start()
	n.finish()
	expect(t, "its length", (time.Duration(ann.Round.Confirmed().Tick) * protocol.Tick).Round(time.Second), room.RoundTime)
}

func TestASilentHostIsReplacedOnlyAfterAWhile(t *testing.T) {
	n := endless(t)
	ann, bo := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo")
	ann.cut(false)
	n.wait(room.HostTime - time.Second)
	expect(t, "Bo is the host early", bo.IsHost(), false)
	n.wait(2 * time.Second)
	expect(t, "Bo is the host then", bo.IsHost(), true)
}

func TestABotStandsInUntilThePlayerIsBack(t *testing.T) {
	for _, noticed := range []bool{true, false} {
		n := endless(t)
		ann, bo := n.add(usualLink, "Ann"), n.add(usualLink, "Bo")
		bo.player = nil
		turns := n.turnsOf(1)
		n.start()
		bo.cut(noticed)
		n.wait(10 * time.Second)
		if len(*turns) == 0 || !ann.Lobby.People[1].Away {
			t.Fatalf("a stand-in made %d turns for %+v", len(*turns), ann.Lobby.People[1])
		}
		// As after a reload, it has nothing but its token.
		bo.Client = New(protocol.Hello{Token: bo.Token})
		bo.connect()
		n.wait(time.Second)
		standIn := len(*turns)
		if bo.Round == nil || !bo.Round.Spec.Players[1].Local() || ann.Lobby.People[1].Away || max(bo.Round.ahead.Tick-ann.Round.ahead.Tick, ann.Round.ahead.Tick-bo.Round.ahead.Tick) > 6 {
			t.Fatalf("a second later Bo is %+v", ann.Lobby.People[1])
		}
		n.wait(5 * time.Second)
		expect(t, "turns since", len(*turns), standIn)
	}
}

func TestTheMatchGoesOnWithoutItsHostAndTakesInALatecomer(t *testing.T) {
	n := newNetwork(t, 3, settingsOf(t, "trails", func(s *match.Setup) { s.Rounds = 3 }))
	ann, bo := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo")
	n.start()
	cy := n.add(perfectLink, "Cy")
	expect(t, "Cy's seat in the first round", len(cy.Round.People.SeatsOf(cy.Member)), 0)
	ann.Ask(protocol.Request{Leave: true})
	n.wait(time.Second / 2)
	n.machines = n.machines[1:]
	expect(t, "Bo is the host", bo.IsHost(), true)
	n.finish()
	wins := bo.Round.Spec.Tallied(&bo.Round.Confirmed().Scene).Wins[1]
	n.until("the next round", func() bool { return bo.Round.Number == 2 })
	if spec := bo.Round.Spec; spec.Players[0].Name != "Bo" || spec.Players[1].Name != "Cy" || spec.Wins[0] != wins || spec.Wins[1] != 0 {
		t.Errorf("the second round has %+v, with %v", spec.Players, spec.Wins)
	}
	n.until("the podium", func() bool { return !bo.Lobby.Playing })
	if _, decided := bo.Round.Spec.Tallied(&bo.Round.Confirmed().Scene).Champion(); !decided {
		t.Error("the match ended with no champion")
	}
	n.start()
	expect(t, "the rematch's tally", bo.Round.Spec.Wins, match.Tally{})
}

func TestAPoorLinkIsShownAndHoldsNobodyUp(t *testing.T) {
	n := endless(t)
	ann := n.add(perfectLink, "Ann")
	n.add(quality{900 * time.Millisecond, 200 * time.Millisecond, 0.2}, "Bo")
	n.start()
	began := ann.Round.ahead.Tick
	n.wait(10 * time.Second)
	if people, ticks := ann.Lobby.People, ann.Round.ahead.Tick-began; people[0].Slow || !people[1].Slow || ticks < 599 || ticks > 601 {
		t.Errorf("Ann played %d ticks in ten seconds, among %+v", ticks, people)
	}
}

func TestARoomClosesWhenItIsLeftIdleOrDrained(t *testing.T) {
	n := endless(t)
	n.add(perfectLink, "Ann").cut(true)
	n.wait(protocol.SeatTime - time.Second)
	expect(t, "closed while a seat is kept", n.room.Closed(), false)
	n.wait(2 * time.Second)
	expect(t, "closed after that", n.room.Closed(), true)

	n = endless(t)
	ann := n.add(perfectLink, "Ann")
	n.wait(room.IdleTime + time.Second)
	expect(t, "an idle room", ann.Refusal, protocol.Idle)

	n = newNetwork(t, 1, settingsOf(t, "trails", func(s *match.Setup) { s.Rounds = 5 }))
	ann = n.add(perfectLink, "Ann")
	n.start()
	n.room.Drain()
	n.until("the room to close", func() bool { return ann.Refusal != "" })
	if ann.Refusal != protocol.Stopped || !ann.Round.Ended || ann.Round.Number != 1 {
		t.Errorf("%q came in round %d, ended: %v", ann.Refusal, ann.Round.Number, ann.Round.Ended)
	}
}

func TestWhoeverSitsDownAgainHasTheirSnakeBack(t *testing.T) {
	n := endless(t)
	ann, bo := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo")
	ann.player, bo.player = nil, nil
	turns := n.turnsOf(1)
	n.start()
	bo.Ask(protocol.Request{Sit: &[]protocol.Guest{}})
	n.wait(5 * time.Second)
	bo.Ask(protocol.Request{Sit: &[]protocol.Guest{{Name: "Bo"}}})
	n.wait(time.Second)
	standIn := len(*turns)
	bo.Steer(1, bo.picture.Scene.Snakes[1].Heading()%4+1)
	n.wait(5 * time.Second)
	if standIn == 0 || len(*turns) != standIn+1 {
		t.Errorf("the stand-in made %d turns, and there have been %d since", standIn, len(*turns)-standIn)
	}
}

func TestNobodyIsKeptWatchingStandInsOrAMatchThatTheHostHasEnded(t *testing.T) {
	n := endless(t)
	ann, watcher := n.add(perfectLink, "Ann", "Bo"), n.add(perfectLink)
	n.start()
	ann.cut(true)
	n.wait(25 * time.Second)
	expect(t, "the stand-ins' round has ended", watcher.Round.Ended, true)

	n = newNetwork(t, 1, settingsOf(t, "arena", func(s *match.Setup) { s.Rounds = 5 }))
	ann = n.add(perfectLink, "Ann")
	n.start()
	ann.Ask(protocol.Request{Stop: true})
	n.wait(room.Interval + time.Second)
	if !ann.Round.Ended || ann.Round.Number != 1 || ann.Lobby.Playing {
		t.Errorf("round %d, ended: %v, in %+v", ann.Round.Number, ann.Round.Ended, ann.Lobby)
	}
}

func TestAHostWhoStartsAndEndsMatchesGetsARoundASecond(t *testing.T) {
	n := endless(t)
	ann := n.add(perfectLink, "Ann")
	for range 5 * game.TicksPerSecond {
		ann.Ask(protocol.Request{Start: true, Stop: true})
		n.frame()
	}
	expect(t, "rounds", ann.Round.Number, 5)
}

func TestWatchersNeitherFloodNorFillARoomAndCanBeSentAway(t *testing.T) {
	n := endless(t)
	ann := n.add(perfectLink, "Ann")
	for range room.MaxWatchers {
		n.add(perfectLink).cut(true)
	}
	pest := n.add(perfectLink)
	n.wait(time.Second)
	expect(t, "a watcher after sixteen have gone", pest.Refusal, "")
	expect(t, "watchers", ann.Lobby.Watchers, 1)
	for i := range 20 * game.TicksPerSecond {
		if i == 10*game.TicksPerSecond {
			ann.downloaded = 0
		}
		pest.Ask(protocol.Request{Sit: new(make([]protocol.Guest, 1-i%2))})
		n.frame()
	}
	if perSecond := ann.downloaded / 10; perSecond > 1000 {
		t.Errorf("Ann was sent %d bytes a second", perSecond)
	}
	ann.Ask(protocol.Request{Remove: protocol.AllWatchers})
	n.wait(time.Second)
	expect(t, "the pest", pest.Refusal, protocol.Removed)
}

func TestWhoseStandInHasSpoiltARoundSitsOutUntilTheyAreBack(t *testing.T) {
	n := newNetwork(t, 1, settingsOf(t, "arena", func(s *match.Setup) { s.Rounds, s.Bots, s.Rules.Wrap = 5, 2, false }))
	ann, bo := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo")
	ann.player = nil // so she runs into the edge
	n.start()
	bo.cut(true)
	n.until("a round is cut short", func() bool {
		scene := &ann.Round.Confirmed().Scene
		return ann.Round.Ended && !scene.Over() && !ann.Round.Spec.Skippable(scene)
	})
	nextHas := func(people int) {
		t.Helper()
		played := ann.Round.Number
		n.until("the next round", func() bool { return ann.Round.Number > played })
		expect(t, "people in the round", len(ann.Round.People), people)
		expect(t, "rounds before it", ann.Round.Spec.RoundsPlayed(), played)
	}
	nextHas(1)
	nextHas(1)
	bo.Client = New(protocol.Hello{Token: bo.Token})
	bo.connect()
	nextHas(2)
}

func TestNobodysSnakeChangesItsLookInAMatch(t *testing.T) {
	n := newNetwork(t, 3, settingsOf(t, "trails", func(s *match.Setup) { s.Rounds = 3 }))
	ann, bo, cy := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo"), n.add(perfectLink, "Cy")
	n.start()
	before := cy.Round.Spec.Players
	ann.Ask(protocol.Request{Leave: true})
	n.wait(time.Second / 2)
	n.machines = n.machines[1:]
	n.add(perfectLink, "Di")
	n.until("the next round", func() bool { return cy.Round.Number == 2 })
	if now := cy.Round.Spec.Players; now[0].Look != before[1].Look || now[1].Look != before[2].Look || now[2].Look != before[0].Look {
		t.Errorf("%+v became %+v", before, now)
	}
	expect(t, "the bot's look", cy.Round.Spec.Players[3].Look, before[3].Look)
	n.machines[2].Ask(protocol.Request{Leave: true})
	bo.Ask(protocol.Request{Sit: &[]protocol.Guest{}})
	n.until("the third round", func() bool { return cy.Round.Number == 3 })
	expect(t, "the bot's look beside fewer people", cy.Round.Spec.Players[1].Look, before[3].Look)
	bo.Ask(protocol.Request{Sit: &[]protocol.Guest{{Name: "Bo", Look: look.Diamond}}})
	n.wait(time.Second)
	expect(t, "Bo's look on sitting down again", bo.Lobby.People[1].Look, before[1].Look)
	bo.Ask(protocol.Request{Stop: true})
	n.wait(2 * time.Second)
	expect(t, "the first person's look after the match", bo.Lobby.People[0].Look, look.Diamond)
}

func TestBetweenMatchesALookThatIsLentGoesToWhoeverChoosesIt(t *testing.T) {
	n := endless(t)
	ann, _ := n.add(perfectLink, "Ann"), n.add(perfectLink, "Bo")
	n.wait(time.Second)
	lent := ann.Lobby.People[1].Look
	ann.Ask(protocol.Request{Sit: &[]protocol.Guest{{Name: "Ann", Look: lent}}})
	n.wait(time.Second)
	expect(t, "looks", [...]look.Look{ann.Lobby.People[0].Look, ann.Lobby.People[1].Look}, [...]look.Look{lent, look.Diamond})
}
