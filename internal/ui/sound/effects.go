package sound

import (
	"slices"

	"snakegame/game"
)

var eventSounds = map[game.EventKind][]note{
	game.Ate: {
		{on: wood, pitch: -5, slide: 5, length: 0.07, loudness: 0.35},
		{on: wood, start: 0.05, pitch: 7, length: 0.16, loudness: 0.4},
	},
	game.AteBonus:      arpeggio(wood, 0.055, 0.3, 0.3, 7, 12, 16, 19, 24),
	game.BonusAppeared: arpeggio(wood, 0.09, 0.3, 0.16, 19, 24),
	game.PeacockStepped: {
		{on: wood, pitch: -19, slide: -9, length: 0.08, loudness: 0.2},
		{on: wood, start: 0.13, pitch: -16, slide: -9, length: 0.07, loudness: 0.14},
	},
	game.Died: append(arpeggio(wood, 0.15, 0.4, 0.3, -5, -6, -7, -12),
		note{on: wood, pitch: -22, slide: -14, length: 0.25, loudness: 0.5}),
	// A thump, and a string of pops as the body bursts.
	game.Cleared: slices.Concat(
		[]note{{on: wood, pitch: -16, slide: -16, length: 0.16, loudness: 0.36}, {on: scrape, pitch: 8, slide: -20, length: 0.12, loudness: 0.14}},
		changed(pops(-7, -3, 0, 5, 9, 12, 17), 0.14, 0, 1)),
	// A fanfare, and for a lost race one that droops.
	game.Finished: slices.Concat(arpeggio(wood, 0.11, 0.25, 0.3, 0, 4, 7, 12, 7), changed(arpeggio(wood, 0, 1, 0.18, 12, 16, 19), 0.55, 0, 1)),
	game.RivalFinished: append(arpeggio(reed, 0.2, 0.2, 0.22, -8, -10, -12),
		note{on: reed, start: 0.6, pitch: -15, slide: -0.7, length: 0.6, loudness: 0.22}),

	// Stone grinds up and settles, just after the meal that raised it.
	game.WallRaised: {
		{on: breeze, start: 0.12, pitch: -20, slide: 8, length: 0.22, loudness: 0.14},
		{on: wood, start: 0.28, pitch: -17, slide: -10, length: 0.16, loudness: 0.4},
		{on: scrape, start: 0.28, pitch: 0, length: 0.03, loudness: 0.08},
	},
	// Down into one food, and up out of the other.
	game.Jumped: {
		{on: glass, pitch: 12, slide: -24, length: 0.14, loudness: 0.18},
		{on: whistle, start: 0.1, pitch: -8, slide: 27, length: 0.24, loudness: 0.16},
	},
	// Two tones cross, as head and tail do.
	game.Reversed: {
		{on: reed, start: 0.08, pitch: -12, slide: 12, length: 0.2, loudness: 0.13},
		{on: reed, start: 0.08, pitch: 0, slide: -12, length: 0.2, loudness: 0.13},
	},
	// A cork, and a mouse's squeak.
	game.CrossedHole: {
		{on: wood, pitch: -12, slide: 19, length: 0.06, loudness: 0.26},
		{on: whistle, start: 0.05, pitch: 24, slide: 4, length: 0.1, loudness: 0.1},
	},
	// Two small wingbeats.
	game.FoodBounced: {
		{on: wood, pitch: 2, slide: 5, length: 0.05, loudness: 0.06},
		{on: wood, start: 0.045, pitch: 7, slide: 5, length: 0.07, loudness: 0.08},
	},

	game.PowerUpAppeared: arpeggio(glass, 0.06, 0.3, 0.12, 9, 14, 21, 26),
	game.ShieldBroke: append(arpeggio(glass, 0.035, 0.25, 0.14, 27, 20, 23, 15, 18, 10),
		note{on: scrape, pitch: 26, length: 0.2, loudness: 0.2},
		note{on: wood, pitch: -14, slide: -12, length: 0.14, loudness: 0.35}),
	// A soft bump and an "uh-oh", which is no dirge.
	game.LostHeart: {
		{on: wood, pitch: -17, slide: -7, length: 0.16, loudness: 0.42},
		{on: whistle, start: 0.14, pitch: 7, slide: 1, length: 0.16, loudness: 0.24},
		{on: whistle, start: 0.34, pitch: 4, slide: -2, length: 0.36, loudness: 0.24},
	},
	game.CurledUp: changed(pops(12, 9, 5, 2, -3), 0.1, 0, 0.7),
	// It cries and beats its wings, once the bell has been heard.
	game.PeacockLeft: append(changed(arpeggio(breeze, 0.13, 0.12, 0.18, -14, -11, -8, -5, -2), 0.3, 0, 1),
		note{on: reed, start: 0.25, pitch: 4, slide: 5, length: 0.14, loudness: 0.14},
		note{on: reed, start: 0.37, pitch: 10, slide: -5, length: 0.32, loudness: 0.16}),
	game.PeacockLanded: append(arpeggio(breeze, 0.1, 0.1, 0.2, -3, -8, -13),
		note{on: wood, start: 0.3, pitch: -19, slide: -12, length: 0.2, loudness: 0.42},
		note{on: reed, start: 0.42, pitch: -3, slide: 3, length: 0.16, loudness: 0.16}),
}

var powerSounds = map[game.Power][]note{
	game.Shield: append(arpeggio(glass, 0.03, 0.8, 0.16, -5, 2, 7, 14),
		note{on: whistle, pitch: -17, slide: 12, length: 0.25, loudness: 0.16}),
	game.Bell: {
		{on: bell, pitch: 9, length: 1.5, loudness: 0.36},
		{on: bell, start: 0.2, pitch: 9, length: 1.7, loudness: 0.26},
	},
	// Thick drops, each slower and lower than the last.
	game.Honey: {
		{on: whistle, pitch: -3, slide: -5, length: 0.16, loudness: 0.26},
		{on: whistle, start: 0.17, pitch: -6, slide: -6, length: 0.24, loudness: 0.26},
		{on: whistle, start: 0.43, pitch: -10, slide: -9, length: 0.42, loudness: 0.26},
	},
	game.Shears: slices.Concat(snip, changed(snip, 0.15, 2, 1)),
}

var (
	snip = []note{
		{on: scrape, pitch: 34, slide: 8, length: 0.07, loudness: 0.18},
		{on: glass, start: 0.05, pitch: 26, length: 0.05, loudness: 0.25},
	}
	rivalMeal = []note{{on: wood, pitch: -10, slide: -5, length: 0.12, loudness: 0.2}}
	// An owl opens a round in the dark.
	owl = echoing([]note{
		{on: whistle, pitch: -3, slide: -1, length: 0.34, loudness: 0.18},
		{on: whistle, start: 0.6, pitch: -5, slide: 2, length: 0.12, loudness: 0.14},
		{on: whistle, start: 0.76, pitch: -2.5, slide: -2.5, length: 0.55, loudness: 0.18},
	})
)
