package battlesnake

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

// slowRules give a live bot a minute for each move. Stepping through its ticks takes no time.
func slowRules() game.Rules {
	rules := duelRules()
	rules.SetWait(60_000)
	return rules
}

// await holds the game as a screen does, until the bot has answered for this board.
func await(pilot *Pilot, world *game.World) {
	for pilot.Thinking(&world.Scene) {
		<-pilot.latest.settled
	}
}

// answersInTurn holds each move until the test sends it.
func answersInTurn(ways <-chan string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case way := <-ways:
			goes(way)(w, r)
		case <-r.Context().Done():
		}
	}
}

func TestAGameIsStartedPlayedAndEnded(t *testing.T) {
	for _, timing := range []Timing{Patient, Live} {
		s := serve(t, map[string]http.HandlerFunc{rootPath: says(`{"apiversion":"1"}`), startPath: http.NotFound, movePath: goes("right")})
		bot := connect(t, s.URL, timing)
		world, pilot := newWorld(t, slowRules()), bot.Pilot(1)
		for !world.Over() {
			if timing == Live {
				await(pilot, world)
			}
			move(world, always(entities.Up), pilot)
		}
		pilot.End(&world.Scene)
		pilot.End(&world.Scene)
		bot.Close()
		s.mustHaveHeard(t, "GET / 0, POST /start 0, POST /move 0, POST /move 1, POST /move 2, POST /end 3")
		if end := s.heard()[5]; len(end.Board.Snakes) != 1 || end.Board.Snakes[0].ID != "snake-1" || end.You.ID != "snake-2" || end.Game.ID != s.heard()[1].Game.ID {
			t.Errorf("the bot ran into a wall, and was told %+v", end)
		}
		mustNotBlame(t, bot)
	}
}

func TestAResumedGameIsStartedAtItsTurn(t *testing.T) {
	s := serveMoves(t, goes("up"))
	world := newWorld(t, duelRules())
	move(world, always(entities.Up))
	move(world, always(entities.Up))
	move(world, connect(t, s.URL, Patient).Pilot(0))
	s.mustHaveHeard(t, "GET / 0, POST /start 2, POST /move 2")
}

func TestAGameThatNeverBeganIsNotEnded(t *testing.T) {
	s := serve(t, nil)
	connect(t, s.URL, Patient).Pilot(0).End(&newWorld(t, duelRules()).Scene)
	s.mustHaveHeard(t, "")
}

func TestAPilotThinksUntilItsBotAnswersAndKeepsTheAnswer(t *testing.T) {
	ways := make(chan string)
	s := serveMoves(t, answersInTurn(ways))
	bot := connect(t, s.URL, Live)
	world, pilot := newWorld(t, slowRules()), bot.Pilot(0)
	move(world, always(entities.Up))
	if pilot.Thinking(&world.Scene); !pilot.Thinking(&world.Scene) { // and it asks only once
		t.Error("it is not thinking, though the bot has not answered")
	}
	ways <- "left"
	await(pilot, world)
	move(world, pilot)
	if got := world.Snakes[0].Heading(); got != entities.Left {
		t.Errorf("the snake went %v, want left", got)
	}
	s.mustHaveHeard(t, "GET / 0, POST /start 1, POST /move 1")
	mustNotBlame(t, bot)
}

func TestALateAnswerIsMissedAndTheNextIsHeard(t *testing.T) {
	ways := make(chan string, 1)
	var asked atomic.Bool
	bot := connect(t, serveMoves(t, func(w http.ResponseWriter, r *http.Request) {
		if asked.Swap(true) {
			answersInTurn(ways)(w, r)
			return
		}
		hangs(w, r)
		goes("left")(w, r)
	}).URL, Patient)
	world, pilot := newWorld(t, duelRules()), bot.Pilot(0)
	bot.client.patience = 200 * time.Millisecond
	move(world, pilot, always(entities.Up))
	mustBlame(t, bot, "took more than 200 ms")

	bot.client.patience = time.Minute
	ways <- "right"
	move(world, pilot)
	missed, gone := pilot.Attendance()
	if snake := world.Snakes[0]; snake.HeadingAt(1) != entities.Up || snake.Heading() != entities.Right || missed != 1 || gone != nil {
		t.Errorf("the snake went %v and %v and missed %d (%v), want up and right and 1", snake.HeadingAt(1), snake.Heading(), missed, gone)
	}
}

func TestAHangingBotHoldsUpNeitherThinkingNorTheEndOfALiveGame(t *testing.T) {
	bot := connect(t, serve(t, map[string]http.HandlerFunc{rootPath: hangs, startPath: hangs, movePath: hangs, endPath: hangs}).URL, Live)
	world, pilot := newWorld(t, slowRules()), bot.Pilot(0)
	pilot.Thinking(&world.Scene)
	pilot.End(&world.Scene)
	if !pilot.latest.pending() {
		t.Error("the game waited for the bot")
	}
	bot.farewell = 0
	bot.Close()
}

func TestABotThatLeavesAMoveUnansweredHasGoneOnlyIfItAnswersNothing(t *testing.T) {
	for name, c := range map[string]struct {
		root http.HandlerFunc
		gone bool
	}{"there": {says("{}"), false}, "silent": {sendsRaw(""), true}, "of another version": {says(`{"apiversion":"0"}`), true}} {
		bot := connect(t, serve(t, map[string]http.HandlerFunc{rootPath: c.root, movePath: sendsRaw("")}).URL, Patient)
		world, pilot := newWorld(t, duelRules()), bot.Pilot(0)
		move(world, pilot)
		if missed, gone := pilot.Attendance(); missed != 1 || (gone != nil) != c.gone {
			t.Errorf("a bot that is %s missed %d, and has gone: %v", name, missed, gone)
		}
	}
}

func TestTimeoutIsWhatTheBotReallyHas(t *testing.T) {
	for _, c := range []struct {
		timing Timing
		wait   int
		want   int64
	}{{Patient, 0, 500}, {Patient, 2000, 500}, {Live, 200, 500}, {Live, 1000, 1000}, {Live, 0, 500}} {
		rules := duelRules()
		rules.SetWait(c.wait)
		address, _ := ParseAddress("http://127.0.0.1:8000") // which is not contacted
		if got := New(address, c.timing).Pilot(0).describe(&newWorld(t, rules).Scene).Game.Timeout; got != c.want {
			t.Errorf("%+v, but the timeout is %d", c, got)
		}
	}
}
