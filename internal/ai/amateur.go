package ai

import (
	"math/rand/v2"

	"snakegame/entities"
	"snakegame/game"
)

// botSkill is what sets one level of amateur apart.
type botSkill struct {
	foresight int // the most cells of room that it looks for beyond a step
	reaction  int // the moves after a meal for which it only wanders
	caution   int // of a hundred moves, those on which it keeps off cells where it might lose head on
	lapses    int // of a hundred moves, those on which it fails to turn
}

// amateur is the easy and the normal bot. It loses as people do:
// by being slow to the food or to a turn, by a head-on, or in a dead end.
type amateur struct {
	view
	botSkill
	chance *rand.Rand
}

func (a *amateur) Steer(scene *game.Scene, self int) entities.Direction {
	a.look(scene, self)
	a.lead(self)
	wish, luck := a.wish(), a.chance.IntN(100)
	if luck >= 100-a.lapses && a.me.Moves > 0 {
		return a.me.Heading()
	}
	heedless := luck >= a.caution
	best, most := a.lastStep(), merit{-1}
	for d, next := range a.steps(a.opens) {
		room := a.room(d, a.opens, min(a.foresight, 2*a.me.Size))
		if m := (merit{room, count(heedless || !a.contested(next)), count(d == wish)}); m.beats(most) {
			best, most = d, m
		}
	}
	return best
}

// wish returns the first step to a food. With none in mind it wanders, mostly straight on.
func (a *amateur) wish() entities.Direction {
	const movesPerWhim = 8
	if a.me.SinceMeal >= a.reaction {
		for food := range a.meals() {
			if path, _ := a.finder.Path(a.walk(a.boundFor(food.At, a.opens), routeBudget), food.At); len(path) > 0 {
				return a.firstStep(path)
			}
		}
	}
	if a.chance.IntN(movesPerWhim) == 0 {
		return turnsFrom(a.me.Heading())[1+a.chance.IntN(2)]
	}
	return a.me.Heading()
}
