package page

import (
	"image"
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// paintCard gives up lines rather than hide what the player needs to see, down to its
// scores and buttons. Before a round even those go, if that shows the snakes.
func (p *painter) paintCard(room cells.Size) {
	title, lines := p.title(), p.cardLines(room)
	if p.page.Podium { // the match is over, and the board no longer matters
		p.paintFrame(p.centred(frameSize(title, lines)), title, lines)
		return
	}
	area, hidden := p.placeCard(frameSize(title, lines))
	least := len(p.smallScores(p.page.Scores, room.Columns)) + len(p.buttonRows(0, room.Columns))
	for room.Rows = len(lines) - 1; room.Rows >= 0 && hidden >= view.VitalWorth; room.Rows-- {
		if room.Rows < least && (hidden < view.HeadWorth || p.phase != view.Ready) {
			break
		}
		fewer := p.cardLines(room)
		if place, worth := p.placeCard(frameSize(title, fewer)); worth/view.VitalWorth < hidden/view.VitalWorth {
			lines, area, hidden = fewer, place, worth
		}
	}
	p.paintFrame(area, title, lines)
}

// cardLines lays a card's contents out. Short of room it gives up the blank lines
// and the large figures, and then whole parts, the least needed first.
func (p *painter) cardLines(room cells.Size) []cells.Line {
	buttons := p.buttonRows(0, room.Columns)
	keys, words, footing := cells.Flow(p.keyHelp(p.page.Keys), itemGap, room.Columns), p.words(room.Columns), p.footing(room.Columns)

	scores := p.largeScores(p.page.Scores, room.Columns)
	if p.page.Podium {
		scores = p.podium(p.page.Scores, room.Columns)
	}
	spaced := []cells.Line{nil}
	for _, part := range [][]cells.Line{scores, p.largeRating(), keys, slices.Concat(words...), buttons, footing} {
		if len(part) > 0 {
			spaced = append(append(spaced, part...), nil)
		}
	}
	// Before the start there is a board to be seen, so that card is kept tight.
	if len(spaced)-1 <= room.Rows && p.phase != view.Ready {
		return spaced[:len(spaced)-1]
	}
	keep := func(part []cells.Line) []cells.Line {
		if len(part) > room.Rows {
			return nil // half a sentence can mislead
		}
		room.Rows -= len(part)
		return part
	}
	buttons = keep(buttons[:min(len(buttons), max(room.Rows, 0))])
	top := slices.Concat(keep(p.smallScores(p.page.Scores, room.Columns)), keep(p.smallRating()), keep(keys))
	for _, sentence := range words {
		top = append(top, keep(sentence)...)
	}
	return slices.Concat(top, buttons, keep(footing))
}

func (p *painter) paintCountdown(count int) {
	lines := p.largeFigure(locale.Number(count))
	area, _ := p.placeCard(frameSize(nil, lines))
	p.paintFrame(area, nil, lines)
}

// placeCard finds where a card hides least of what the player needs to
// see, and returns the worth of what it hides there.
func (p *painter) placeCard(size cells.Size) (area image.Rectangle, hidden int) {
	screen := image.Rect(0, 0, p.canvas.Size().Columns, p.canvas.Size().Rows)
	shape := image.Rect(0, 0, size.Columns, size.Rows).Intersect(screen)
	spare := screen.Max.Sub(shape.Max)
	middle := spare.Div(2)
	least := -1
	for _, x := range []int{middle.X, 0, spare.X} {
		for y := range spare.Y + 1 {
			place := shape.Add(image.Pt(x, y))
			cost := max(x-middle.X, middle.X-x) + max(y-middle.Y, middle.Y-y)
			for _, landmark := range p.landmarks {
				if place.Overlaps(landmark.Area) {
					cost += landmark.Worth
				}
			}
			if least < 0 || cost < least {
				area, least = place, cost
			}
		}
	}
	return area, least
}
