//go:build js

package web

import (
	"math"
	"syscall/js"

	"snakegame/internal/script"
	"snakegame/internal/ui/sound"
	"snakegame/internal/view"
)

const (
	pieceSamples = 1024
	// So much is queued: enough to bridge a slow frame, and too little to make an effect seem late.
	queueSeconds = 0.08
)

// speaker queues short pieces of sound end to end. Each that ends asks for more, so sound needs no frames.
type speaker struct {
	mixer   sound.Mixer
	context js.Value // an AudioContext, once the player has touched the page
	queued  float64  // the context's time at which the queue runs out
	pieces  int      // in the queue
	onEnded js.Func
	shared  js.Value // the bytes of a piece, where JavaScript can see them
}

// wake starts the sound, which a browser allows only in answer to a key or a tap.
func (s *speaker) wake() {
	if !s.context.Truthy() {
		s.context = global.Get("AudioContext").New(map[string]any{"sampleRate": sound.SampleRate})
		s.onEnded = script.Func(func(js.Value) {
			s.pieces--
			s.fill()
		})
		s.shared = global.Get("Uint8Array").New(4 * pieceSamples)
	}
	if s.context.Get("state").String() != "running" {
		s.context.Call("resume")
	}
}

func (s *speaker) follow(v *view.View) {
	if s.mixer.Follow(v); s.pieces == 0 {
		s.fill()
	}
}

func (s *speaker) fill() {
	if !s.context.Truthy() || s.context.Get("state").String() != "running" {
		s.mixer.Drop()
		return
	}
	now := s.context.Get("currentTime").Float()
	for s.queued < now+queueSeconds && !s.mixer.Quiet() {
		const pieceSeconds = float64(pieceSamples) / sound.SampleRate
		if s.queued < now {
			s.queued = now + pieceSeconds/2 // a piece that began in the past would overlap the next
		}
		source := s.context.Call("createBufferSource")
		source.Set("buffer", s.nextPiece())
		source.Set("onended", s.onEnded)
		source.Call("connect", s.context.Get("destination"))
		source.Call("start", s.queued)
		s.queued, s.pieces = s.queued+pieceSeconds, s.pieces+1
	}
}

func (s *speaker) nextPiece() js.Value {
	var samples [pieceSamples]int16
	var levels [pieceSamples]float32
	s.mixer.Read(samples[:])
	for i, sample := range samples {
		levels[i] = float32(sample) / math.MaxInt16
	}
	js.CopyBytesToJS(s.shared, asBytes(levels[:]))
	piece := s.context.Call("createBuffer", 1, pieceSamples, sound.SampleRate)
	piece.Call("copyToChannel", global.Get("Float32Array").New(s.shared.Get("buffer")), 0)
	return piece
}
