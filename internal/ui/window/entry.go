package window

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	pictureRoom = 58
	valueWidth  = 190
	arrowWidth  = 40
	// In a narrower row than this, a note runs on under the value.
	roomyRow = 490
)

func (p *pagePainter) roomy(width int) bool { return width >= p.px(roomyRow) }

func (p *pagePainter) valueRoom(item view.Item, width int) int {
	if item.Kind == view.Choice {
		return min(p.px(valueWidth), width*11/20)
	}
	return min(p.measure(item.Value, 17)+p.px(20), width*2/5) + p.rating(item.Stars).width
}

func (p *pagePainter) pictureRoom(item view.Item) int {
	if item.Map != nil {
		return p.px(pictureRoom + 22)
	}
	return p.px(pictureRoom)
}

// labelLines is one line, but for a phone, which would cut too much off.
func (p *pagePainter) labelLines(item view.Item, width int) []string {
	if !p.Touchscreen || item.Label == "" {
		return []string{item.Label}
	}
	return p.wrap(item.Label, style{points: 17, maxWidth: width - p.pictureRoom(item) - p.valueRoom(item, width)})
}

func (p *pagePainter) noteLines(item view.Item, width int) []string {
	room := width - p.pictureRoom(item) - p.px(8)
	if p.roomy(width) {
		room -= p.valueRoom(item, width)
	}
	return p.wrap(item.Note, style{points: 13, maxWidth: room})
}

func (p *pagePainter) drawEntry(item view.Item, index int, area image.Rectangle) {
	t, left := &p.palette, area.Min.X+p.pictureRoom(item)
	p.drawGround(item, area, p.px(12))
	if picture := image.Rect(area.Min.X, area.Min.Y, left, area.Max.Y); item.Map != nil {
		p.drawMap(item.Map, centred(image.Pt(p.px(60), p.px(40)), middle(picture)))
	} else {
		p.drawPicture(item.Picture, middle(picture), p.px(36), t.cardText.Mix(t.accent, 0.35))
	}

	notes, room := p.noteLines(item, area.Dx()), p.valueRoom(item, area.Dx())
	labelY, drop := middle(area).Y-len(notes)*p.px(noteHeight)/2-p.px(1), p.px(19)
	valueY := middle(area).Y
	if !p.roomy(area.Dx()) && len(notes) > 0 {
		labelY, drop = labelY-p.px(2), p.px(26)
		valueY = labelY
	}
	labels := p.labelLines(item, area.Dx())
	labelY -= (len(labels) + 1) * p.px(labelHeight) / 2
	for _, label := range labels {
		labelY += p.px(labelHeight)
		p.textSpan(label, style{17, t.cardText, max(1, area.Max.X-room-left)}).draw(image.Pt(left, labelY))
	}
	for i, note := range notes {
		p.write(note, image.Pt(left, labelY+drop+i*p.px(noteHeight)), alignLeft, style{points: 13, color: t.faint()})
	}

	value := style{17, t.accentInk(), room - p.px(20)}
	if item.Kind != view.Choice {
		stars := p.rating(item.Stars)
		stars.draw(image.Pt(area.Max.X-p.px(10)-stars.width, valueY))
		value.maxWidth -= stars.width
		p.write(item.Value, image.Pt(area.Max.X-p.px(16)-stars.width, valueY), alignRight, value)
		return
	}
	box, arrow := image.Rect(area.Max.X-room, area.Min.Y, area.Max.X-p.px(2), area.Max.Y), p.px(arrowWidth)
	value.maxWidth = box.Dx() - 2*arrow + p.px(8)
	p.write(item.Value, image.Pt(middle(box).X, valueY), alignCentre, p.snug(item.Value, value))
	p.drawArrow(item, image.Pt(box.Min.X+arrow/2, valueY), -1)
	p.drawArrow(item, image.Pt(box.Max.X-arrow/2, valueY), 1)
	less := image.Rect(box.Min.X-p.px(8), box.Min.Y, box.Min.X+arrow+p.px(12), box.Max.Y)
	p.addItemTarget(less, input.Input{Action: input.ClickLess, Item: index})
}

func (p *pagePainter) drawArrow(item view.Item, centre image.Point, way int) {
	fill, ink := p.palette.card, p.palette.cardText
	if item.Focused {
		fill, ink = p.inks(item)
	}
	p.canvas.Put(p.shape(shapeKey{"arrow", p.px(14), way, fill}, 1, func(s *canvas.Sketch) {
		x := float64(way)
		s.Fill(canvas.Circle(0, 0, 1), fill)
		s.Fill(canvas.Line(-0.14*x, 0.38, 0.22*x, 0, 0.12).Mirrored(), ink)
	}), centre)
}
