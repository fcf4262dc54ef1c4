package render

import (
	"image"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/game"
	"snakegame/internal/app/view"
	"snakegame/internal/input"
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
	r.expect("losing the focus", events(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_LOST}), does(input.Hold))
	r.expect("minimising", events(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_MINIMIZED}), does(input.Hold))
	r.expect("closing", events(&sdl.QuitEvent{Type: sdl.QUIT}), does(input.Close))
}

func TestSoundsAreQueuedUnlessMuted(t *testing.T) {
	r := newRig(t)
	queuedAfterAWin := func() uint32 {
		sdl.PauseAudioDevice(r.speaker.device, true) // so that the queue does not drain
		r.frame.Board.Events = []game.Event{{Kind: game.Finished}}
		r.Draw(&r.frame)
		r.frame.Board.Events = nil
		return sdl.GetQueuedAudioSize(r.speaker.device)
	}
	if queuedAfterAWin() == 0 {
		t.Error("a win queued nothing")
	}
	r.frame.Preferences.Mute = true
	if queued := queuedAfterAWin(); queued > 0 {
		t.Errorf("%d bytes are queued after muting", queued)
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
	newRig(t)
	desktop, _ := sdl.GetDisplayUsableBounds(0)
	for left, want := range map[image.Point]image.Point{{500, 400}: {500, 400}, {9000, 400}: {int(desktop.W), 400}, {-1, 2}: startingSize(view.Preferences{})} {
		if got := startingSize(view.Preferences{Window: left}); got != want {
			t.Errorf("left at %v, it opens at %v", left, got)
		}
	}
}
