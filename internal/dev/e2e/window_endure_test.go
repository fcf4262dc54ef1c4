//go:build linux

package e2e

import (
	"image"
	"strings"
	"testing"

	"snakegame/internal/dev/monkey"
)

func TestEndureWindow(t *testing.T) {
	duration := monkey.Duration(t)
	d := newDesktop(t)
	d.binary = offline(t, d.binary)
	w := d.open(monkeyOptions)
	game := &monkeyWindow{windowed: w, size: w.area().Size()}
	monkey.Endure(t, game, duration)
	game.interrupt()
	game.mustHaveSucceeded()
}

// monkeyWindow lets xdotool fail, since the game may just have quit.
type monkeyWindow struct {
	*windowed
	size image.Point
}

func (w *monkeyWindow) Start() {
	if !w.running() {
		w.mustHaveSucceeded()
		w.windowed = w.open(monkeyOptions)
	}
}

// mustHaveSucceeded allows only the game's own warnings on standard error, which list what it refused to do.
func (w *monkeyWindow) mustHaveSucceeded() {
	if !w.process.ProcessState.Success() {
		w.t.Fatal(w.process.ProcessState)
	}
	for line := range strings.Lines(w.read(w.errOut)) {
		if !strings.HasPrefix(line, "SnakeGame: ") {
			w.t.Fatalf("%q is on standard error", line)
		}
	}
}

func (w *monkeyWindow) Title() string      { return w.title() }
func (w *monkeyWindow) Press(key string)   { w.xdotool("windowfocus %s key %s", w.id, key) }
func (w *monkeyWindow) Megabytes() float64 { return w.megabytes("VmRSS") }

func (w *monkeyWindow) Drag(from, to image.Point) {
	w.xdotool("%s mousedown 1 %s mouseup 1", w.pointAt(monkey.Scale(from, w.size)), w.pointAt(monkey.Scale(to, w.size)))
}

func (w *monkeyWindow) Resize(size image.Point) {
	w.size = monkey.Scale(size, desktopSize)
	w.xdotool("windowmove %s 0 0 windowsize %[1]s %d %d", w.id, w.size.X, w.size.Y)
}
