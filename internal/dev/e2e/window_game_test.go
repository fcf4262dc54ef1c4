//go:build linux

package e2e

import (
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
)

// windowed is the game, running on a desktop.
type windowed struct {
	*desktop
	process     *exec.Cmd
	console     io.WriteCloser
	out, errOut string // the files that take its output
	launched    time.Time
	ended       chan struct{}
	id          string
}

// launch starts the game and waits for nothing.
func (d *desktop) launch(arguments string) *windowed {
	d.t.Helper()
	w := &windowed{desktop: d, process: d.home.command(d.binary, strings.Fields(arguments)...), ended: make(chan struct{})}
	folder := d.t.TempDir()
	out, err := os.CreateTemp(folder, "out")
	devtest.Must(d.t, err)
	defer out.Close()
	errOut, err := os.CreateTemp(folder, "err")
	devtest.Must(d.t, err)
	defer errOut.Close()
	w.process.Stdout, w.process.Stderr, w.out, w.errOut = out, errOut, out.Name(), errOut.Name()
	w.console, err = w.process.StdinPipe()
	devtest.Must(d.t, err)
	w.launched = time.Now()
	devtest.Must(d.t, w.process.Start())
	go func() {
		_ = w.process.Wait() // the status is in ProcessState
		close(w.ended)
	}()
	d.t.Cleanup(func() {
		if d.t.Failed() {
			d.t.Logf("title: %s\noutput:\n%s\nerrors:\n%s", w.title(), w.read(w.out), w.read(w.errOut))
		}
		_ = w.process.Process.Kill() // it has usually ended
		<-w.ended
	})
	return w
}

// open starts the game and waits for its window.
func (d *desktop) open(arguments string) *windowed {
	d.t.Helper()
	w := d.launch(arguments)
	w.awaitWindow()
	return w
}

func (w *windowed) answer(lines string) {
	w.t.Helper()
	_, err := io.WriteString(w.console, lines)
	devtest.Must(w.t, err)
}

// awaitWindow waits for the first frame, which brings the scores to the title, and takes the focus.
func (w *windowed) awaitWindow() {
	w.t.Helper()
	w.until("the window opens", func() (found bool) {
		w.id, found = w.xdotool("search --onlyvisible --name ^SnakeGame.-")
		return found
	})
	w.do("windowfocus --sync %s", w.id)
}

// until waits for a condition that needs the game to be running.
func (w *windowed) until(what string, holds func() bool) {
	w.t.Helper()
	waitUntil(w.t, what, func() bool {
		if !w.running() {
			w.t.Fatalf("the game ended before %s", what)
		}
		return holds()
	})
}

func (w *windowed) running() bool {
	select {
	case <-w.ended:
		return false
	default:
		return true
	}
}

func (w *windowed) title() string {
	title, _ := w.xdotool("getwindowname %s", w.id)
	return title
}

func (w *windowed) says(text string) bool { return strings.Contains(w.title(), text) }

// awaitTitle waits for the whole of the title after the game's name.
func (w *windowed) awaitTitle(want string) {
	w.t.Helper()
	w.until("the title is "+want, func() bool { return w.title() == "SnakeGame - "+want })
}

func (w *windowed) awaitSaying(text string) {
	w.t.Helper()
	w.until("the title has "+text, func() bool { return w.says(text) })
}

// repeatUntil acts now and then, as a result is deaf at first and stays so while it is hammered.
func (w *windowed) repeatUntil(what string, act func(), holds func() bool) {
	w.t.Helper()
	w.repeatEvery(600*time.Millisecond, what, act, holds)
}

func (w *windowed) repeatEvery(period time.Duration, what string, act func(), holds func() bool) {
	w.t.Helper()
	var acted time.Time
	waitUntil(w.t, what, func() bool {
		done := holds()
		if !done && time.Since(acted) > period {
			act()
			acted = time.Now()
		}
		return done
	})
}

// area returns where the window is on the desktop.
func (w *windowed) area() image.Rectangle {
	w.t.Helper()
	var id int
	var corner, size image.Point
	_, err := fmt.Sscanf(w.do("getwindowgeometry --shell %s", w.id), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &corner.X, &corner.Y, &size.X, &size.Y)
	devtest.Must(w.t, err)
	return image.Rectangle{corner, corner.Add(size)}
}

// placeOfC is the code of the key that carries C on a Latin keyboard.
const placeOfC = "54"

// quit leaves by the keyboard, and returns what the console was told.
func (w *windowed) quit() string {
	w.t.Helper()
	w.interrupt()
	return w.awaitExit()
}

func (w *windowed) interrupt() {
	w.t.Helper()
	w.repeatUntil("Ctrl-C ends the game", func() { w.press("ctrl+" + placeOfC) }, func() bool { return !w.running() })
}

// awaitExit waits for a clean end, and returns what the console was told.
func (w *windowed) awaitExit() string {
	w.t.Helper()
	waitUntil(w.t, "the game ends", func() bool { return !w.running() })
	if complaint := w.read(w.errOut); !w.process.ProcessState.Success() || complaint != "" {
		w.t.Fatalf("%v, with %q on standard error", w.process.ProcessState, complaint)
	}
	return w.read(w.out)
}

func (w *windowed) read(path string) string {
	text, _ := os.ReadFile(path) // a missing file reads as empty
	return string(text)
}

func mustMention(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
