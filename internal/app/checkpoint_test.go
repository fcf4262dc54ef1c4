package app

import (
	"errors"
	"maps"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/app/play"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
)

// survivor returns a new sitting on the files as they would be if the program were killed now.
func (r *rig) survivor() *rig {
	return homeRig(r.t, &storagetest.Memory{Texts: maps.Clone(r.files.Texts)})
}

func TestAGameKilledAtAnyTimeResumesFromSecondsBeforeAndIsScoredOnce(t *testing.T) {
	r := newSitting(t, noFiles())
	r.profile.Setup.Rules.Grow = 0
	r.begin()
	r.press("right")
	r.wait(play.CheckpointPeriod + time.Second)
	for range 12 {
		r.wait(1700 * time.Millisecond)
		later := r.survivor()
		later.click("Saved", "No growing")
		if lost := r.world().Tick - later.world().Tick; lost < 0 || lost > 6*game.TicksPerSecond {
			t.Fatalf("killed at tick %d, it resumes at tick %d", r.world().Tick, later.world().Tick)
		}
	}

	twin := homeRig(t, r.files)
	twin.click("Saved", "No growing")
	twin.press("up")
	twin.untilMove(twin.player().Moves + 1)
	for _, sitting := range []*rig{r, twin} {
		sitting.player().Score = 3
		sitting.send(does(input.Interrupt))
		sitting.Close()
	}
	expect(t, "scores and saves", [2]int{len(r.stored()), r.saves()}, [2]int{1, 0})
}

func TestAPausedGameLosesNothingToAKill(t *testing.T) {
	r := scoringRig(t)
	r.send(does(input.AutoPause))
	later := r.survivor()
	later.click("Saved", "Solid edges")
	expect(t, "tick", later.world().Tick, r.world().Tick)
}

func TestAGameGoesOnWhileItsCheckpointIsStalled(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Grow = 0 })
	r.profile.Remembered.Hints = []string{"wrap"}
	r.press("right")
	r.files.Lock()
	defer r.files.Unlock()
	for range 30 * game.TicksPerSecond {
		r.time = r.time.Add(r.period)
		r.Update(r.time)
	}
	if r.world().Tick < 29*game.TicksPerSecond || r.jobs.Len() != 1 {
		t.Errorf("at tick %d, %d jobs wait", r.world().Tick, r.jobs.Len())
	}
}

func TestASaveThatWasNotPlayedOnStaysUnscored(t *testing.T) {
	for _, leave := range []string{"q", "escape q", "up p q"} {
		r := scoringRig(t)
		r.press("p backspace")
		r.click("Saved", "Solid edges")
		r.press(leave)
		expect(t, leave+": done", r.Done(), true)
		r.Close()
		expect(t, leave+": scores and saves", [2]int{len(r.stored()), r.saves()}, [2]int{0, 1})
	}
}

func TestRestartingASaveScoresItAndClearsItFromContinue(t *testing.T) {
	r := scoringRig(t)
	r.press("p backspace")
	r.click("Saved", "Solid edges", "Restart")
	r.Close()
	expect(t, "scores and saves", [2]int{len(r.stored()), r.saves()}, [2]int{1, 0})
}

func TestAFailedCheckpointIsShownOnThePauseCardAndTheConsole(t *testing.T) {
	r := scoringRig(t)
	r.files.Refuse = errors.New("the disk is full")
	r.press("p")
	r.wait(time.Second)
	r.shows("This game cannot be saved", "the disk is full")
	if warnings := strings.Join(r.Close().Warnings, "\n"); !strings.Contains(warnings, "a crash would have lost this game") {
		t.Errorf("the console is told %q", warnings)
	}
}

func TestAGameGivenUpUnderContinueIsScoredOnce(t *testing.T) {
	r := scoringRig(t)
	r.send(does(input.SaveAndExit))
	r.Close()
	r = homeRig(t, r.files)
	r.click("Saved", "Give up a game", "Cancel")
	expect(t, "scores and saves before", [2]int{len(r.stored()), r.saves()}, [2]int{0, 1})
	r.click("Give up a game", "Solid edges")
	r.shows("Given up. Score: Ann 1", "No other game is waiting.")
	expect(t, "scores and saves", [2]int{len(r.stored()), r.saves()}, [2]int{1, 0})
	r.click("Back")
	expect(t, "Continue is offered", strings.Contains(r.labels(), "Continue"), false)
}

func TestASaveThatCannotBeReadIsToldOfAtHome(t *testing.T) {
	r := homeRig(t, &storagetest.Memory{Texts: map[string]string{"saved/x.replay": "rubbish"}})
	if r.shown.Hint == nil || !strings.Contains(r.shown.Hint.Label, "x.replay") {
		t.Errorf("the hint is %+v", r.shown.Hint)
	}
}
