package render

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/ui/sound"
	"snakegame/internal/view"
)

const (
	// Looking for a device holds up the picture, so after a search that fails the next must wait.
	leastRest, longestRest = time.Second, 10 * time.Minute
	// The last fade is not waited for longer than this, as the device may have stalled.
	longestFarewell = 200 * time.Millisecond
)

// speaker plays sounds without waiting for them. It holds the device only while
// its volume is above zero, and looks for a lost one when it next has an effect.
type speaker struct {
	mixer      sound.Mixer
	device     sdl.AudioDeviceID // 0 if there is none
	audible    bool              // the volume is above zero
	feeding    bool              // the device is reading the mixer
	hadDevice  bool
	rest       time.Duration // between searches
	nextSearch time.Time
	drained    chan struct{} // closed when the device last released has gone; nil once SDL's audio has too
}

// follow takes or releases the device as the game becomes audible or silent. It is called every frame.
func (s *speaker) follow(v *view.View) {
	effect, wasAudible := s.mixer.Follow(v), s.audible
	s.audible = sound.Volume(v.Preferences) > 0
	if s.audible && s.device == 0 && (!wasAudible || effect && !time.Now().Before(s.nextSearch)) {
		_ = s.open() // the game is playable without sound, and doctor says why there is none
	}
	switch quiet := s.mixer.Quiet(); {
	case s.device == 0:
		s.mixer.Drop()
	case quiet && !s.audible:
		s.release()
	case quiet == s.feeding:
		s.feeding = !quiet
		sdl.PauseAudioDevice(s.device, quiet)
	}
	select {
	case <-s.drained:
		s.finishRelease()
	default:
	}
}

func (s *speaker) open() error {
	s.finishRelease()
	err := quietly(func() (err error) {
		if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
			return err
		}
		if s.device, err = openDevice(&s.mixer); err != nil {
			sdl.QuitSubSystem(sdl.INIT_AUDIO) // or its thread would go on looking for devices
		}
		return err
	})
	if err != nil {
		// A machine that has had no sound is asked ever more seldom, as SDL then tries every driver.
		if s.rest *= 2; s.hadDevice || s.rest == 0 {
			s.rest = leastRest
		}
		s.rest = min(s.rest, longestRest)
		s.nextSearch = time.Now().Add(s.rest)
		return err
	}
	s.hadDevice = true
	// While a sound server restarts, SDL would otherwise take the card from under it.
	sdl.SetHint("SDL_AUDIODRIVER", sdl.GetCurrentAudioDriver())
	return nil
}

// release closes the device in the background, since SDL waits for its buffers to drain.
func (s *speaker) release() {
	if s.device == 0 {
		return
	}
	device, drained := s.device, make(chan struct{})
	s.device, s.feeding, s.drained = 0, false, drained
	go func() {
		sdl.CloseAudioDevice(device)
		close(drained)
	}()
}

// finishRelease ends SDL's connection to the sound server, which it never mends by itself.
func (s *speaker) finishRelease() {
	if s.drained != nil {
		<-s.drained
		s.drained = nil
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	}
}

func (s *speaker) close() {
	s.mixer.FadeOut()
	for end := time.Now().Add(longestFarewell); s.feeding && !s.mixer.Quiet() && time.Now().Before(end); {
		time.Sleep(5 * time.Millisecond)
	}
	s.release()
	s.finishRelease()
}
