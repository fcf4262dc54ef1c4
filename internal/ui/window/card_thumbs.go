package window

import (
	"image"
	"math"
	"slices"

	"snakegame/internal/view"
)

const (
	widestCardColumn, narrowestCardColumn = 420, 250
	cardColumnGap                         = 20
)

// placeThumbCard keeps the buttons at their size. A card that is too tall, or hides too much, is set in two columns,
// or covers the status bar. It reports false if even that is too small.
func (p *pagePainter) placeThumbCard(l layout, board *boardPainter) (card image.Rectangle, content block, hidden int, fits bool) {
	widest, padding := image.Rectangle{Max: l.stage.Max}, p.px(cardPadding)
	if l.joystick.Empty() {
		widest = l.whole
	}
	for _, room := range [...]image.Rectangle{l.stage, widest} {
		room = room.Inset(p.px(6))
		for _, layOut := range [...]func(int) block{p.cardColumn, p.cardColumns} {
			b := layOut(room.Dx() - 2*padding)
			if b.height > room.Dy()-2*padding {
				continue
			}
			place, worth := leastHiding(centred(image.Pt(b.width, b.height), middle(room)).Inset(-padding), room, board)
			if !fits || worth/view.VitalWorth < hidden/view.VitalWorth {
				card, content, hidden, fits = place, b, worth, true
			}
			if hidden < view.VitalWorth || board.shown.Phase != view.Ready {
				return card, content, hidden, true
			}
		}
	}
	return card, content, hidden, fits
}

// cardColumns breaks a card where that leaves it lowest. The buttons are on the right.
func (p *pagePainter) cardColumns(room int) block {
	gap := p.px(cardColumnGap)
	width := min(p.px(widestCardColumn), (room-gap)/2)
	if width < p.px(narrowestCardColumn) {
		return p.cardColumn(room)
	}
	parts, controls := p.headingParts(width), p.cardControls(width)
	left, right := block{height: math.MaxInt}, block{}
	for split := len(parts); split > 0; split-- {
		first, rest := stack(parts[:split]...), stack(append(slices.Clone(parts[split:]), controls)...)
		if max(first.height, rest.height) < max(left.height, right.height) {
			left, right = first, rest
		}
	}
	return block{left.width + gap + right.width, max(left.height, right.height), func(area image.Rectangle) {
		y := middle(area).Y
		left.draw(centred(image.Pt(left.width, left.height), image.Pt(area.Min.X+left.width/2, y)))
		right.draw(centred(image.Pt(right.width, right.height), image.Pt(area.Max.X-right.width/2, y)))
	}}
}
