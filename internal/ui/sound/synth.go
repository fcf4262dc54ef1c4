package sound

import (
	"math"
	"slices"
)

const (
	baseHertz = 523.25
	// Pitch and loudness are worked out once for each block, and the samples between follow a straight line.
	blockSamples = 128
	blockSeconds = float64(blockSamples) / SampleRate
	// A partial quieter than this cannot reach the device's last bit.
	inaudible = 1.0 / (1 << 16)

	sineBits = 12
	fullTurn = 1 << 32 // of a phase, which therefore wraps round by itself
)

type block [blockSamples]float32

var sine = func() (table [1 << sineBits]float32) {
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / float64(len(table))))
	}
	return table
}()

// note is one stroke or breath. Times are in seconds and pitches in semitones from the C above middle C.
type note struct {
	on            *instrument
	start, length float64
	pitch, slide  float64 // the pitch changes by slide over the length
	loudness      float64
}

// envelope begins and ends at zero, so that no note clicks.
func (n *note) envelope(age float64) float64 {
	release := n.length
	if n.on.release > 0 {
		release = min(release, n.on.release)
	}
	left := min(max((n.length-age)/release, 0), 1)
	return n.loudness * min(1, age/max(n.on.attack, blockSeconds)) * left * left
}

func (n *note) hertz(age float64) float64 {
	const quiversPerSecond = 5
	pitch := n.pitch + n.slide*age/n.length
	if n.on.vibrato > 0 {
		pitch += n.on.vibrato * min(1, 2*age) * math.Sin(2*math.Pi*quiversPerSecond*age)
	}
	return baseHertz * math.Exp2(pitch/12)
}

// voice is a note as it sounds.
type voice struct {
	note
	blocks int // that have passed since it began; below zero while it waits
	phases [mostPartials]uint32
	levels [mostPartials]float32
	noise  int32
}

func (v *voice) age() float64 { return float64(v.blocks) * blockSeconds }

func (v *voice) addTo(out *block) {
	if v.blocks++; v.blocks <= 0 {
		return
	}
	age := v.age()
	envelope, hertz, hiss := v.envelope(age), v.hertz(age), int32(v.on.hiss*math.MaxInt16)
	for i, p := range v.on.partials {
		level, next := v.levels[i], float32(envelope*p.level*math.Exp(-p.damping*age))
		if v.levels[i] = next; max(level, next) < inaudible || hertz*p.ratio > SampleRate/2 {
			continue
		}
		phase, step, rise := v.phases[i], uint32(hertz*p.ratio/SampleRate*fullTurn), (next-level)/blockSamples
		if hiss == 0 {
			v.phases[i] = out.addTone(phase, step, level, rise)
			continue
		}
		for j := range out {
			out[j] += level * sine[phase>>(32-sineBits)]
			level += rise
			v.noise = v.noise*1664525 + 1013904223
			phase += step + uint32(v.noise>>15*hiss)
		}
		v.phases[i] = phase
	}
}

// addTone adds a sine wave, and returns its next phase. It is most of the music's cost, and so takes two samples at a time.
func (b *block) addTone(phase, step uint32, level, rise float32) uint32 {
	for j := 0; j < blockSamples-1; j += 2 {
		b[j] += level * sine[phase>>(32-sineBits)]
		b[j+1] += (level + rise) * sine[(phase+step)>>(32-sineBits)]
		level, phase = level+2*rise, phase+2*step
	}
	return phase
}

// choir is the notes that are sounding or about to. They are synthesised as they are heard, so nothing is stored.
type choir []voice

func (c *choir) start(notes ...note) {
	for _, n := range notes {
		*c = append(*c, voice{note: n, blocks: -int(math.Round(n.start / blockSeconds))})
	}
}

func (c *choir) addTo(out *block) {
	for i := range *c {
		(*c)[i].addTo(out)
	}
	*c = slices.DeleteFunc(*c, func(v voice) bool { return v.age() >= v.length })
}
