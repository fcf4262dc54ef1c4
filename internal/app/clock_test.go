package app

import (
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

func TestEveryFrameRateGivesTheSameSpeed(t *testing.T) {
	for _, hertz := range []int{30, 60, 144} {
		r := newRig(t, nil)
		r.period = time.Second / time.Duration(hertz)
		r.press("right")
		r.wait(10*time.Second + 60*time.Millisecond) // to the middle of a move
		expect(t, "moves after the first", r.player().Moves-1, 80)
	}
}

func TestLosingFocusOrSleepingPausesWithNoCatchingUp(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"the pause key":        func(r *rig) { r.press("p") },
		"lost focus":           func(r *rig) { r.send(does(input.AutoPause), does(input.AutoPause)) },
		"sleep between frames": func(r *rig) { r.time = r.time.Add(time.Hour) },
	} {
		r := newRig(t, nil)
		r.press("right")
		r.untilMove(3)
		tick := r.world().Tick
		leave(r)
		r.send()
		r.wait(time.Minute)
		expect(t, name+": phase", r.phase(), view.Paused)
		r.press("up")
		r.until(func() bool { return r.phase() == view.Running })
		expect(t, name+": tick", r.world().Tick, tick)
		r.wait(time.Second)
		if played := r.world().Tick - tick; played < game.TicksPerSecond-1 || played > game.TicksPerSecond+1 {
			t.Errorf("%s: %d ticks in the second after", name, played)
		}
	}
}

func TestFramesAreAskedForOnlyWhileSomethingMoves(t *testing.T) {
	r := newRig(t, solid)
	expect(t, "moving when ready", r.shown.Moving, false)
	r.press("right")
	expect(t, "moving when running", r.shown.Moving, true)
	r.press("space")
	expect(t, "moving when paused", r.shown.Moving, false)
	r.press("space")
	expect(t, "moving in the countdown", r.shown.Moving, true)
	r.untilOver()
	expect(t, "moving during the ending", r.shown.Moving, true)
}
