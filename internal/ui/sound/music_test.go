package sound

import (
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/view"
)

func TestEachGardenHasALongPieceInItsOwnKeyTempoAndColour(t *testing.T) {
	var earlier []*piece
	for _, scenery := range level.Sceneries() {
		p := pieces[string(scenery)]
		if p == nil || p.seconds() < 30 {
			t.Fatalf("%s has no piece of 30 seconds", scenery)
		}
		if slices.ContainsFunc(earlier, func(other *piece) bool {
			return other.scale == p.scale || other.beatsPerMinute == p.beatsPerMinute || other.parts[0].on == p.parts[0].on
		}) {
			t.Errorf("%s shares its key, tempo or lead", scenery)
		}
		if pieceFor(&newRig(0, 0).in(string(scenery)).View) != p {
			t.Errorf("%s plays another's piece", scenery)
		}
		earlier = append(earlier, p)
	}
	for _, v := range []*view.View{{}, &newRig(0, 0).View, &newRig(0, 0).in("moon").View} {
		if pieceFor(v) != stroll {
			t.Errorf("%+v does not play the lawn's piece", v)
		}
	}
}

func TestTheNotationIsReadAsItIsDescribed(t *testing.T) {
	p := piece{beatsPerMinute: 60, beatsPerBar: 4, chords: "Am | F G7", parts: []part{
		{on: harp, lowest: "B4", bars: "F#5 - . Bb3 \n 12 - 1 4"},
	}}
	var got [][3]float64
	for _, n := range p.notes() {
		got = append(got, [3]float64{n.start, n.length, n.pitch})
	}
	if want := [][3]float64{{0, 2, 6}, {3, 1, -14}, {4, 2, 0}, {4, 2, 5}, {6, 1, -1}, {7, 1, 7}}; !slices.Equal(got, want) {
		t.Errorf("starts, lengths and pitches are %v, want %v", got, want)
	}
}

func TestEveryNoteAndEveryMealIsInKey(t *testing.T) {
	for scenery, p := range pieces {
		var inKey [12]bool
		for letter := range strings.FieldsSeq(p.scale) {
			inKey[withinOctave(pitchOf(letter+"5"))] = true
		}
		notes, r := p.notes(), newRig(100, 0).in(scenery)
		for r.Board.Scene.Snakes[0].Eaten = range len(pentatonic) {
			r.Board.Events, r.Now = []game.Event{sounds["eating"]}, r.Now+leastGap
			// The first note of a meal only slides up to the second.
			notes = append(notes, r.director.effects(&r.View)[1:]...)
		}
		for _, n := range notes {
			if !inKey[withinOctave(int(n.pitch))] {
				t.Errorf("%s: pitch %v at %.1f s is out of key", scenery, n.pitch, n.start)
			}
		}
	}
}

func TestPartsFitThePieceAndOpenEachBarOnItsChord(t *testing.T) {
	for scenery, p := range pieces {
		chords := splitBars(p.chords)
		for i, part := range p.parts {
			bars := splitBars(part.bars)
			if len(chords)%len(bars) != 0 {
				t.Errorf("%s: part %d has %d bars of %d", scenery, i, len(bars), len(chords))
			}
			if len(bars) < len(chords) {
				continue
			}
			for bar, steps := range bars {
				if pitch := part.pitches(steps[0], ""); pitch != nil && !inChord(pitch[0], chords[bar][0]) {
					t.Errorf("%s: part %d has %s over %s in bar %d", scenery, i, steps[0], chords[bar][0], bar+1)
				}
			}
		}
	}
}

func TestTheMusicIsAudibleAndWellUnderAMeal(t *testing.T) {
	usual := view.DefaultPreferences()
	meal := decibels(heard(usual.Volume, sounds["eating"])[:SampleRate/4])
	for scenery := range pieces {
		if under := meal - decibels(newRig(usual.Volume, usual.Music).in(scenery).listen(4)); under < 10 || under > 16 {
			t.Errorf("%s is %.1f dB under a meal", scenery, under)
		}
	}
}

