package sound

const mostPartials = 6

// instrument is the colour of a note.
type instrument struct {
	partials []partial
	attack   float64 // seconds to swell
	release  float64 // seconds to die at the end; with none, a note dies away from its start
	vibrato  float64 // semitones
	hiss     float64 // from 0 for a pure tone to 1 for white noise
}

// partial is one sine wave of an instrument.
type partial struct {
	ratio   float64 // to the note's frequency
	level   float64
	damping float64 // it falls to about a third in 1/damping seconds
}

var (
	// An overtone that dies first sounds like struck wood.
	wood  = &instrument{partials: []partial{{1, 0.8, 0}, {3, 0.2, 8}}}
	glass = &instrument{partials: []partial{{1, 0.7, 0}, {2.76, 0.2, 6}, {5.4, 0.1, 14}}}
	// A cast bell has a hum an octave down and a minor third, and its two halves beat against each other.
	bell    = &instrument{partials: []partial{{0.5, 0.15, 0}, {1, 0.25, 0.5}, {1.19, 0.17, 1.5}, {2, 0.2, 2}, {2.006, 0.13, 2}, {3.01, 0.1, 5}}}
	whistle = &instrument{partials: []partial{{1, 0.92, 0}, {2, 0.08, 0}}, attack: 0.04, release: 0.12, vibrato: 0.2}
	reed    = &instrument{partials: []partial{{1, 0.35, 0}, {2, 0.3, 0}, {3, 0.2, 0}, {4, 0.1, 0}, {5, 0.05, 0}}, attack: 0.02, release: 0.1, vibrato: 0.3}
	breeze  = &instrument{partials: []partial{{1, 1, 0}}, attack: 0.03, hiss: 0.08}
	scrape  = &instrument{partials: []partial{{1, 1, 0}}, hiss: 0.25}
)
