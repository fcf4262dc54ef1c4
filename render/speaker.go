package render

import (
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/game"
	"snakegame/internal/ui/sound"
)

const (
	bytesPerSample = 2
	// 32 ms: short enough to feel at once, long enough to wake SDL's thread seldom.
	bufferSamples = 1024
	// Looking for a device holds up the picture, so after a search that fails the next must wait.
	leastRest, longestRest = time.Second, 10 * time.Minute
)

// speaker plays sounds without waiting for them. It holds the device only while
// its volume is above zero, and looks for a lost one when it next has a sound.
type speaker struct {
	mixer      sound.Mixer
	device     sdl.AudioDeviceID // 0 if there is none
	hadDevice  bool
	rest       time.Duration // between searches
	nextSearch time.Time
	drained    chan struct{} // closed when the device last released has gone; nil once SDL's audio has too
}

// setVolume takes or releases the device as the game becomes audible or silent. It is called every frame.
func (s *speaker) setVolume(volume int) {
	was := s.mixer.Volume
	s.mixer.Volume = volume
	switch {
	case volume == 0:
		s.release()
	case was == 0:
		_ = s.open() // the game is playable without sound, and doctor says why there is none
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
		format := sdl.AudioSpec{Freq: sound.SampleRate, Format: sdl.AUDIO_S16SYS, Channels: 1, Samples: bufferSamples}
		if s.device, err = sdl.OpenAudioDevice("", false, &format, nil, 0); err != nil {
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
	sdl.PauseAudioDevice(s.device, false)
	return nil
}

func (s *speaker) play(scene *game.Scene, events []game.Event) {
	if s.mixer.Volume == 0 || len(events) == 0 {
		return
	}
	unplayed := 0
	if s.device != 0 {
		unplayed = int(sdl.GetQueuedAudioSize(s.device)) / bytesPerSample
	}
	samples := s.mixer.Mix(scene, events, unplayed)
	if len(samples) == 0 || s.device == 0 && (time.Now().Before(s.nextSearch) || s.open() != nil) {
		return
	}
	sdl.ClearQueuedAudio(s.device)
	// A sound that cannot be queued is dropped.
	_ = sdl.QueueAudio(s.device, unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), len(samples)*bytesPerSample))
}

// release closes the device in the background, since SDL waits for its buffers to drain.
func (s *speaker) release() {
	if s.device == 0 {
		return
	}
	device, drained := s.device, make(chan struct{})
	s.device, s.drained = 0, drained
	sdl.ClearQueuedAudio(device)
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
	s.release()
	s.finishRelease()
}