// aroundTheEnd returns two seconds of a piece on either side of a time.
func aroundTheEnd(p *piece, seconds float64) (samples []float32) {
	b := band{wanted: p}
	for b.fill(new(block)); b.at < toSamples(seconds-2); b.voices = nil {
		b.startNotes()
	}
	for len(samples) < toSamples(4) {
		var out block
		b.fill(&out)
		samples = append(samples, out[:]...)
	}
	return samples
}

func TestALoopSoundsExactlyAsIfThePieceWentOn(t *testing.T) {
	for scenery, p := range pieces {
		twice := *p
		twice.chords += "|" + p.chords
		looped, written := aroundTheEnd(p, p.seconds()), aroundTheEnd(&twice, p.seconds())
		if !slices.Equal(looped, written) {
			t.Errorf("%s has a seam", scenery)
		}
		if slices.Max(looped[toSamples(1.9):toSamples(2)]) < 0.002 {
			t.Errorf("%s falls silent before it repeats", scenery)
		}
	}
}

// The stroll's own notes reach half of this, and so would a step of a thousandth of full scale.
const click = 0.006

func TestTheMusicFadesAwayAndBackWithoutAClick(t *testing.T) {
	for name, change := range map[string]func(r *rig, away bool){
		"pause": func(r *rig, away bool) {
			r.Board.Phase = map[bool]view.Phase{true: view.Paused, false: view.Running}[away]
		},
		"result":   func(r *rig, away bool) { r.Board.Phase = map[bool]view.Phase{true: view.Over, false: view.Ready}[away] },
		"mute":     func(r *rig, away bool) { r.Preferences.Mute = away },
		"music 0":  func(r *rig, away bool) { r.Preferences.Music = map[bool]int{false: 100}[away] },
		"no focus": func(r *rig, away bool) { r.SetFocus(!away) },
		"idle": func(r *rig, away bool) {
			if r.Now += patience; !away {
				r.Stir()
			}
		},
	} {
		r := newRig(100, 100)
		before := r.listen(1.2)
		change(r, true)
		going := r.listen(1)
		if peak(going[toSamples(0.05):]) < 0.02 || peak(going[toSamples(0.9):]) > 0 || !r.Quiet() {
			t.Errorf("%s cuts the music, or does not end it", name)
		}
		change(r, false)
		back := r.listen(1.2)
		if peak(back[:toSamples(0.05)]) > 0.01 || peak(back) < 0.1 {
			t.Errorf("after %s the music bursts in, or stays away", name)
		}
		if step := sharpest(slices.Concat(before, going, back)); step > click {
			t.Errorf("%s clicks by %.4f", name, step)
		}
		if likeness(before, back) > 0.5 {
			t.Errorf("after %s the piece starts afresh", name)
		}
	}
}

func TestANewGardensPieceWaitsForTheOldToFade(t *testing.T) {
	r := newRig(100, 100)
	all := slices.Concat(r.listen(1.2), r.in("orchard").listen(2))
	if step := sharpest(all); step > click {
		t.Errorf("it clicks by %.4f", step)
	}
	opening := newRig(100, 100).in("orchard").listen(1)
	for start := toSamples(1.2 + musicFade); !slices.Equal(all[start:][:len(opening)], opening); start += blockSamples {
		if start > toSamples(1.3+musicFade) {
			t.Fatal("the orchard's piece does not follow the fade")
		}
	}
}

func TestPlayKeepsTheMusicGoingButTheBackdropDoesNot(t *testing.T) {
	for _, status := range []*view.Status{{}, nil} {
		r := newRig(100, 100)
		r.Status, r.Now = status, 2*patience
		if heard := peak(r.listen(0.5, game.Event{Kind: game.Steered})) > 0; heard != (status != nil) {
			t.Errorf("with the status %v, music is %v", status, heard)
		}
	}
}

func TestTheSoundIsTheSameHoweverTheFramesFall(t *testing.T) {
	r := newRig(70, 50)
	var uneven []int16
	for _, seconds := range []float64{0.001, 0.5, 0.016, 0.233, 0.5} {
		uneven = append(uneven, r.listen(seconds)...)
	}
	if even := newRig(70, 50).listen(2); !slices.Equal(uneven, even[:len(uneven)]) {
		t.Error("slow frames changed it")
	}
}
