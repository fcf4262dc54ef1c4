package render

// void snakegameFeedSpeaker(void *, unsigned char *, int);
import "C"

import (
	"sync/atomic"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/ui/sound"
)

const (
	bytesPerSample = 2
	// 32 ms: short enough to feel at once, long enough to wake SDL's thread seldom.
	bufferSamples = 1024
)

// fed is the mixer of the one open device. C may not keep a pointer to it.
var fed atomic.Pointer[sound.Mixer]

// openDevice returns a device that is paused. SDL's own thread reads the mixer, however the frames are going.
func openDevice(mixer *sound.Mixer) (sdl.AudioDeviceID, error) {
	fed.Store(mixer)
	return sdl.OpenAudioDevice("", false, &sdl.AudioSpec{
		Freq: sound.SampleRate, Format: sdl.AUDIO_S16SYS, Channels: 1, Samples: bufferSamples,
		Callback: sdl.AudioCallback(C.snakegameFeedSpeaker),
	}, nil, 0)
}

//export snakegameFeedSpeaker
func snakegameFeedSpeaker(_ unsafe.Pointer, buffer *C.uchar, bytes C.int) {
	fed.Load().Read(unsafe.Slice((*int16)(unsafe.Pointer(buffer)), bytes/bytesPerSample))
}
