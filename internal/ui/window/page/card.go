package page

import (
	"image"
	"math"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/ui/window/board"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	widestCard  = 640
	cardPadding = 16
)

// cardScales are tried in turn, until a card hides nothing vital.
var cardScales = [...]float64{1, 0.87, 0.75}

func (p *Painter) drawCard(under Backdrop) {
	scale := p.dc.Scale
	card, content, hidden := p.placeCard(under, scale)
	if hidden >= view.HeadWorth && under.Shown.Phase == view.Ready {
		// In a small window, seeing the snakes matters more than the help.
		brief := *p.page
		brief.Keys, brief.Lines, p.page = nil, nil, &brief
		card, content, hidden = p.placeCard(under, scale)
	}
	if under.Shown.Phase == view.Ready || under.Shown.Phase == view.Paused && hidden >= view.VitalWorth {
		// The board shows through where the player wants to study it.
		p.dc.RoundRect(card.Inset(-p.dc.Px(2)), p.dc.Px(20), p.dc.Palette.Rim().Alpha(0.5))
		p.dc.RoundRect(card, p.dc.Px(18), p.dc.Palette.Card.Alpha(0.84))
	} else {
		p.drawPaper(card, image.Rectangle{under.Stage.Min, under.Whole.Max}, 0.28)
	}
	p.dc.Pointers.Targets = slices.DeleteFunc(p.dc.Pointers.Targets, func(t input.Target) bool { return p.dc.Touchscreen && t.Area.Overlaps(card) })
	content.Draw(card.Inset(p.dc.Px(cardPadding)))
}

// placeCard sets the scale, and returns the card with the worth of what it hides.
func (p *Painter) placeCard(under Backdrop, scale float64) (card image.Rectangle, content paint.Block, hidden int) {
	if p.dc.Touchscreen {
		p.dc.Scale = scale
		if card, content, hidden, fits := p.placeTouchCard(under); fits {
			return card, content, hidden
		}
	}
	for _, share := range cardScales {
		if share < 1 && scale*share < p.dc.LeastScale() {
			break
		}
		p.dc.Scale = scale * share
		padding := p.dc.Px(cardPadding)
		room := under.Stage.Inset(p.dc.Px(6))
		content = p.shrinkToFit(room.Dy()-2*padding, func() paint.Block { return p.cardColumn(room.Dx() - 2*padding) })
		card, hidden = leastHiding(paint.Centred(image.Pt(content.Width, content.Height), paint.Middle(room)).Inset(-padding), room, under.Board)
		if hidden < view.VitalWorth {
			break
		}
	}
	return card, content, hidden
}

func (p *Painter) cardColumn(room int) paint.Block {
	width := min(p.dc.Px(widestCard), room)
	return paint.Stack(p.header.heading(width), p.cardControls(width))
}

func (p *Painter) cardControls(width int) paint.Block {
	return paint.Stack(p.dc.Gap(6), paint.Stack(p.items.rows(p.page.Rows, 0, width)...), p.footing(width))
}

// leastHiding moves a card from the middle of a room to where it hides least, and returns the worth of that.
func leastHiding(card, room image.Rectangle, board *board.Painter) (best image.Rectangle, least int) {
	const steps = 4 // from the middle to each side
	best, least = card, board.Hides(card)
	spare := image.Pt(max(0, room.Dx()-card.Dx()), max(0, room.Dy()-card.Dy())).Div(2)
	for _, column := range [...]int{0, -steps, steps, -steps / 2, steps / 2} {
		for _, row := range [...]int{steps, -steps, 0, steps / 2, -steps / 2, 3, -3, 1, -1} {
			if least == 0 {
				return best, 0
			}
			place := card.Add(image.Pt(spare.X*column/steps, spare.Y*row/steps))
			if hidden := board.Hides(place); hidden < least {
				best, least = place, hidden
			}
		}
	}
	return best, least
}

const (
	widestCardColumn, narrowestCardColumn = 420, 250
	cardColumnGap                         = 20
)

// placeTouchCard keeps the buttons at their size. A card that is too tall, or hides too much, is set in two columns,
// or covers the status bar. It reports false if even that is too small.
func (p *Painter) placeTouchCard(under Backdrop) (card image.Rectangle, content paint.Block, hidden int, fits bool) {
	widest, padding := image.Rectangle{Max: under.Stage.Max}, p.dc.Px(cardPadding)
	if !under.HasJoystick {
		widest = under.Whole
	}
	for _, room := range [...]image.Rectangle{under.Stage, widest} {
		room = room.Inset(p.dc.Px(6))
		for _, layOut := range [...]func(int) paint.Block{p.cardColumn, p.cardColumns} {
			b := layOut(room.Dx() - 2*padding)
			if b.Height > room.Dy()-2*padding {
				continue
			}
			place, worth := leastHiding(paint.Centred(image.Pt(b.Width, b.Height), paint.Middle(room)).Inset(-padding), room, under.Board)
			if !fits || worth/view.VitalWorth < hidden/view.VitalWorth {
				card, content, hidden, fits = place, b, worth, true
			}
			if hidden < view.VitalWorth || under.Shown.Phase != view.Ready {
				return card, content, hidden, true
			}
		}
	}
	return card, content, hidden, fits
}

// cardColumns breaks a card where that leaves it lowest. The buttons are on the right.
func (p *Painter) cardColumns(room int) paint.Block {
	gap := p.dc.Px(cardColumnGap)
	width := min(p.dc.Px(widestCardColumn), (room-gap)/2)
	if width < p.dc.Px(narrowestCardColumn) {
		return p.cardColumn(room)
	}
	parts, controls := p.header.headingParts(width), p.cardControls(width)
	left, right := paint.Block{Height: math.MaxInt}, paint.Block{}
	for split := len(parts); split > 0; split-- {
		first, rest := paint.Stack(parts[:split]...), paint.Stack(append(slices.Clone(parts[split:]), controls)...)
		if max(first.Height, rest.Height) < max(left.Height, right.Height) {
			left, right = first, rest
		}
	}
	return paint.Block{Width: left.Width + gap + right.Width, Height: max(left.Height, right.Height), Draw: func(area image.Rectangle) {
		y := paint.Middle(area).Y
		left.Draw(paint.Centred(image.Pt(left.Width, left.Height), image.Pt(area.Min.X+left.Width/2, y)))
		right.Draw(paint.Centred(image.Pt(right.Width, right.Height), image.Pt(area.Max.X-right.Width/2, y)))
	}}
}
