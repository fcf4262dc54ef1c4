package render

import (
	"image"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/input"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

func TestAWindowThatNobodyCouldSeeIsRefused(t *testing.T) {
	t.Cleanup(sdl.Quit)
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if _, err := Open(view.Preferences{}); err == nil || !strings.Contains(err.Error(), "shows nothing") {
		t.Errorf("got %v", err)
	}
}

func TestLeavingTheWindowHoldsTheGameAndClosingItEndsIt(t *testing.T) {
	r := newRig(t)
	r.expect("losing the focus", events(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_LOST}), does(input.AutoPause))
	r.expect("minimising", events(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_MINIMIZED}), does(input.AutoPause))
	r.expect("closing", events(&sdl.QuitEvent{Type: sdl.QUIT}), does(input.SaveAndExit))
}

func TestTheScreensaverIsHeldOffOnlyWhileARoundRuns(t *testing.T) {
	r := newRig(t)
	round := r.frame.Status
	for _, c := range []struct {
		status *view.Status
		phase  view.Phase
		held   bool
	}{
		{round, view.Ready, false}, {round, view.Running, true}, {round, view.Paused, false},
		{round, view.Running, true}, {round, view.Over, false}, {round, view.Running, true},
		{nil, view.Running, false}, // a backdrop
	} {
		r.frame.Status, r.frame.Board.Phase = c.status, c.phase
		if r.Draw(&r.frame); sdl.IsScreenSaverEnabled() == c.held {
			t.Errorf("not so: %+v", c)
		}
	}
}

func TestFullScreenFollowsThePreferences(t *testing.T) {
	r := newRig(t)
	for _, on := range []bool{true, false} {
		r.frame.Preferences.Fullscreen = on
		if r.Draw(&r.frame); r.sdl.GetFlags()&sdl.WINDOW_FULLSCREEN != 0 != on {
			t.Errorf("full screen is not %v", on)
		}
	}
}

func TestTheWindowOpensAsItWasLeftButNoLargerThanTheScreen(t *testing.T) {
	desktop := image.Pt(1024, 768)
	for left, want := range map[image.Point]image.Point{{500, 400}: {500, 400}, {9000, 400}: {1024, 400}, {-1, 2}: startingSize(view.Preferences{}, desktop)} {
		if got := startingSize(view.Preferences{Window: left}, desktop); got != want {
			t.Errorf("left at %v, it opens at %v", left, got)
		}
	}
}

func TestANewWindowIsInStepWithTheScreen(t *testing.T) {
	usual := window.DefaultSize(false)
	for _, desktop := range []image.Point{{}, {1280, 960}, {1920, 1080}} {
		if got := startingSize(view.Preferences{}, desktop); got != usual {
			t.Errorf("on %v it opens at %v", desktop, got)
		}
	}
	for _, desktop := range []image.Point{{800, 600}, {1366, 768}, {2560, 1440}, {2880, 1800}, {3440, 1440}, {3840, 2160}, {1440, 2560}} {
		got := startingSize(view.Preferences{}, desktop)
		if share := max(100*got.X/desktop.X, 100*got.Y/desktop.Y); share < 66 || share > 95 {
			t.Errorf("on %v it opens at %v, which is %d%%", desktop, got, share)
		}
	}
}
