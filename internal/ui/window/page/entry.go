package page

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	pictureRoom = 58
	valueWidth  = 190
	arrowWidth  = 40
	// In a narrower row than this, a note runs on under the value.
	roomyRow = 490
)

func (r *rowPainter) roomy(width int) bool { return width >= r.dc.Px(roomyRow) }

func (r *rowPainter) valueRoom(item view.Item, width int) int {
	if item.Kind == view.Choice {
		return min(r.dc.Px(valueWidth), width*11/20)
	}
	return min(r.dc.Measure(item.Value, 17)+r.dc.Px(20), width*2/5) + rating(r.dc, item.Stars).Width
}

func (r *rowPainter) pictureRoom(item view.Item) int {
	if item.Map != nil {
		return r.dc.Px(pictureRoom + 22)
	}
	return r.dc.Px(pictureRoom)
}

// labelLines wraps a label, since a table's name or a player's must not be cut.
func (r *rowPainter) labelLines(item view.Item, width int) []string {
	if item.Label == "" {
		return []string{item.Label}
	}
	return r.dc.Wrap(item.Label, paint.Style{Points: 17, MaxWidth: width - r.pictureRoom(item) - r.valueRoom(item, width)})
}

func (r *rowPainter) noteLines(item view.Item, width int) []string {
	room := width - r.pictureRoom(item) - r.dc.Px(8)
	if r.roomy(width) {
		room -= r.valueRoom(item, width)
	}
	return r.dc.Wrap(item.Note, paint.Style{Points: 13, MaxWidth: room})
}

func (r *rowPainter) drawEntry(item view.Item, index int, area image.Rectangle) {
	t, left := &r.dc.Palette, area.Min.X+r.pictureRoom(item)
	r.drawGround(item, area, r.dc.Px(12))
	if picture := image.Rect(area.Min.X, area.Min.Y, left, area.Max.Y); item.Map != nil {
		r.thumbnails.Draw(r.dc, item.Map, paint.Centred(image.Pt(r.dc.Px(60), r.dc.Px(40)), paint.Middle(picture)))
	} else {
		r.icons.Draw(item.Picture, paint.Middle(picture), r.dc.Px(36), t.CardText.Mix(t.Accent, 0.35))
	}

	notes, room := r.noteLines(item, area.Dx()), r.valueRoom(item, area.Dx())
	labelY, drop := paint.Middle(area).Y-len(notes)*r.dc.Px(noteHeight)/2-r.dc.Px(1), r.dc.Px(19)
	valueY := paint.Middle(area).Y
	if !r.roomy(area.Dx()) && len(notes) > 0 {
		labelY, drop = labelY-r.dc.Px(2), r.dc.Px(26)
		valueY = labelY
	}
	labels := r.labelLines(item, area.Dx())
	labelY -= (len(labels) + 1) * r.dc.Px(labelHeight) / 2
	for _, label := range labels {
		labelY += r.dc.Px(labelHeight)
		r.dc.TextSpan(label, paint.Style{Points: 17, Color: t.CardText, MaxWidth: max(1, area.Max.X-room-left)}).Draw(image.Pt(left, labelY))
	}
	for i, note := range notes {
		r.dc.Write(note, image.Pt(left, labelY+drop+i*r.dc.Px(noteHeight)), paint.AlignLeft, paint.Style{Points: 13, Color: t.Faint()})
	}

	value := paint.Style{Points: 17, Color: t.AccentInk(), MaxWidth: room - r.dc.Px(20)}
	if item.Kind != view.Choice {
		stars := rating(r.dc, item.Stars)
		stars.Draw(image.Pt(area.Max.X-r.dc.Px(10)-stars.Width, valueY))
		value.MaxWidth -= stars.Width
		r.dc.Write(item.Value, image.Pt(area.Max.X-r.dc.Px(16)-stars.Width, valueY), paint.AlignRight, value)
		return
	}
	box, arrow := image.Rect(area.Max.X-room, area.Min.Y, area.Max.X-r.dc.Px(2), area.Max.Y), r.dc.Px(arrowWidth)
	value.MaxWidth = box.Dx() - 2*arrow + r.dc.Px(8)
	r.dc.Write(item.Value, image.Pt(paint.Middle(box).X, valueY), paint.AlignCentre, r.dc.Snug(item.Value, value))
	r.drawArrow(item, image.Pt(box.Min.X+arrow/2, valueY), -1)
	r.drawArrow(item, image.Pt(box.Max.X-arrow/2, valueY), 1)
	less := image.Rect(box.Min.X-r.dc.Px(8), box.Min.Y, box.Min.X+arrow+r.dc.Px(12), box.Max.Y)
	r.addItemTarget(less, input.Input{Action: input.ClickLess, Item: index})
}

func (r *rowPainter) drawArrow(item view.Item, centre image.Point, way int) {
	fill, ink := r.dc.Palette.Card, r.dc.Palette.CardText
	if item.Focused {
		fill, ink = r.inks(item)
	}
	r.dc.Canvas.Put(r.dc.Shape(paint.Key{Name: "arrow", Size: r.dc.Px(14), Variant: way, Color: fill}, 1, func(s *canvas.Sketch) {
		x := float64(way)
		s.Fill(canvas.Circle(0, 0, 1), fill)
		s.Fill(canvas.Line(-0.14*x, 0.38, 0.22*x, 0, 0.12).Mirrored(), ink)
	}), centre)
}
