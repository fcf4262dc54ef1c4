package view

import (
	"snakegame/entities"
	"snakegame/game"
)

// Phase is where a round stands.
type Phase uint8

// The phases.
const (
	Ready Phase = iota
	Running
	Paused
	Over
)

// Board is a game as it is shown.
type Board struct {
	Scene *game.Scene
	Phase Phase
	// Generation changes with each new round or seek, and effects then start afresh.
	Generation int
	// Fraction is how much of the next tick has passed, for Scene.Glide.
	Fraction float64
	// Events are those since the last view.
	Events []game.Event
	// Stepwise is set when the game is too fast to show without flashing. The scene
	// then changes seldom, and is best drawn with no gliding and no effects.
	Stepwise bool

	// Foods are to be drawn in place of the scene's ordinary ones, which may strobe.
	Foods []entities.Food
	// Gaze is, for each snake, the way it was last told to go.
	Gaze []entities.Direction
	// Path is the first pilot's plan, if the player asked to see it.
	Path []entities.Point
}

// Landmark is a cell that a card had better not cover.
type Landmark struct {
	At    entities.Point
	Worth int
}

// Each of these is worth more than all the lesser landmarks together.
const (
	HeadWorth = 10_000_000 // a player's head
	BlowWorth = 100_000    // where a player died
)

const (
	foodWorth    = 30
	rivalWorth   = 30
	peacockWorth = 2 // for each cell
)

// Landmarks returns what the player needs to see, for a front end that is placing a card.
func (b *Board) Landmarks() []Landmark {
	var landmarks []Landmark
	for _, player := range b.Scene.Players() {
		landmarks = append(landmarks, Landmark{player.Head(), HeadWorth})
		if player.Outcome.Fatal() {
			landmarks = append(landmarks, Landmark{player.Struck, BlowWorth})
		}
	}
	if rival := b.Scene.Rival(); rival != nil {
		landmarks = append(landmarks, Landmark{rival.Head(), rivalWorth})
	}
	for _, food := range b.Foods {
		landmarks = append(landmarks, Landmark{food.At, foodWorth})
	}
	if peacock := b.Scene.Peacock; peacock != nil {
		for _, at := range peacock.Cells(b.Scene.Board) {
			landmarks = append(landmarks, Landmark{at, peacockWorth})
		}
	}
	return landmarks
}
