package sound

import (
	"slices"
	"sort"
	"strconv"
	"strings"
)

// piece is one garden's music, as it is written down.
//
// A "|" or a new line ends a bar, and what is in a bar shares its time equally.
// "F#4" is a note, "-" holds the one before, and "." is a rest. Digits accompany:
// "1" is the lowest note of the chord that the part can reach, "2" the next, and "123" three at once.
type piece struct {
	scale          string // the notes of its key
	transpose      int    // the semitones that bring the effects, which are in C, into that key
	beatsPerMinute float64
	beatsPerBar    float64
	echo           float64 // how much of the hall is heard
	chords         string
	parts          []part
}

// part is what one instrument plays. If it has fewer bars than the piece, they repeat.
type part struct {
	on       *instrument
	loudness float64
	ring     float64 // seconds that a note sounds beyond its written length
	lowest   string  // the note from which digits count
	bars     string
}

// The semitones above the root, for what follows the root in a chord's name.
var chordShapes = map[string][]int{"": {0, 4, 7}, "m": {0, 3, 7}, "7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11}}

func (p *piece) barSeconds() float64 { return p.beatsPerBar * 60 / p.beatsPerMinute }

func (p *piece) seconds() float64 { return float64(len(splitBars(p.chords))) * p.barSeconds() }

// notes returns those of every part, in the order in which they start.
func (p *piece) notes() (notes []note) {
	for _, part := range p.parts {
		notes = append(notes, p.notesOf(part)...)
	}
	sort.SliceStable(notes, func(i, j int) bool { return notes[i].start < notes[j].start })
	return notes
}

func (p *piece) notesOf(part part) (notes []note) {
	const unaccented = 0.8
	bars, held := splitBars(part.bars), 0 // notes[held:] are those that a "-" holds
	for bar, chords := range splitBars(p.chords) {
		steps := bars[bar%len(bars)]
		length := p.barSeconds() / float64(len(steps))
		for i, step := range steps {
			if step == "-" {
				for j := range notes[held:] {
					notes[held+j].length += length
				}
				continue
			}
			held = len(notes)
			n := note{on: part.on, start: float64(bar)*p.barSeconds() + float64(i)*length, length: length + part.ring, loudness: part.loudness}
			if 2*i%len(steps) != 0 {
				n.loudness *= unaccented
			}
			for _, pitch := range part.pitches(step, chords[i*len(chords)/len(steps)]) {
				n.pitch = float64(pitch)
				notes = append(notes, n)
			}
		}
	}
	return notes
}

func (p part) pitches(step, chord string) (pitches []int) {
	if step == "." {
		return nil
	}
	if step[0] > '9' {
		return []int{pitchOf(step)}
	}
	for _, digit := range step {
		pitch := pitchOf(p.lowest) - 1
		for range digit - '0' {
			for pitch++; !inChord(pitch, chord); pitch++ {
			}
		}
		pitches = append(pitches, pitch)
	}
	return pitches
}

func splitBars(text string) (bars [][]string) {
	for bar := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '|' || r == '\n' }) {
		if steps := strings.Fields(bar); len(steps) > 0 {
			bars = append(bars, steps)
		}
	}
	return bars
}

func inChord(pitch int, chord string) bool {
	root, name := cutLetter(chord)
	shape, known := chordShapes[name]
	if !known {
		panic("sound: there is no chord " + chord)
	}
	return slices.Contains(shape, withinOctave(pitch-root))
}

func pitchOf(name string) int {
	pitch, rest := cutLetter(name)
	octave, err := strconv.Atoi(rest)
	if err != nil {
		panic("sound: there is no note " + name)
	}
	return pitch + 12*(octave-5)
}

// cutLetter reads a letter with its sharp or flat, as semitones above C.
func cutLetter(name string) (pitch int, rest string) {
	pitch = strings.Index("C D EF G A B", name[:1])
	if rest, sharp := strings.CutPrefix(name[1:], "#"); sharp {
		return pitch + 1, rest
	}
	if rest, flat := strings.CutPrefix(name[1:], "b"); flat {
		return pitch - 1, rest
	}
	return pitch, name[1:]
}

func withinOctave(pitch int) int { return (pitch%12 + 12) % 12 }
