package render

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/game"
	"snakegame/internal/ui/sound"
)

const (
	bytesPerSample = 2
	// 32 ms: short enough to feel at once, long enough to wake SDL's thread seldom.
	bufferSamples = 1024
)

// speaker plays sounds without ever waiting. Until it is opened it is silent.
type speaker struct {
	device sdl.AudioDeviceID
	mixer  sound.Mixer
}

func (s *speaker) open() error {
	return quietly(func() (err error) {
		if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
			return err
		}
		format := sdl.AudioSpec{Freq: sound.SampleRate, Format: sdl.AUDIO_S16SYS, Channels: 1, Samples: bufferSamples}
		if s.device, err = sdl.OpenAudioDevice("", false, &format, nil, 0); err != nil {
			sdl.QuitSubSystem(sdl.INIT_AUDIO) // or its thread would go on looking for devices
			return err
		}
		sdl.PauseAudioDevice(s.device, false)
		return nil
	})
}

func (s *speaker) play(scene *game.Scene, events []game.Event) {
	if s.device == 0 || len(events) == 0 {
		return
	}
	samples := s.mixer.Mix(scene, events, int(sdl.GetQueuedAudioSize(s.device))/bytesPerSample)
	if len(samples) == 0 {
		return
	}
	s.hush()
	// A sound that cannot be queued is dropped.
	_ = sdl.QueueAudio(s.device, unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), len(samples)*bytesPerSample))
}

func (s *speaker) hush() {
	if s.device != 0 {
		sdl.ClearQueuedAudio(s.device)
	}
}

func (s *speaker) close() {
	if s.device != 0 {
		sdl.CloseAudioDevice(s.device)
	}
}
