//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
)

const wallpaper = 0xff00ff

// newWayland fills a desktop with a compositor, at two pixels to a point, whose socket has the
// name that programs try unasked. It runs inside X11 so that xdotool's keys reach it.
func newWayland(t *testing.T) *desktop {
	t.Helper()
	needDesktops(t, "weston")
	d := newDesktop(t)
	settings := filepath.Join(d.privateRuntime(), "weston.ini")
	devtest.Must(t, os.WriteFile(settings, fmt.Appendf(nil, `[shell]
background-color=0xff%06x
panel-position=none
startup-animation=none
[keyboard]
repeat-rate=0
`, wallpaper), 0o600))
	weston := d.serve("weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland-0", "--idle-time=0", "--config="+settings,
		"--scale=2", fmt.Sprint("--width=", desktopSize.X/2), fmt.Sprint("--height=", desktopSize.Y/2))
	weston.until("it shows its wallpaper", func() bool { return d.pixel(desktopSize.Div(2)) == wallpaper })
	d.do("mousemove 1 1") // with no window manager, the keys go to what is under the pointer
	return d
}

// openOnWayland starts the game with its requests to the compositor on standard error, and waits for its window.
func (d *desktop) openOnWayland(arguments string) *windowed {
	d.t.Helper()
	x11 := slices.Clone(d.home.env)
	d.setenv("DISPLAY=", "WAYLAND_DISPLAY=wayland-0", "WAYLAND_DEBUG=client")
	w := d.launch(arguments)
	d.home.env = x11
	w.until("the window opens and has the keyboard", func() bool {
		return d.pixel(desktopSize.Div(2)) != wallpaper && regexp.MustCompile(`wl_keyboard.\d+\.enter`).MatchString(w.read(w.errOut))
	})
	return w
}

func (w *windowed) awaitRequest(request string) {
	w.t.Helper()
	w.until("it asks for "+request, func() bool { return strings.Contains(w.read(w.errOut), request) })
}

func TestWaylandPlaysAGameUnderTheDesktopEntrysName(t *testing.T) {
	w := newWayland(t).openOnWayland(asAnn + keyByKey)
	entries, _ := filepath.Glob("../packaging/*.desktop")
	w.awaitRequest(fmt.Sprintf("set_app_id(%q)", strings.TrimSuffix(filepath.Base(entries[0]), ".desktop")))
	moves := slices.Concat(waysToFood(t, 1, 2)...)
	w.press(arrowKeys.along(moves)...)
	w.awaitRequest(`set_title("SnakeGame - Ann 2")`)
	w.press("ctrl+" + placeOfC)
	waitUntil(t, "the game ends", func() bool { return !w.running() })
	if !w.process.ProcessState.Success() {
		t.Fatal(w.process.ProcessState)
	}
	w.mustMatchSim(moves)
}

func TestWaylandAtScaleTwoShowsTheWindowFullSizeAndSharp(t *testing.T) {
	d := newWayland(t)
	left := image.Pt(500, 400)
	devtest.Must(t, os.MkdirAll(d.home.data(""), 0o700))
	devtest.Must(t, os.WriteFile(d.home.data("preferences.json"), fmt.Appendf(nil, `{"window": [%d, %d]}`, left.X, left.Y), 0o600))
	w := d.openOnWayland(asAnn + keyByKey)
	w.awaitRequest(fmt.Sprintf(", %d, %d, ", 2*left.X, 2*left.Y)) // a buffer with a pixel for each of the screen's
	w.until("it is twice as many pixels wide as points", func() bool {
		row := d.picture(image.Rect(0, desktopSize.Y/2, desktopSize.X, desktopSize.Y/2+1))
		const shadows = 120
		width := len(slices.DeleteFunc(row, func(pixel uint32) bool { return pixel == wallpaper }))
		return 2*left.X <= width && width <= 2*left.X+shadows
	})
}

func TestWaylandIsNotTakenInPlaceOfAWrongDisplay(t *testing.T) {
	d := newWayland(t)
	d.setenv("DISPLAY=wrong") // with no colon it names nothing, so nothing is called
	mustMention(t, d.run(d.binary, "doctor"), "no display answers", "the game will run in the terminal")
}

func TestWaylandWithoutEGLGetsAdviceThatWorks(t *testing.T) {
	d := newWayland(t)
	d.setenv("WAYLAND_DISPLAY=wayland-0", "SDL_VIDEODRIVER=wayland", "__EGL_VENDOR_LIBRARY_FILENAMES=/absent", "VK_ICD_FILENAMES=/absent")
	report := d.run(d.binary, "doctor")
	advice := regexp.MustCompile(`try (\w+=\w+)`).FindStringSubmatch(report)
	if advice == nil || !strings.Contains(report, "EGL") {
		t.Fatalf("there is no advice in:\n%s", report)
	}
	d.setenv(advice[1])
	w := d.open(asAnn + keyByKey)
	w.eat(arrowKeys, 1)
	w.quit()
}
