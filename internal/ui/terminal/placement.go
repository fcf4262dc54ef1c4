package terminal

import (
	"image"

	"snakegame/internal/play"
)

// placePanel finds where a panel hides least of what the player needs to
// see, and reports whether it leaves the players' heads in view.
func (p *painter) placePanel(size Size) (area image.Rectangle, headsInView bool) {
	screen := p.canvas.bounds()
	shape := image.Rect(0, 0, size.Columns, size.Rows).Intersect(screen)
	spare := screen.Max.Sub(shape.Max)
	middle := spare.Div(2)
	columns := []int{middle.X, 0, spare.X}
	if p.frame.Phase == play.Over {
		columns = columns[:1] // by now the panel is the main thing
	}
	sights, least := p.sights(), -1
	for _, x := range columns {
		for y := range spare.Y + 1 {
			place := shape.Add(image.Pt(x, y))
			cost := max(x-middle.X, middle.X-x) + max(y-middle.Y, middle.Y-y)
			for _, sight := range sights {
				if place.Overlaps(sight.area) {
					cost += sight.worth
				}
			}
			if least < 0 || cost < least {
				area, least = place, cost
			}
		}
	}
	return area, least < play.HeadWorth
}

// sight is something that a panel had better not cover.
type sight struct {
	area  image.Rectangle
	worth int // against 1 for each step that the panel is off centre
}

const (
	statusWorth       = 40 // for each of the two bars
	surroundingsWorth = 10 // for each of two rings round a player's head
)

func (p *painter) sights() []sight {
	var sights []sight
	for _, row := range []int{p.layout.statusRow, p.layout.footerRow} {
		sights = append(sights, sight{image.Rect(0, row, p.canvas.size.Columns, row+1), statusWorth})
	}
	for _, seen := range p.frame.Sights() {
		area := p.layout.place(seen.At)
		sights = append(sights, sight{area, seen.Worth})
		if seen.Worth == play.HeadWorth {
			sights = append(sights, sight{area.Inset(-1), surroundingsWorth}, sight{area.Inset(-2), surroundingsWorth})
		}
	}
	return sights
}
