package window

import (
	"image"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

const (
	widestCard  = 640
	cardPadding = 16
)

// cardScales are tried in turn, until a card hides nothing vital.
var cardScales = [...]float64{1, 0.87, 0.75}

func (p *pagePainter) drawCard(l layout, board *boardPainter) {
	card, content, hidden := p.placeCard(l, board)
	if hidden >= view.HeadWorth && board.shown.Phase == view.Ready {
		// In a small window, seeing the snakes matters more than the help.
		brief := *p.page
		brief.Keys, brief.Lines, p.page = nil, nil, &brief
		card, content, hidden = p.placeCard(l, board)
	}
	if board.shown.Phase == view.Ready || board.shown.Phase == view.Paused && hidden >= view.VitalWorth {
		// The board shows through where the player wants to study it.
		p.roundRect(card.Inset(-p.px(2)), p.px(20), p.palette.rim().Alpha(0.5))
		p.roundRect(card, p.px(18), p.palette.card.Alpha(0.84))
	} else {
		p.drawPaper(card, l.clearOfBar(), 0.28)
	}
	p.Pointers.Targets = slices.DeleteFunc(p.Pointers.Targets, func(t input.Target) bool { return p.Touchscreen && t.Area.Overlaps(card) })
	content.draw(card.Inset(p.px(cardPadding)))
}

// placeCard sets the scale, and returns the card with the worth of what it hides.
func (p *pagePainter) placeCard(l layout, board *boardPainter) (card image.Rectangle, content block, hidden int) {
	if p.Touchscreen {
		p.scale = l.scale
		if card, content, hidden, fits := p.placeThumbCard(l, board); fits {
			return card, content, hidden
		}
	}
	for _, share := range cardScales {
		if share < 1 && l.scale*share < p.leastScale() {
			break
		}
		p.scale = l.scale * share
		padding := p.px(cardPadding)
		room := l.stage.Inset(p.px(6))
		content = p.shrinkToFit(room.Dy()-2*padding, func() block { return p.cardColumn(room.Dx() - 2*padding) })
		card, hidden = leastHiding(centred(image.Pt(content.width, content.height), middle(room)).Inset(-padding), room, board)
		if hidden < view.VitalWorth {
			break
		}
	}
	return card, content, hidden
}

func (p *pagePainter) cardColumn(room int) block {
	width := min(p.px(widestCard), room)
	return stack(p.heading(width), p.cardControls(width))
}

func (p *pagePainter) cardControls(width int) block {
	return stack(p.gap(6), stack(p.rows(p.page.Rows, 0, width)...), p.footing(width))
}

// leastHiding moves a card from the middle of a room to where it hides least, and returns the worth of that.
func leastHiding(card, room image.Rectangle, board *boardPainter) (best image.Rectangle, least int) {
	const steps = 4 // from the middle to each side
	best, least = card, board.hides(card)
	spare := image.Pt(max(0, room.Dx()-card.Dx()), max(0, room.Dy()-card.Dy())).Div(2)
	for _, column := range [...]int{0, -steps, steps, -steps / 2, steps / 2} {
		for _, row := range [...]int{steps, -steps, 0, steps / 2, -steps / 2, 3, -3, 1, -1} {
			if least == 0 {
				return best, 0
			}
			place := card.Add(image.Pt(spare.X*column/steps, spare.Y*row/steps))
			if hidden := board.hides(place); hidden < least {
				best, least = place, hidden
			}
		}
	}
	return best, least
}
