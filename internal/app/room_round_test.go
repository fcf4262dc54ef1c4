package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/online/protocol"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

func (m *machine) tags() (tags []string) {
	for _, seat := range m.shown.Board.Seats {
		tags = append(tags, seat.Tag)
	}
	return slices.DeleteFunc(tags, func(tag string) bool { return tag == "" })
}

// across returns a turn that a snake can make.
func across(snake *game.Contestant) entities.Direction { return snake.Aim%entities.Left + 1 }

func TestARoundCountsDownTakesATurnAtOnceAndNeverPauses(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann"), n.guest("Bo", Visit{})
	bo.link.RoundTrip = 200 * time.Millisecond
	ann.do("Start")
	expect(t, "count", bo.shown.Board.Countdown, 3)
	expect(t, "tags", strings.Join(bo.tags(), " "), "Ann You")
	n.until("a move", func() bool { return bo.own().Moves > 1 })
	turn := across(bo.own())
	bo.send(input.Steering(0, turn))
	expect(t, "gaze in the same frame", bo.shown.Board.Gaze[1], turn)

	bo.send(does(input.AutoPause))
	bo.press("escape")
	bo.shows("The game goes on", "Leave")
	moves := bo.own().Moves
	n.settle()
	if bo.own().Moves == moves || bo.own().Heading() != turn || ann.shown.Board.Scene.Snakes[1].Heading() != turn {
		t.Errorf("the snake has made %d moves, and heads %v", bo.own().Moves-moves, bo.own().Heading())
	}
	bo.do("Room")
	bo.shows("A match is under way.")
	bo.do("Return")
	bo.press("escape q")
	n.settle()
	expect(t, "people", n.server.Room.Players(), 1)
	expect(t, "screen", bo.shown.Caption, "SnakeGame - Home")
}

func TestEachPersonAtAMachineSteersTheirOwnSnakeEvenAfterAReload(t *testing.T) {
	n := newNetwork(t)
	ann, cy := n.host("Ann"), n.guest("Cy", Visit{})
	cy.send(input.Steering(0, entities.Up).From(input.Keyboard), input.Steering(1, entities.Up).From(input.Keyboard))
	n.settle()
	ann.do("Start")
	cy.asleep = true
	again := n.guest("Cy", Visit{Token: cy.token})
	expect(t, "tags", strings.Join(again.tags(), ", "), "Ann, You: Cy, You: Bo")
	again.send(input.Steering(0, entities.Left), input.Steering(1, entities.Right))
	n.settle()
	if gaze := ann.shown.Board.Gaze; gaze[1] != entities.Left || gaze[2] != entities.Right {
		t.Errorf("the snakes look %v", gaze)
	}
}

func TestALatecomerWatchesAndPlaysTheNextRound(t *testing.T) {
	n := newNetwork(t)
	ann := n.host("Ann", "Game")
	ann.do("Start")
	ann.untilRunning()
	bo, cy := n.guest("Bo", Visit{}), n.guest("Cy", Visit{Watch: true})
	expect(t, "hint", bo.hint(), "You join in the next round.")
	expect(t, "hint", cy.hint(), "You are watching.")
	bo.press("up")
	bo.untilCard()
	bo.shows("The next round starts in a moment.")
	bo.press("enter") // which was meant for the game
	n.until("a countdown", func() bool { return bo.phase() == view.Ready })
	expect(t, "tags", strings.Join(bo.tags(), " "), "Ann You")
}

