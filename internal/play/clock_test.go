package play

import (
	"testing"
	"time"

	"snakegame/game"
)

func TestEveryFrameRateGivesTheSameSpeed(t *testing.T) {
	for _, hertz := range []int{30, 60, 144} {
		r := newRig(t, nil)
		r.period = time.Second / time.Duration(hertz)
		r.press("right")
		frames := 0
		r.onDraw = func(*Frame) { frames++ }
		r.wait(10*time.Second + 60*time.Millisecond) // to the middle of a move
		expect(t, "moves after the first", r.player().Moves-1, 80)
		if want := 10 * hertz; frames < want || frames > want+hertz/8 {
			t.Errorf("%d Hz: %d frames in ten seconds", hertz, frames)
		}
	}
}

func TestALongGapDoesNotBurstAndTimeNeverRunsBack(t *testing.T) {
	start := time.Unix(0, 0)
	c := clock{last: start}
	expect(t, "ticks for an hour", c.advance(start.Add(time.Hour), 60), 6)
	expect(t, "ticks for a clock set back", c.advance(start, 60), 0)
	expect(t, "ticks after that", c.advance(start.Add(40*time.Millisecond), 60), 2)
}

func TestLosingFocusOrSleepingPausesWithNoCatchingUp(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"the pause key": func(r *rig) { r.press("p") },
		"lost focus":    func(r *rig) { r.send(Input{Action: Hold}, Input{Action: Hold}) },
		"sleep in a frame": func(r *rig) {
			r.onDraw = func(*Frame) { r.time, r.onDraw = r.time.Add(time.Hour), nil }
		},
		"sleep between frames": func(r *rig) { r.time = r.time.Add(time.Hour) },
	} {
		r := newRig(t, nil)
		r.press("right")
		r.untilMove(3)
		tick := r.world().Tick
		leave(r)
		r.send()
		r.wait(time.Minute)
		expect(t, name+": phase", r.frame.Phase, Paused)
		r.press("up")
		expect(t, name+": phase after a direction", r.frame.Phase, Running)
		expect(t, name+": tick", r.world().Tick, tick)
		r.wait(time.Second)
		if played := r.world().Tick - tick; played < game.TicksPerSecond-1 || played > game.TicksPerSecond+1 {
			t.Errorf("%s: %d ticks in the second after", name, played)
		}
	}
}

func TestTheLoopIdlesUnlessSomethingMoves(t *testing.T) {
	r := newRig(t, solid)
	idles := func() bool {
		r.wait(300 * time.Millisecond)
		return r.lastWait > 5*r.period
	}
	expect(t, "idle when ready", idles(), true)
	r.press("right")
	expect(t, "idle when running", idles(), false)
	r.press("space")
	expect(t, "idle when paused", idles(), true)
	r.animating = true
	expect(t, "idle when animating", idles(), false)
	r.animating = false
	r.press("space")
	r.untilOver()
	expect(t, "idle during the ending", idles(), false)
	r.untilResult()
	expect(t, "idle at the result", idles(), true)
}
