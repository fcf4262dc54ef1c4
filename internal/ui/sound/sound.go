// Package sound turns what is on the screen into samples. The effects and the
// music are synthesised from notes as they play, so there are no sound files.
package sound

import (
	"math"
	"sync"

	"snakegame/internal/view"
)

// SampleRate is the number of samples in a second. There is one channel.
const SampleRate = 32000

// A change of volume takes at most this many seconds.
const volumeFade = 0.15

// Mixer is told of each view by the front end, and is read by the sound device at its own pace,
// so a slow frame never breaks the sound. The two may be in different goroutines.
type Mixer struct {
	mutex    sync.Mutex
	director director

	effects       choir
	band          band
	volume, music fader // of everything, and of the music within that
	limiter       limiter

	block  block
	unread int // of its samples
}

// Follow starts a view's effects and fades to its music. It reports whether there was an effect.
func (m *Mixer) Follow(v *view.View) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volume.target, m.music.target = float32(Volume(v.Preferences))/100, float32(v.Preferences.Music)/100
	if m.quiet() {
		m.volume.at, m.music.at = m.volume.target, m.music.target
	}
	effects := m.director.effects(v)
	m.effects.start(effects...)
	m.band.wanted = m.director.music(v)
	return len(effects) > 0
}

// Volume returns how loud the game is to be, from 0 to 100. At 0 it needs no device.
func Volume(p view.Preferences) int {
	if p.Mute {
		return 0
	}
	return p.Volume
}

// Stir notes that the player has done something. The music stops for one who has long done nothing.
func (m *Mixer) Stir() { m.director.stirred = true }

// SetFocus notes whether the player is at this window or at another.
func (m *Mixer) SetFocus(focused bool) { m.director.elsewhere, m.director.stirred = !focused, true }

// FadeOut brings all to silence, until the next view.
func (m *Mixer) FadeOut() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volume.target, m.band.wanted = 0, nil
}

// Drop forgets what is sounding, for when there is no device to play it.
func (m *Mixer) Drop() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.drop()
}

func (m *Mixer) drop() { m.effects, m.band.presence.at = m.effects[:0], 0 }

// Quiet reports whether Read has only silence to give until the next view, so that it need not be called.
func (m *Mixer) Quiet() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.quiet()
}

func (m *Mixer) quiet() bool { return len(m.effects) == 0 && m.band.quiet() }

// Read fills samples with what comes next.
func (m *Mixer) Read(samples []int16) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for len(samples) > 0 {
		if m.unread == 0 {
			m.mixBlock()
		}
		count := min(m.unread, len(samples))
		for i, sample := range m.block[blockSamples-m.unread:][:count] {
			samples[i] = int16(sample * math.MaxInt16)
		}
		samples, m.unread = samples[count:], m.unread-count
	}
}

func (m *Mixer) mixBlock() {
	m.block, m.unread = block{}, blockSamples
	m.band.fill(&m.block)
	m.music.apply(&m.block, volumeFade)
	m.effects.addTo(&m.block)
	m.volume.apply(&m.block, volumeFade)
	m.limiter.apply(&m.block)
	if m.volume.at == 0 {
		m.drop()
	}
}
