package window

import (
	"image"
	"slices"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const seatHeight = 118

// withSeats sets the seats over the preview, and the rows that follow them alongside.
func (p *pagePainter) withSeats(list [][]view.Item, width int) block {
	split := slices.IndexFunc(list, func(items []view.Item) bool { return items[0].Kind != view.SeatTile })
	if split < 0 {
		split = len(list)
	}
	gap, right := p.px(12), max(width/2, p.px(roomyRow))
	left := width - right - gap
	seats, choices := stack(p.rows(list[:split], 0, left)...), stack(p.rows(list[split:], len(slices.Concat(list[:split]...)), right)...)
	return block{width, max(choices.height, seats.height+left/2), func(area image.Rectangle) {
		choices.draw(image.Rect(area.Max.X-right, area.Min.Y, area.Max.X, area.Max.Y))
		area.Max.X = area.Min.X + left
		seats.draw(area)
		p.drawPreview(image.Rect(area.Min.X, area.Min.Y+seats.height+p.px(rowGap/2), area.Max.X, area.Max.Y-p.px(rowGap/2)))
	}}
}

// drawSeat draws a snake on its patch of lawn, or a dashed place for one.
func (p *pagePainter) drawSeat(item view.Item, area image.Rectangle) {
	t, inside, x := &p.palette, area.Inset(p.px(6)), middle(area).X
	picture := image.Rect(inside.Min.X, inside.Min.Y, inside.Max.X, inside.Max.Y-p.px(35))
	label := style{15, t.cardText, inside.Dx()}
	if item.Taken {
		p.drawGround(item, area, p.px(14))
		p.roundRect(picture, p.px(9), t.lawn)
		cell := min(picture.Dx(), picture.Dy()) * 10 / 39
		p.drawSitter(marking(item.Look)%markings, image.Pt(x+cell/8, picture.Max.Y-cell/4), cell)
	} else {
		p.drawEmptySeat(item, area, middle(picture))
		label.points, label.color = 14, t.faint()
	}
	lines := []span{p.fitted(item.Label, label), p.fitted(item.Note, style{13, t.faint(), inside.Dx()})}
	if words := p.wrap(item.Label, label); item.Note == "" && len(words) == 2 {
		lines = []span{p.textSpan(words[0], label), p.textSpan(words[1], label)}
	}
	for i, line := range lines {
		line.drawAt(image.Pt(x, picture.Max.Y+p.px(12)+i*p.px(16)))
	}
}

func (p *pagePainter) drawEmptySeat(item view.Item, area image.Rectangle, centre image.Point) {
	t := &p.palette
	ink := t.card.Mix(t.cardText, 0.38)
	if item.Focused {
		ink = t.accent
		p.drawGround(item, area, p.px(14))
	} else {
		p.drawDashes(area, p.px(14), p.px(2), ink)
	}
	p.canvas.Put(p.shape(shapeKey{name: "plus", size: p.px(18), color: ink}, 1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), ink.Alpha(0.22))
		s.Fill(canvas.Line(-0.45, 0, 0.45, 0, 0.11).Or(canvas.Line(0, -0.45, 0, 0.45, 0.11)), ink)
	}), centre)
}

// drawDashes outlines a rounded rectangle on a card with whole corners and broken sides.
func (p *pagePainter) drawDashes(area image.Rectangle, radius, line int, ink canvas.Color) {
	card, gap := p.palette.card, 3*line
	p.roundRect(area, radius, ink)
	p.roundRect(area.Inset(line), radius-line, card)
	gaps := func(from, to int, cut func(at int)) {
		count := max(1, (to-from-gap)/(5*gap/2))
		for i := range count + 1 {
			cut(from + (to-from-gap)*i/count)
		}
	}
	gaps(area.Min.X+radius, area.Max.X-radius, func(x int) { p.canvas.Fill(image.Rect(x, area.Min.Y, x+gap, area.Max.Y), card) })
	gaps(area.Min.Y+radius, area.Max.Y-radius, func(y int) { p.canvas.Fill(image.Rect(area.Min.X, y, area.Max.X, y+gap), card) })
}
