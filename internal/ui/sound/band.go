package sound

import "math"

// The music takes this many seconds to come or go.
const musicFade = 0.8

// band plays a piece over and over. It keeps its place through a silence, so that short rounds do not all hear the opening.
type band struct {
	wanted   *piece // nil for silence
	presence fader

	piece  *piece
	notes  []note
	length int // of the piece, in samples
	at     int // samples into it
	next   int // the first note that has yet to start
	voices choir
	hall   hall
}

func (b *band) quiet() bool { return b.wanted == nil && b.presence.at == 0 }

// fill writes the next block into out, which must be silent.
func (b *band) fill(out *block) {
	if b.quiet() {
		return
	}
	// Two keys at once would clash, so a piece waits for the last to fade.
	if b.wanted != b.piece && b.presence.at == 0 {
		*b = band{wanted: b.wanted, piece: b.wanted, notes: b.wanted.notes(), length: toSamples(b.wanted.seconds())}
	}
	b.startNotes()
	b.voices.addTo(out)
	b.hall.addEcho(out, float32(b.piece.echo))
	if b.presence.target = 0; b.wanted == b.piece {
		b.presence.target = 1
	}
	b.presence.apply(out, musicFade)
}

// startNotes leaves the last notes ringing as the piece begins again, so there is no seam.
func (b *band) startNotes() {
	for ; b.next < len(b.notes) && toSamples(b.notes[b.next].start) <= b.at; b.next++ {
		b.voices = append(b.voices, voice{note: b.notes[b.next]})
	}
	if b.at += blockSamples; b.at >= b.length {
		b.at, b.next = b.at-b.length, 0
	}
}

func toSamples(seconds float64) int { return int(math.Round(seconds * SampleRate)) }
