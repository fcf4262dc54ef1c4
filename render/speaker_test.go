package render

import (
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/game"
	"snakegame/internal/view"
)

// win shows a frame that makes a sound.
func (r *rig) win() {
	r.frame.Board.Events = []game.Event{{Kind: game.Finished}}
	r.frame.Now += time.Second
	r.Draw(&r.frame)
	r.frame.Board.Events = nil
}

// await shows frames until something is so.
func (r *rig) await(what string, so func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !so(); time.Sleep(time.Millisecond) {
		if r.Draw(&r.frame); time.Now().After(deadline) {
			r.t.Fatal("it never comes about that " + what)
		}
	}
}

func (r *rig) awaitNoAudio() {
	r.t.Helper()
	r.await("the sound system is let go", func() bool { return sdl.WasInit(sdl.INIT_AUDIO) == 0 })
}

func (r *rig) isHeard() bool { return sdl.GetAudioDeviceStatus(r.speaker.device) == sdl.AUDIO_PLAYING }

func TestASilentGameLetsTheDeviceGoAndTakesItBack(t *testing.T) {
	r := newRig(t)
	audible := r.frame.Preferences
	muted, turnedDown := audible, audible
	muted.Mute, turnedDown.Volume = true, 0
	for _, silent := range []view.Preferences{muted, turnedDown} {
		r.frame.Preferences = silent
		r.win()
		r.awaitNoAudio()
		if r.win(); sdl.WasInit(sdl.INIT_AUDIO) != 0 {
			t.Error("a silent game took the device for a sound")
		}

		r.frame.Preferences = audible
		if r.Draw(&r.frame); !r.isHeard() {
			t.Error("the music did not return")
		}
	}
}

func TestTheDeviceRestsWhileThePlayerIsAwayAndWakesForThem(t *testing.T) {
	r := newRig(t)
	resting := func() bool { return sdl.GetAudioDeviceStatus(r.speaker.device) == sdl.AUDIO_PAUSED }
	r.send(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_LOST})
	r.await("it rests without the focus", resting)
	if r.send(&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_FOCUS_GAINED}); !r.isHeard() {
		t.Error("the focus did not bring the music back")
	}

	r.frame.Now += time.Hour
	r.await("it rests when idle", resting)
	if r.send(&sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_UP, Sym: sdl.K_UP}}); !r.isHeard() {
		t.Error("a key did not bring the music back")
	}

	r.frame.Board.Phase = view.Over
	r.await("it rests at the result", resting)
	if r.win(); !r.isHeard() {
		t.Error("a win did not wake it")
	}
}

func TestALostDeviceIsSoughtAtTheNextSoundButNotAtEvery(t *testing.T) {
	r := newRig(t)
	r.send(&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED, Which: uint32(r.speaker.device)})
	r.awaitNoAudio()
	t.Setenv("SDL_AUDIODRIVER", "absent")
	before := time.Now()
	if r.win(); r.speaker.device != 0 || r.speaker.nextSearch.Before(before.Add(leastRest)) {
		t.Fatalf("with no driver the device is %d, and the next search is at %v", r.speaker.device, r.speaker.nextSearch)
	}

	t.Setenv("SDL_AUDIODRIVER", "dummy")
	r.speaker.nextSearch = time.Now().Add(time.Hour)
	if r.win(); r.speaker.device != 0 {
		t.Error("it searched again at once")
	}
	r.speaker.nextSearch = time.Now()
	if r.win(); r.speaker.device == 0 {
		t.Error("the sound did not return")
	}
}

func TestAMachineThatNeverHadSoundIsAskedEverMoreSeldom(t *testing.T) {
	t.Cleanup(sdl.Quit)
	t.Setenv("SDL_AUDIODRIVER", "absent")
	for hadDevice, want := range map[bool]time.Duration{false: 8 * leastRest, true: leastRest} {
		s := speaker{hadDevice: hadDevice}
		for range 4 {
			if s.open() == nil {
				t.Fatal("it found a device")
			}
		}
		if s.rest != want {
			t.Errorf("having had a device is %v, and it rests for %v", hadDevice, s.rest)
		}
	}
}
