package app

import (
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

// pilotRig has a pilot play the standard game.
func pilotRig(t *testing.T) *rig {
	r := newSitting(t, noFiles())
	r.profile.Setup.Pilot = "auto"
	r.begin()
	return r
}

// replayRig shows a replay of twenty seconds, from the list of replays.
func replayRig(t *testing.T) *rig {
	r := pilotRig(t)
	for s := r.stage(); s.World.Tick < 20*game.TicksPerSecond; {
		events := s.World.Step(s.Pilots...)
		s.Record(s.World.Tick, events)
	}
	r.press("p backspace")
	r.click("Replays", "Last game: On your own")
	return r
}

func TestSeekingReachesTheSamePositionAsWatching(t *testing.T) {
	r := replayRig(t)
	r.untilMove(10)
	r.press("p")
	tick, head := r.world().Tick, r.player().Head()
	r.press("right right")
	expect(t, "time and length", r.shown.Timeline.Time+" "+r.shown.Timeline.Length, "0:11 0:20")
	r.press("left left v")
	expect(t, "tick", r.world().Tick, tick)
	expect(t, "head", r.player().Head(), head)
	expect(t, "phase", r.phase(), view.Paused)
	r.press("left")
	expect(t, "tick before the start", r.world().Tick, 0)
}

func TestAReplayStopsAtItsEndAndCanBeWatchedAgain(t *testing.T) {
	r := replayRig(t)
	r.press("right right right right right")
	r.untilResult()
	expect(t, "last tick", r.world().Tick, 1200)
	r.shows("Game stopped", "Watch again")
	r.repeat("left")
	expect(t, "tick after rewinding", r.world().Tick, 900)
	r.untilResult()
	r.press("r")
	expect(t, "tick when watched again", r.world().Tick, 0)
	r.press("escape")
	r.shows("Replays")
}

func TestAReplayWaitsUnderAFingerAndThenGoesOnAsItWas(t *testing.T) {
	for keys, want := range map[string]view.Phase{"": view.Running, "p": view.Paused} {
		r := replayRig(t)
		r.press(keys)
		for _, share := range []float64{1, 0.25} {
			r.send(input.Input{Action: input.Seek, Share: share, Repeat: true})
			r.wait(time.Second)
			expect(t, "tick under the finger", r.world().Tick, int(1200*share))
		}
		r.send(input.Input{Action: input.Seek, Share: 0.5})
		r.wait(time.Second)
		expect(t, "phase", r.phase(), want)
		expect(t, "it has gone on", r.world().Tick > 600, want == view.Running)
	}
}

func TestAGamepadSeeksInAReplay(t *testing.T) {
	r := replayRig(t)
	r.push("Right Right Left")
	expect(t, "time", r.shown.Timeline.Time, "0:05")
}

func TestWatchingSpeedsUpAndSlowsDownWithinLimits(t *testing.T) {
	for keys, want := range map[string]int{"+": 120, "up up down": 120, "-": 30, "- - - - -": 15} {
		r := replayRig(t)
		r.press(keys)
		r.wait(time.Second)
		if got := r.world().Tick; got < want-1 || got > want+2 {
			t.Errorf("%q: %d ticks in a second, want %d", keys, got, want)
		}
	}
	r := replayRig(t)
	r.press("p + + + + + + + + +")
	r.shows("Replay paused at 128x")
}

func TestAResultsReplayLeadsBackToIt(t *testing.T) {
	r := scoringRig(t)
	r.untilResult()
	r.click("Watch replay")
	expect(t, "score as it starts", r.shown.Status.Scores[0].Points, "0")
	r.untilResult()
	r.shows("Replay: You hit a wall", "Watch again")
	r.click("Back")
	r.shows("New best!", "Play again")
}

func TestAPilotIsWatchedNotSteeredAndNeverSaved(t *testing.T) {
	r := pilotRig(t)
	r.press("left")
	r.untilMove(3)
	expect(t, "path unasked", len(r.shown.Board.Path), 0)
	r.press("t")
	expect(t, "path", len(r.shown.Board.Path) > 0, true)
	r.send(does(input.SaveAndExit))
	expect(t, "outcomes and saves", [2]int{len(r.Close().Outcomes), r.saves()}, [2]int{1, 0})
}

func TestAPilotsWinIsThePilots(t *testing.T) {
	r := newSitting(t, noFiles())
	r.profile.Setup.Pilot, r.profile.Setup.Rules.MaxSize = "auto", 4
	r.begin()
	r.untilResult()
	r.shows("The pilot wins!", "not stored")
}

func TestAnUpdateStopsRunningTicksOnceItsBudgetIsSpent(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Grow = 0; r.SetWait(0) })
	r.press("right")
	watch := r.time
	r.display.Stopwatch = func() time.Time {
		watch = watch.Add(time.Millisecond)
		return watch
	}
	r.time = r.time.Add(100 * time.Millisecond)
	r.send()
	if ticks := r.world().Tick; ticks < 6 || ticks > 30 {
		t.Errorf("%d of the 600 ticks that were due were run, at a millisecond each", ticks)
	}
}
