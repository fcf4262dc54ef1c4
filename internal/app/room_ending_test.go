package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

func TestTheLastRoundOfAStoppingServerIsShownAndKeptEvenIfItEndsWithTheRefusal(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann", "Game"), n.guest("Bo", Visit{})
	ann.do("Start")
	n.server.Room.Drain()
	n.settle()
	expect(t, "hint", bo.hint(), "The server is stopping, so this round is the last.")
	bo.untilRunning()
	n.wait(time.Second)
	ann.press("escape n")
	bo.asleep = true
	n.wait(200 * time.Millisecond)
	n.server.Room.Close(protocol.Stopped)
	n.wait(100 * time.Millisecond)
	bo.asleep = false
	bo.untilCard()
	bo.shows("Round stopped", protocol.Stopped.Error())
	kept, _ := bo.store.OnlineRounds()
	expect(t, "rounds kept", len(kept), 1)
	bo.do("Room")
	bo.shows("You are out of the room")
}

func TestABotPlaysForWhoeverStandsUp(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann"), n.guest("Bo", Visit{})
	ann.do("Start")
	expect(t, "the hint's snake", bo.shown.Hint.Look, bo.shown.Board.Seats[1].Look)
	bo.press("escape")
	bo.do("Room", "Bo", "Just watch", "Return")
	expect(t, "tags", strings.Join(bo.tags(), " "), "Ann Bo")
	expect(t, "hint", bo.hint(), "You are watching.")
	for _, m := range []*machine{ann, bo} {
		expect(t, "score", m.shown.Status.Scores[1].Name, "Bot (Bo)")
	}
	bo.press("escape")
	bo.do("Room", "Take a seat", "Return")
	expect(t, "own score", bo.shown.Status.Scores[1].Name, "You")
	expect(t, "score", ann.shown.Status.Scores[1].Name, "Bo")
}

func TestABotPlaysForOneOfTwoAtAMachine(t *testing.T) {
	n := newNetwork(t)
	ann, cy := n.host("Ann"), n.guest("Cy", Visit{})
	cy.push("up")
	cy.send(input.Button(1, "A"))
	n.settle()
	ann.do("Start")
	cy.press("escape")
	cy.do("Room", "Bo", "Leave the party")
	expect(t, "first detail", ann.shown.Status.Details[0], "A bot plays for Bo")
}

func TestTheHostEndsAMatchFromItsRoundOrFromTheRoom(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann"), n.guest("Bo", Visit{})
	ann.do("Start")
	bo.press("escape")
	expect(t, "a guest can end it", bo.offers("End match"), false)
	ann.press("escape")
	ann.do("End match")
	bo.untilCard()
	bo.shows("Round stopped", "nobody wins it", "The match was ended.")
	ann.untilCard()
	ann.do("Rematch")
	ann.untilRunning()
	n.wait(time.Second)
	ann.press("escape")
	ann.do("Room", "End", "End match")
	expect(t, "the host can start", ann.offers("Start"), true)
	bo.untilCard()
	bo.do("Leave", "Replays")
	expect(t, "entries", len(bo.items()), 2) // none for the round that never began
	bo.shows("Nobody won.")
}

func TestTheHostSendsTheWatchersAway(t *testing.T) {
	n := newNetwork(t)
	ann, bo, cy := n.host("Ann"), n.guest("Bo", Visit{}), n.guest("Cy", Visit{Watch: true})
	bo.do("Watchers")
	bo.shows("1 person is watching.", "Anyone with the link can come in")
	ann.do("Watchers", "Send away")
	cy.shows(protocol.Removed.Error())
	bo.shows("Nobody is watching.")
}

func TestAServerThatDoesNotAnswerIsNamedAndTriedUntilItDoes(t *testing.T) {
	n := newNetwork(t)
	n.period = 50 * time.Millisecond
	ann, bo := n.host("Ann"), n.guest("Bo", Visit{})
	bo.link.Down = true
	n.wait(time.Minute)
	bo.shows("The server is not answering", "keeps trying", "Leave")
	ann.plays = true
	ann.do("Start")
	bo.link.Down = false
	bo.untilRunning()
	expect(t, "own score", bo.shown.Status.Scores[1].Name, "You")
	bo.link.Down = true
	n.wait(4 * time.Minute)
	bo.shows(protocol.Gone.Error(), "Try again")
}

func TestThePickerSaysThatASnakeIsLent(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann"), n.guest("Bo", Visit{})
	lent := ann.items()[ann.find("Bo")].Look
	bo.do("Bo")
	bo.shows("like "+locale.T(look.Diamond.Name())+", so you are lent "+locale.T(lent.Name()), "Everyone in the room sees it")
	bo.do("Dragon")
	expect(t, "lines", len(bo.shown.Page.Lines), 0)
}

func TestTheButtonsOfAResultStayWhenTheHostLeaves(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann", duel...), n.guest("Bo", Visit{})
	ann.plays = true
	ann.do("Start")
	bo.untilCard()
	if words := bo.words(); strings.Contains(words, "Bo's snake") || !strings.HasPrefix(bo.shown.Page.Lines[0], "You ") {
		t.Errorf("the loser is told %q", words)
	}
	bo.do("Rematch")
	expect(t, "phase after a guest's press", bo.phase(), view.Over)
	before := bo.items()
	ann.do("Leave")
	if !slices.EqualFunc(before, bo.items(), func(a, b view.Item) bool { return a.Label == b.Label && a.Focused == b.Focused }) {
		t.Errorf("%+v became %+v", before, bo.items())
	}
	bo.do("Rematch")
	expect(t, "phase after the heir's press", bo.phase(), view.Ready)

	ann.do("Replays")
	kept, _ := ann.store.OnlineRounds()
	expect(t, "note", ann.items()[0].Note, "Ann won. Played "+locale.Moment(kept[0].Modified)+".")
}
