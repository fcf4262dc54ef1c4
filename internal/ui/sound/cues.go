package sound

import "snakegame/game"

// cue is one of the game's sounds.
type cue struct {
	kind  game.EventKind
	rival bool
	pitch int // semitones above the usual
}

// Meals climb this scale, so that a run of them makes a tune.
var pentatonic = [...]int{0, 2, 4, 7, 9}

func cueFor(scene *game.Scene, event game.Event) (c cue, audible bool) {
	c.kind = event.Kind
	switch event.Kind {
	case game.Prompted, game.Steered:
		return c, false
	case game.Ate, game.AteBonus:
		c.rival = event.Snake >= scene.Rules.Players
		if event.Kind == game.Ate && !c.rival {
			c.pitch = pentatonic[(scene.Snakes[event.Snake].Eaten+len(pentatonic)-1)%len(pentatonic)]
		}
	}
	return c, true
}

func (c cue) notes() []note {
	if c.rival {
		return []note{{pitch: -10, slide: -5, length: 0.12, loudness: 0.2}}
	}
	switch c.kind {
	case game.Ate:
		return []note{
			{pitch: float64(c.pitch - 5), slide: 5, length: 0.07, loudness: 0.35},
			{start: 0.05, pitch: float64(c.pitch + 7), length: 0.16, loudness: 0.4},
		}
	case game.AteBonus:
		return arpeggio(0.055, 0.3, 0.3, 7, 12, 16, 19, 24)
	case game.BonusAppeared:
		return arpeggio(0.09, 0.3, 0.16, 19, 24)
	case game.PeacockStepped:
		return []note{
			{pitch: -19, slide: -9, length: 0.08, loudness: 0.2},
			{start: 0.13, pitch: -16, slide: -9, length: 0.07, loudness: 0.14},
		}
	case game.Died:
		thud := note{pitch: -22, slide: -14, length: 0.25, loudness: 0.5}
		return append(arpeggio(0.15, 0.4, 0.3, -5, -6, -7, -12), thud)
	}
	return fanfare()
}

// fanfare is for a win.
func fanfare() []note {
	chord := arpeggio(0, 1, 0.18, 12, 16, 19)
	for i := range chord {
		chord[i].start = 0.55
	}
	return append(arpeggio(0.11, 0.25, 0.3, 0, 4, 7, 12, 7), chord...)
}

func arpeggio(gap, length, loudness float64, pitches ...float64) []note {
	var notes []note
	for i, pitch := range pitches {
		notes = append(notes, note{start: float64(i) * gap, pitch: pitch, length: length, loudness: loudness})
	}
	return notes
}
