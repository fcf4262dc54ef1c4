package board

import (
	"image"

	"snakegame/internal/view"
)

// Landmark is something that a card had better not cover.
type Landmark struct {
	Area  image.Rectangle
	Worth int // against 1 for each step that the card is off centre
}

const (
	// LabelWorth is the worth of words that the player can do without for a while.
	LabelWorth        = 40
	surroundingsWorth = 10 // for each of two rings round a player's head
)

func (p *painter) landmarks(tags []tag) (landmarks []Landmark) {
	for _, tag := range tags {
		worth := LabelWorth
		if tag.person {
			worth = view.VitalWorth
		}
		landmarks = append(landmarks, Landmark{tag.area, worth})
	}
	for _, seen := range p.board.Landmarks() {
		area := p.pane.place(seen.At)
		landmarks = append(landmarks, Landmark{area, seen.Worth})
		if seen.Worth == view.HeadWorth && !area.Empty() {
			landmarks = append(landmarks, Landmark{area.Inset(-1), surroundingsWorth}, Landmark{area.Inset(-2), surroundingsWorth})
		}
	}
	return landmarks
}
