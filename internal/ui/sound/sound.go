// Package sound turns a game's events into samples. Every sound is synthesised
// from a few notes, so there are no sound files.
package sound

import (
	"math"

	"snakegame/game"
)

// SampleRate is the number of samples in a second. There is one channel.
const SampleRate = 32000

// Mixer lays new sounds over those that are still playing.
type Mixer struct {
	Volume int // 0 to 100

	playing []int16
	voices  map[cue][]float32
}

// Mix returns what should be played from now on, given how many samples of its
// last answer are still unplayed. It returns nil if the events make no sound.
func (m *Mixer) Mix(scene *game.Scene, events []game.Event, unplayed int) []int16 {
	var started map[cue]bool
	for _, event := range events {
		c := cueFor(scene, event)
		if m.voice(c) == nil || started[c] {
			continue
		}
		if started == nil {
			started = map[cue]bool{}
			m.playing = m.playing[:copy(m.playing, m.playing[max(0, len(m.playing)-unplayed):])]
		}
		started[c] = true
		m.add(m.voice(c))
	}
	if started == nil {
		return nil
	}
	return m.playing
}

func (m *Mixer) voice(c cue) []float32 {
	if m.voices == nil {
		m.voices = map[cue][]float32{}
	}
	if m.voices[c] == nil {
		m.voices[c] = synthesise(c.notes())
	}
	return m.voices[c]
}

func (m *Mixer) add(voice []float32) {
	if missing := len(voice) - len(m.playing); missing > 0 {
		m.playing = append(m.playing, make([]int16, missing)...)
	}
	// Loudness is heard roughly as the square root of amplitude.
	gain := float32(m.Volume*m.Volume) / (100 * 100) * math.MaxInt16
	for i, sample := range voice {
		m.playing[i] = int16(min(max(float32(m.playing[i])+sample*gain, -math.MaxInt16), math.MaxInt16))
	}
}
