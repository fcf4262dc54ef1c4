package terminal

import (
	"image"

	"snakegame/internal/view"
)

// placeCard finds where a card hides least of what the player needs to
// see, and returns the worth of what it hides there.
func (p *painter) placeCard(size Size) (area image.Rectangle, hidden int) {
	screen := p.canvas.bounds()
	shape := image.Rect(0, 0, size.Columns, size.Rows).Intersect(screen)
	spare := screen.Max.Sub(shape.Max)
	middle := spare.Div(2)
	columns := []int{middle.X, 0, spare.X}
	landmarks, least := p.landmarks(), -1
	for _, x := range columns {
		for y := range spare.Y + 1 {
			place := shape.Add(image.Pt(x, y))
			cost := max(x-middle.X, middle.X-x) + max(y-middle.Y, middle.Y-y)
			for _, landmark := range landmarks {
				if place.Overlaps(landmark.area) {
					cost += landmark.worth
				}
			}
			if least < 0 || cost < least {
				area, least = place, cost
			}
		}
	}
	return area, least
}

// landmark is something that a card had better not cover.
type landmark struct {
	area  image.Rectangle
	worth int // against 1 for each step that the card is off centre
}

const (
	statusWorth       = 40 // for each of the two bars
	surroundingsWorth = 10 // for each of two rings round a player's head
)

func (p *painter) landmarks() []landmark {
	var landmarks []landmark
	for _, row := range []int{p.layout.statusRow, p.layout.footerRow} {
		landmarks = append(landmarks, landmark{image.Rect(0, row, p.canvas.size.Columns, row+1), statusWorth})
	}
	if p.Status != nil && party(p.Status.Scores) { // the tally stays in view
		landmarks[0].worth = view.VitalWorth
	}
	for _, pane := range p.painters() {
		landmarks = append(landmarks, pane.boardLandmarks()...)
	}
	return landmarks
}

func (p *painter) boardLandmarks() (landmarks []landmark) {
	for _, tag := range p.tags() {
		worth := statusWorth
		if tag.person {
			worth = view.VitalWorth
		}
		landmarks = append(landmarks, landmark{tag.area, worth})
	}
	for _, seen := range p.board.Landmarks() {
		area := p.layout.place(seen.At)
		landmarks = append(landmarks, landmark{area, seen.Worth})
		if seen.Worth == view.HeadWorth && !area.Empty() {
			landmarks = append(landmarks, landmark{area.Inset(-1), surroundingsWorth}, landmark{area.Inset(-2), surroundingsWorth})
		}
	}
	return landmarks
}
