package sound

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/view"
)

// cue is one of the game's sounds.
type cue struct {
	kind  game.EventKind
	power game.Power
	rival bool // or a bot
	dark  bool
	pitch int // semitones above the usual
}

// Meals climb this scale, so that a run of them makes a tune.
var pentatonic = [...]int{0, 2, 4, 7, 9}

func cueFor(board *view.Board, event game.Event) cue {
	c, scene, computer := cue{kind: event.Kind}, board.Scene, !board.Seat(event.Snake).Local
	switch event.Kind {
	case game.Died:
		// Only a person is mourned. A bot just bursts, or hands a person the round.
		if winner, ok := scene.Winner(); computer && scene.Over() && ok && board.Seat(winner).Local {
			c.kind = game.Finished
		} else if computer {
			c.kind = game.Cleared
		}
	case game.Finished:
		if computer {
			c.kind = game.RivalFinished
		}
	case game.TookPowerUp:
		c.power = event.Power
	case game.Ate, game.AteBonus, game.Jumped, game.Reversed, game.CrossedHole, game.LostHeart, game.CurledUp:
		c.rival = computer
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

// pops is a quick run of corks.
func pops(pitches ...float64) []note {
	notes := arpeggio(wood, 0.048, 0.06, 0.2, pitches...)
	for i := range notes {
		notes[i].slide = 10
	}
	return notes
}
