package render

import (
	"syscall"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/virtualpad"
	"snakegame/internal/input"
)

// sleeps counts the times that this thread has gone to sleep.
func sleeps(t *testing.T) int {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_THREAD, &usage); err != nil {
		t.Fatal(err)
	}
	return int(usage.Nvcsw)
}

// This takes a real display, since SDL cannot sleep on its dummy one.
func TestAJoystickThatIsNoGamepadLetsTheIdleGameSleep(t *testing.T) {
	devtest.UseXvfb(t)
	t.Setenv("SNAKEGAME_RENDERER", "software")
	r := newRigOn(t, "x11")
	virtualpad.FlightStick(t)
	if sdl.IsGameController(sdl.NumJoysticks() - 1) {
		t.Fatal("SDL takes the stick for a gamepad")
	}
	r.send()
	r.moving = false

	// A busy machine can only make the count smaller, and the quietest wait is free of the window's opening.
	const wait, most = 300 * time.Millisecond, 4
	var counts []int
	for range 5 {
		before := sleeps(t)
		for end := time.Now().Add(wait); time.Now().Before(end); {
			r.Poll(wait)
		}
		if counts = append(counts, sleeps(t)-before); counts[len(counts)-1] <= most {
			r.expectInputs("a gamepad plugged in later", r.plug().tap(sdl.CONTROLLER_BUTTON_A), does(input.Confirm))
			return
		}
	}
	t.Errorf("in waits of %v it woke %v times", wait, counts)
}
