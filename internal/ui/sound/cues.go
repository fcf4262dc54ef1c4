package sound

import (
	"slices"

	"snakegame/game"
)

// cue is one of the game's sounds.
type cue struct {
	kind  game.EventKind
	power game.Power
	rival bool
	dark  bool
	pitch int // semitones above the usual
}

// Meals climb this scale, so that a run of them makes a tune.
var pentatonic = [...]int{0, 2, 4, 7, 9}

func cueFor(scene *game.Scene, event game.Event) cue {
	c := cue{kind: event.Kind}
	switch event.Kind {
	case game.TookPowerUp:
		c.power = event.Power
	case game.Ate, game.AteBonus, game.Jumped, game.Reversed, game.CrossedHole:
		c.rival = event.Snake >= scene.Rules.Players
		if event.Kind == game.Ate && !c.rival {
			c.pitch = pentatonic[(scene.Snakes[event.Snake].Eaten+len(pentatonic)-1)%len(pentatonic)]
			c.dark = scene.Rules.Twists.Has(game.Dark)
		}
	}
	return c
}

// notes returns nil for an event that makes no sound.
func (c cue) notes() []note {
	switch {
	case c.kind == game.TookPowerUp:
		return powerSounds[c.power]
	case c.rival && (c.kind == game.Ate || c.kind == game.AteBonus):
		return rivalMeal
	case c.rival:
		return changed(eventSounds[c.kind], 0, -12, 0.4)
	case c.dark:
		return echoing(changed(eventSounds[c.kind], 0, c.pitch-12, 0.7))
	}
	return changed(eventSounds[c.kind], 0, c.pitch, 1)
}

// changed returns a copy of notes that is later, higher and louder by so much.
func changed(notes []note, seconds float64, semitones int, gain float64) []note {
	notes = slices.Clone(notes)
	for i := range notes {
		notes[i].start += seconds
		notes[i].pitch += float64(semitones)
		notes[i].loudness *= gain
	}
	return notes
}

func echoing(notes []note) []note {
	return slices.Concat(notes, changed(notes, 0.22, 0, 0.45), changed(notes, 0.44, 0, 0.2), changed(notes, 0.66, 0, 0.08))
}

func arpeggio(on *instrument, gap, length, loudness float64, pitches ...float64) []note {
	var notes []note
	for i, pitch := range pitches {
		notes = append(notes, note{on: on, start: float64(i) * gap, pitch: pitch, length: length, loudness: loudness})
	}
	return notes
}
