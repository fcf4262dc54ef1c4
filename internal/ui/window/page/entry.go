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
	// The line of a value that has words above or below it.
	valueLine = 34
)

func (r *rowPainter) roomy(width int) bool { return width >= r.dc.Px(roomyRow) }

// entry sets a label over a note, with a value at the end. A label that has no room beside its value stands over it.
func (r *rowPainter) entry(item view.Item, index, width int) cell {
	t, indent, margin := &r.dc.Palette, r.dc.Px(pictureRoom), r.dc.Px(8)
	if item.Map != nil {
		indent += r.dc.Px(22)
	}
	whole := width - indent
	valueRoom := min(r.dc.Px(valueWidth), width*11/20)
	if item.Kind != view.Choice {
		valueRoom = min(r.dc.Measure(item.Value, 17)+r.dc.Px(24), width*2/5) + rating(r.dc, item.Stars).Width
	}
	labelRoom, noteRoom := whole-valueRoom, whole-margin
	stacked := r.dc.Narrowest(item.Label, 15) > labelRoom || r.dc.Narrowest(item.Value, 13) > r.roomForValue(item, valueRoom)
	beside := r.roomy(width) && !stacked
	if stacked {
		labelRoom, valueRoom = noteRoom, whole+margin
	} else if beside {
		noteRoom -= valueRoom
	}
	label := r.dc.Label(item.Label, paint.Style{Points: 17, Color: t.CardText, MaxWidth: labelRoom}).Spaced(labelHeight)
	note := r.dc.Passage(item.Note, paint.Style{Points: 13, Color: t.Faint(), MaxWidth: noteRoom}).Spaced(noteHeight)
	value := r.dc.Label(item.Value, paint.Style{Points: 17, Color: t.AccentInk(), MaxWidth: r.roomForValue(item, valueRoom)})

	head, foot, padding := label.Height+r.dc.Px(1), 0, r.dc.Px(7)
	if line := max(value.Height+r.dc.Px(2), r.dc.Px(valueLine)); stacked {
		foot, padding = line, r.dc.Px(12)
	} else if !beside {
		head, padding = max(head, line), r.dc.Px(9)
	}
	words := head + note.Height + foot
	return cell{max(r.dc.Px(entryHeight), max(words, value.Height)+padding), func(area image.Rectangle) {
		r.drawGround(item, area, r.dc.Px(12))
		left, top := area.Min.X+indent, paint.Middle(area).Y-words/2
		r.drawEntryPicture(item, paint.Middle(image.Rect(area.Min.X, area.Min.Y, left, area.Max.Y)))
		label.Draw(image.Pt(left, top+head/2), paint.AlignLeft)
		note.Hang(image.Pt(left, top+head), paint.AlignLeft)
		y := paint.Middle(area).Y
		if stacked {
			y = top + words - foot/2
		} else if !beside {
			y = top + head/2
		}
		r.drawValue(item, index, value, image.Rect(area.Max.X-valueRoom, area.Min.Y, area.Max.X-r.dc.Px(2), area.Max.Y), y)
	}}
}

// roomForValue returns what the arrows or the stars leave of the end of an entry.
func (r *rowPainter) roomForValue(item view.Item, end int) int {
	if item.Kind == view.Choice {
		return end - r.dc.Px(2*arrowWidth-6)
	}
	return end - rating(r.dc, item.Stars).Width - r.dc.Px(22)
}

func (r *rowPainter) drawEntryPicture(item view.Item, centre image.Point) {
	if t := &r.dc.Palette; item.Map != nil {
		r.thumbnails.Draw(r.dc, item.Map, paint.Centred(image.Pt(r.dc.Px(60), r.dc.Px(40)), centre))
	} else {
		r.icons.Draw(item.Picture, centre, r.dc.Px(36), t.CardText.Mix(t.Accent, 0.35))
	}
}

// drawValue draws it at some height in the end of an entry, between arrows or before any stars.
func (r *rowPainter) drawValue(item view.Item, index int, value paint.Passage, end image.Rectangle, y int) {
	if item.Kind != view.Choice {
		stars := rating(r.dc, item.Stars)
		stars.Draw(image.Pt(end.Max.X-r.dc.Px(8)-stars.Width, y))
		value.Draw(image.Pt(end.Max.X-r.dc.Px(14)-stars.Width, y), paint.AlignRight)
		return
	}
	arrow := r.dc.Px(arrowWidth)
	value.Draw(image.Pt(paint.Middle(end).X, y), paint.AlignCentre)
	r.drawArrow(item, image.Pt(end.Min.X+arrow/2, y), -1)
	r.drawArrow(item, image.Pt(end.Max.X-arrow/2, y), 1)
	less := image.Rect(end.Min.X-r.dc.Px(8), end.Min.Y, end.Min.X+arrow+r.dc.Px(12), end.Max.Y)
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