func TestALostLinkIsShownAndASleeperIsBackWithinASecond(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann"), n.guest("Bo", Visit{})
	ann.plays = true
	ann.do("Start")
	ann.untilRunning()
	bo.link.Down = true
	n.settle()
	expect(t, "hint", bo.hint(), "The connection is lost. Trying to get back...")
	bo.asleep = true
	n.wait(20 * time.Second)
	expect(t, "first detail", ann.shown.Status.Details[0], "A bot plays for Bo")
	bo.asleep, bo.link.Down = false, false
	n.wait(500 * time.Millisecond)
	if behind := ann.shown.Board.Scene.Tick - bo.shown.Board.Scene.Tick; !bo.shown.Running() || behind > 6 || strings.Contains(bo.hint(), "connection") {
		t.Errorf("the sleeper is %d ticks behind on %q, and is told %q", behind, bo.shown.Caption, bo.hint())
	}
	expect(t, "first detail", ann.shown.Status.Details[0], "Arena")
	expect(t, "own tag", bo.shown.Board.Seats[1].Tag, "You")
}

func TestAMatchEndsOnAPodiumEarnsItsSnakeAndGoesOnToARematch(t *testing.T) {
	n := newNetwork(t)
	ann, bo := n.host("Ann", slices.Concat(duel, []string{"Rounds"})...), n.guest("Bo", Visit{})
	ann.plays = true
	ann.do("Start")
	ann.untilCard()
	bo.shows("Ann wins the round!", "Ann: 1", "You: 0")
	ann.untilRunning()
	ann.untilCard()
	ann.shows("Ann wins the match!", "New snake: Harlequin")
	if !bo.shown.Page.Podium || bo.items()[bo.find("Rematch")].Pressable() || strings.Contains(bo.words(), "New snake") || len(ann.stored()) > 0 {
		t.Errorf("the loser is told %q, and the scores are %v", bo.words(), ann.stored())
	}
	bo.do("Room")
	ann.press("enter")
	n.settle()
	expect(t, "count", bo.shown.Board.Countdown, 3)
	expect(t, "rounds won", bo.shown.Status.Scores[0].Rounds.Won, 0)
}

func TestARoundOfEightPeoplePlaysFromReplaysInTheirNamesAndSnakes(t *testing.T) {
	n := newNetwork(t)
	n.period = 50 * time.Millisecond
	ann := n.host("Ann", "Game")
	for range game.MaxPlayers - 1 {
		n.guest("Player", Visit{})
	}
	ann.do("Start")
	ann.untilCard()
	played, length := slices.Clone(ann.shown.Status.Scores), ann.shown.Board.Scene.Tick
	played[0].Name = "Ann" // who was called You
	ann.do("Leave", "Replays")
	expect(t, "entries", len(ann.items()), 2)
	ann.click("Online: Trails")
	for i, score := range ann.shown.Status.Scores {
		if score.Name != played[i].Name || score.Look != played[i].Look || len(played) != game.MaxPlayers {
			t.Errorf("%v is replayed as %v", played[i], score)
		}
	}
	ann.untilOver()
	if tick := ann.shown.Board.Scene.Tick; tick == 0 || tick > length {
		t.Errorf("a round of %d ticks is replayed in %d", length, tick)
	}
}

func TestOnlyTheLatestRoundsAreKeptAndEachOnce(t *testing.T) {
	n := newNetwork(t)
	n.period = 100 * time.Millisecond
	ann := n.host("Ann", duel...)
	ann.do("Start")
	ann.untilCard()
	ann.asleep = true // and reloads
	files, token := ann.files, ann.token
	ann = n.machine("Ann")
	ann.store.Storage, ann.keeper.Store.Storage = files, files
	ann.JoinRoom(roomAddress, Visit{Token: token})
	for round := 2; round <= store.RoundsKept+2; round++ {
		ann.untilCard()
		kept, _ := ann.store.OnlineRounds()
		expect(t, "rounds kept", len(kept), min(round-1, store.RoundsKept))
		ann.do("Rematch")
	}
}

func TestAServerThatStopsInMidRoundSaysSo(t *testing.T) {
	n := newNetwork(t)
	ann := n.host("Ann")
	ann.do("Start")
	ann.untilRunning()
	n.server.Room.Close(protocol.Stopped)
	n.settle()
	ann.shows(protocol.Stopped.Error(), "Home")
}
