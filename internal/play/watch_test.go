package play

import (
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

// filmRig shows a replay of twenty seconds, with no host.
func filmRig(t *testing.T) *rig {
	r := newRig(t, nil)
	rewind := func() (*game.World, []game.Pilot) {
		return r.newRound(r.rules).World, []game.Pilot{straight(entities.Right)}
	}
	round := &Round{Names: []string{"Ann"}, Film: &Film{Ticks: 1200, Rewind: rewind}}
	round.World, round.Pilots = rewind()
	r.open(round)
	r.session.host = nil
	return r
}

func TestSeekingReachesTheSamePositionAsWatching(t *testing.T) {
	r := filmRig(t)
	r.untilMove(10)
	r.press("p")
	tick, head := r.world().Tick, r.player().Head()
	r.press("right right")
	expect(t, "note", r.frame.Note, "replay 0:11/0:20 x1")
	r.press("left left v")
	expect(t, "tick", r.world().Tick, tick)
	expect(t, "head", r.player().Head(), head)
	expect(t, "phase", r.frame.Phase, Paused)
	r.press("left")
	expect(t, "tick before the start", r.world().Tick, 0)
}

func TestAReplayStopsAtItsEndAndCanBeWatchedAgain(t *testing.T) {
	r := filmRig(t)
	r.press("right right right right right")
	r.untilResult()
	expect(t, "last tick", r.world().Tick, 1200)
	r.shows("Game stopped", "Watch again")
	r.press("right enter")
	expect(t, "tick after Back", r.world().Tick, 900)
	r.untilResult()
	r.press("r")
	expect(t, "tick when watched again", r.world().Tick, 0)
	r.untilMove(1)
	r.send(Input{Action: Shelve})
	expect(t, "done", r.session.done, true)
}

func TestWatchingSpeedsUpAndSlowsDownWithinLimits(t *testing.T) {
	for keys, want := range map[string]int{"+": 120, "up up down": 120, "-": 30, "- - - - -": 15} {
		r := filmRig(t)
		r.press(keys)
		r.wait(time.Second)
		if got := r.world().Tick; got < want-1 || got > want+2 {
			t.Errorf("%q: %d ticks in a second, want %d", keys, got, want)
		}
	}
	r := filmRig(t)
	r.press("p + + + + + + + + +")
	expect(t, "note", r.frame.Note, "replay 0:00/0:20 x128")
}

type planning struct{ straight }

func (planning) Plan() []entities.Point { return []entities.Point{{X: 1}} }

func TestAPilotIsWatchedNotSteeredAndNeverSaved(t *testing.T) {
	r := newRig(t, nil)
	r.session.round.Pilots[0] = planning{straight(entities.Down)}
	r.open(r.session.round)
	r.press("left")
	r.untilMove(3)
	expect(t, "head", r.player().Head(), cell(15, 13))
	expect(t, "path unasked", len(r.frame.Path), 0)
	r.press("t")
	expect(t, "path", len(r.frame.Path), 1)
	r.send(Input{Action: Shelve})
	expect(t, "finishes and saves", [2]int{r.finishes, r.saves}, [2]int{1, 0})
}
