//go:build linux

package e2e

import (
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEndureWindow(t *testing.T) {
	duration, err := time.ParseDuration(os.Getenv("SNAKEGAME_ENDURE"))
	if err != nil {
		t.Skip("set SNAKEGAME_ENDURE to a duration, such as 10m")
	}
	const options = "--name 小明 --speed fast --mode both --seed 1 --size 8 --grow 4"
	w, chance := newDesktop(t).open(options), rand.New(rand.NewPCG(1, 1))

	var megabytes []float64
	acts, starts := map[string]int{}, 1
	for began := time.Now(); time.Since(began) < duration; {
		if !w.running() {
			w.awaitExit()
			w, starts = w.open(options), starts+1
		}
		acts[w.monkeyAbout(chance)]++
		if resident := w.megabytes("VmRSS"); resident > 0 {
			megabytes = append(megabytes, resident)
		}
		// The longer pauses let a result take keys again.
		time.Sleep([]time.Duration{0, 10, 20, 50, 400}[chance.IntN(5)] * time.Millisecond)
	}
	rounds := strings.Count(w.quit(), "Round ")

	quarter := func(n int) float64 { return middleValue(megabytes[len(megabytes)*n/4 : len(megabytes)*(n+1)/4]) }
	t.Logf("%v, %d starts, %d rounds in the last; median resident MB by quarter: %.1f, %.1f, %.1f, %.1f; peak %.1f",
		acts, starts, rounds, quarter(0), quarter(1), quarter(2), quarter(3), slices.Max(megabytes))
	if quarter(3) > 1.25*quarter(1) {
		t.Error("memory grew by more than a quarter after warming up")
	}
}

// monkeyAbout does one thing at random, short of quitting, and says what kind of thing it was.
func (w *windowed) monkeyAbout(chance *rand.Rand) string {
	anywhere := func() string { return w.pointAt(image.Pt(chance.IntN(1000), chance.IntN(740))) }
	keys := strings.Fields(strings.Repeat("Up Down Left Right w a s d ", 3) + "r r r 1 2 n t m o plus minus x Tab F5 F11 BackSpace")
	// The pause and the result have a Quit button for a click or Space to find.
	mayQuit := w.says("paused") || w.says("game over")
	if !mayQuit {
		keys = append(keys, "space", "Return")
	}
	// These may fail, if the game has just quit after all.
	switch luck := chance.IntN(20); {
	case luck == 0:
		w.xdotool("windowmove %s 0 0 windowsize %[1]s %d %d", w.id, 200+chance.IntN(desktopSize.X-200), 150+chance.IntN(desktopSize.Y-150))
		return "resizes"
	case luck < 5 && !mayQuit:
		w.xdotool("%s click %d", anywhere(), 1+chance.IntN(2)*chance.IntN(5))
		return "clicks"
	case luck < 8 && !mayQuit:
		w.xdotool("%s mousedown 1 %s %s mouseup 1", anywhere(), anywhere(), anywhere())
		return "drags"
	}
	w.xdotool("windowfocus %s key %s", w.id, keys[chance.IntN(len(keys))])
	return "keys"
}
