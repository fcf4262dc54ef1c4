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

// The instruments of the effects.
var (
	// An overtone that dies first sounds like struck wood.
	wood  = &instrument{partials: []partial{{1, 0.8, 0}, {3, 0.2, 8}}}
	glass = &instrument{partials: []partial{{1, 0.7, 0}, {2.76, 0.2, 6}, {5.4, 0.1, 14}}}
	// A cast bell has a hum an octave down and a minor third, and its two halves beat against each other.
	bell    = &instrument{partials: []partial{{0.5, 0.15, 0}, {1, 0.25, 0.5}, {1.19, 0.17, 1.5}, {2, 0.2, 2}, {2.006, 0.13, 2}, {3.01, 0.1, 5}}}
	whistle = &instrument{partials: []partial{{1, 0.92, 0}, {2, 0.08, 0}}, attack: 0.04, release: 0.12, vibrato: 0.2}
	reed    = &instrument{partials: []partial{{1, 0.35, 0}, {2, 0.3, 0}, {3, 0.2, 0}, {4, 0.1, 0}, {5, 0.05, 0}}, attack: 0.02, release: 0.1, vibrato: 0.3}
	breeze  = &instrument{partials: []partial{{1, 1, 0}}, attack: 0.03, hiss: 0.14}
	scrape  = &instrument{partials: []partial{{1, 1, 0}}, hiss: 0.33}
)

// Those that only the music uses.
var (
	flute    = &instrument{partials: []partial{{1, 0.8, 0.3}, {2, 0.15, 0.6}, {3, 0.05, 2}}, attack: 0.05, release: 0.16, vibrato: 0.12}
	clarinet = &instrument{partials: []partial{{1, 0.68, 0.2}, {3, 0.24, 0.5}, {5, 0.08, 0.9}}, attack: 0.08, release: 0.25, vibrato: 0.06}
	oboe     = &instrument{partials: []partial{{1, 0.4, 0.2}, {2, 0.33, 0.2}, {3, 0.18, 0.4}, {4, 0.06, 0.8}, {5, 0.03, 1}}, attack: 0.04, release: 0.14, vibrato: 0.1}
	viol     = &instrument{partials: []partial{{1, 0.5, 0.2}, {2, 0.27, 0.2}, {3, 0.15, 0.4}, {4, 0.08, 0.6}}, attack: 0.07, release: 0.25}
	violins  = &instrument{partials: []partial{{1, 0.55, 0}, {1.004, 0.3, 0}, {2, 0.15, 0}}, attack: 0.7, release: 1}

	marimba     = &instrument{partials: []partial{{1, 0.82, 2}, {4, 0.18, 16}}}
	vibraphone  = &instrument{partials: []partial{{1, 0.62, 0}, {1.005, 0.22, 0}, {4, 0.16, 5}}}
	musicBox    = &instrument{partials: []partial{{1, 0.75, 0.5}, {2, 0.17, 3}, {6.27, 0.08, 18}}}
	harp        = &instrument{partials: []partial{{1, 0.7, 0.5}, {2, 0.22, 3}, {3, 0.08, 6}}}
	guitar      = &instrument{partials: []partial{{1, 0.5, 0.4}, {2, 0.28, 1.5}, {3, 0.14, 3}, {4, 0.08, 6}}}
	harpsichord = &instrument{partials: []partial{{1, 0.28, 1}, {2, 0.25, 1.2}, {3, 0.18, 1.6}, {4, 0.13, 2}, {6, 0.1, 3}, {9, 0.06, 5}}}
	// Its overtones carry it through small loudspeakers.
	doubleBass = &instrument{partials: []partial{{1, 0.6, 0.3}, {2, 0.28, 1}, {3, 0.12, 3}}, attack: 0.012}
	tabor      = &instrument{partials: []partial{{1, 0.7, 16}, {1.59, 0.3, 26}}, hiss: 0.02}
	sleighBell = &instrument{partials: []partial{{1, 0.5, 12}, {1.34, 0.3, 14}, {1.78, 0.2, 18}}, hiss: 0.02}
)
