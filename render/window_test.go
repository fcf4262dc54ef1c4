package render

import (
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/game"
	"snakegame/internal/play"
)

func TestAWindowThatNobodyCouldSeeIsRefused(t *testing.T) {
	t.Cleanup(sdl.Quit)
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if _, err := Open(play.Preferences{}); err == nil || !strings.Contains(err.Error(), "shows nothing") {
		t.Errorf("got %v", err)
	}
}

func TestLeavingTheWindowHoldsTheGameAndClosingItEndsIt(t *testing.T) {
	r := newRig(t)
	r.expect("losing the focus", events(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_LOST}), does(play.Hold))
	r.expect("minimising", events(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_MINIMIZED}), does(play.Hold))
	r.expect("closing", events(&sdl.QuitEvent{Type: sdl.QUIT}), does(play.Close))
}

func TestSoundsAreQueuedUnlessMuted(t *testing.T) {
	r := newRig(t)
	queuedAfterAWin := func() uint32 {
		sdl.PauseAudioDevice(r.speaker.device, true) // so that the queue does not drain
		r.frame.Events = []game.Event{{Kind: game.Finished}}
		r.Draw(&r.frame)
		r.frame.Events = nil
		return sdl.GetQueuedAudioSize(r.speaker.device)
	}
	if queuedAfterAWin() == 0 {
		t.Error("a win queued nothing")
	}
	r.send(stroke(sdl.SCANCODE_M, 'm')...)
	if queued := queuedAfterAWin(); queued > 0 {
		t.Errorf("%d bytes are queued after muting", queued)
	}
}
