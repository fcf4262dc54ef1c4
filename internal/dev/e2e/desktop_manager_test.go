//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// newManagedDesktop has a window manager, and the game draws through OpenGL, as on most real desktops.
func newManagedDesktop(t *testing.T) *desktop {
	t.Helper()
	needPrograms(t, "openbox", "wmctrl", "xprop")
	d := newDesktop(t)
	d.setenv("SNAKEGAME_RENDERER=gpu")
	// Openbox runs this once it is ready. A window that comes sooner may never be shown.
	ready := d.home.dir + "/openbox-ready"
	d.serve("openbox", "--sm-disable", "--startup", "touch "+ready).until("it is ready", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	return d
}

func (w *windowed) property(name string) string { return w.run("xprop", "-id", w.id, name) }

func TestWindowManagerIsGivenOneWindowThatPlays(t *testing.T) {
	d := newManagedDesktop(t)
	managed := d.serve("xprop", "-root", "-spy", "_NET_CLIENT_LIST")
	managed.until("it reports", func() bool { return managed.output() != "" })
	w := d.open("--pilot auto" + asAnn + "--seed 1 --bonus=false")
	w.until("the pilot scores with no key pressed", func() bool { return regexp.MustCompile(` [1-9]\d*$`).MatchString(w.title()) })

	ids := regexp.MustCompile(`0x\w+`).FindAllString(managed.output(), -1)
	if len(ids) != 1 {
		t.Errorf("the window manager had these windows in turn:\n%s", managed.output())
	}
	mustMention(t, w.read(fmt.Sprintf("/proc/%d/maps", w.process.Process.Pid)), "libGL")
	mustMention(t, w.property("WM_NORMAL_HINTS"), "minimum size: 400 by 300")
	mustMention(t, strings.ToLower(w.property("WM_CLASS")), `"snakegame"`)
	if asked := w.property("_NET_WM_BYPASS_COMPOSITOR"); strings.Contains(asked, "= 1") {
		t.Error(asked)
	}
	w.quit()
}

func TestWindowManagerResizesMinimisesAndClosesAGame(t *testing.T) {
	w := newManagedDesktop(t).open(asAnn + keyByKey)
	usual := w.area().Size()
	awaitSize := func(size image.Point) {
		t.Helper()
		w.until(fmt.Sprint("the window is ", size), func() bool { return w.area().Size() == size })
	}
	w.eat(arrowKeys, 2)

	w.press("F11")
	awaitSize(desktopSize)
	w.until("the picture fills the screen", func() bool { return !slices.Contains(w.picture(image.Rectangle{Max: desktopSize}), 0) })
	w.press("F11")
	awaitSize(usual)
	w.do("windowsize %s 100 100", w.id)
	awaitSize(image.Pt(400, 300))

	w.do("windowminimize --sync %s", w.id)
	w.awaitTitle("Ann 2 - paused")
	w.do("windowactivate --sync %s", w.id)
	w.run("wmctrl", "-i", "-c", w.id)
	printed := w.awaitExit()
	mustMention(t, printed, "Game saved. Score: Ann 2")
	mustMention(t, printed, "SnakeGame resume")
}
