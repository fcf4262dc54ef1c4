package sound

import "math"

// note is one pluck. Times are in seconds and pitches in semitones from the C above middle C.
type note struct {
	start, length float64
	pitch, slide  float64 // the pitch changes by slide over the length
	loudness      float64
}

const (
	baseHertz = 523.25
	// A note fades in over this many seconds, or it would start with a click.
	attack = 0.004
)

func synthesise(notes []note) []float32 {
	var samples []float32
	for _, n := range notes {
		first, count := int(n.start*SampleRate), int(n.length*SampleRate)
		if missing := first + count - len(samples); missing > 0 {
			samples = append(samples, make([]float32, missing)...)
		}
		phase := 0.0
		for i := range count {
			age := float64(i) / float64(count)
			phase += 2 * math.Pi * baseHertz * math.Exp2((n.pitch+n.slide*age)/12) / SampleRate
			envelope := min(1, float64(i)/(attack*SampleRate)) * (1 - age) * (1 - age)
			// An overtone that dies first sounds like struck wood.
			tone := 0.8*math.Sin(phase) + 0.2*(1-age)*math.Sin(3*phase)
			samples[first+i] += float32(n.loudness * envelope * tone)
		}
	}
	return samples
}
