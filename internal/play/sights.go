package play

import (
	"snakegame/entities"
	"snakegame/game"
)

// Sight is a cell that a panel had better not cover.
type Sight struct {
	At    entities.Point
	Worth int
}

// HeadWorth is the worth of a player's head, which is more than that of all the rest together.
const HeadWorth = 1_000_000

const (
	blowWorth    = 100 // where the peacock touched a body
	foodWorth    = 30
	rivalWorth   = 30
	peacockWorth = 2 // for each cell
)

// Sights returns what the player needs to see, for a front end that is placing a panel.
func (f *Frame) Sights() []Sight {
	var sights []Sight
	for _, player := range f.Scene.Players() {
		sights = append(sights, Sight{player.Head(), HeadWorth})
		if player.Outcome == game.HitPeacock {
			sights = append(sights, Sight{player.Struck, blowWorth})
		}
	}
	if rival := f.Scene.Rival(); rival != nil {
		sights = append(sights, Sight{rival.Head(), rivalWorth})
	}
	if f.Food != nil {
		sights = append(sights, Sight{f.Food.At, foodWorth})
	}
	if peacock := f.Scene.Peacock; peacock != nil {
		for _, at := range peacock.Cells(f.Scene.Board) {
			sights = append(sights, Sight{at, peacockWorth})
		}
	}
	return sights
}
