package page

import (
	"image"
	"math"
	"slices"

	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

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
