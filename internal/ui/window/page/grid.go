package page

import (
	"image"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	sectionHeight = 32
	sectionPoints = 19
)

var tick = paint.Polyline(0.15, -0.45, 0.02, -0.12, 0.36, 0.46, -0.34)

// sectionEnd is a heading's value and stars.
func (r *rowPainter) sectionEnd(item view.Item, width int) paint.Span {
	return paint.Join(r.dc.Px(4), r.dc.TextSpan(item.Value, paint.Style{Points: 15, Color: r.dc.Palette.AccentInk(), MaxWidth: width * 2 / 5}), rating(r.dc, item.Stars))
}

// sectionNote returns the lines under a heading: none if its note fits beside it.
func (r *rowPainter) sectionNote(item view.Item, width int) []string {
	if r.dc.Measure(item.Label, sectionPoints)+r.dc.Measure(item.Note, 13)+r.sectionEnd(item, width).Width+r.dc.Px(48) <= width {
		return nil
	}
	return r.dc.Wrap(item.Note, paint.Style{Points: 13, MaxWidth: width - r.dc.Px(8)})
}

// drawSection draws a heading, ruled across to its value.
func (r *rowPainter) drawSection(item view.Item, area image.Rectangle) {
	t, at, note := &r.dc.Palette, area.Min.Add(image.Pt(r.dc.Px(4), r.dc.Px(20))), paint.Style{Points: 13, Color: r.dc.Palette.Faint()}
	end, notes := r.sectionEnd(item, area.Dx()), r.sectionNote(item, area.Dx())
	right := area.Max.X - end.Width
	end.Draw(image.Pt(right, at.Y))
	for i, line := range notes {
		r.dc.Write(line, at.Add(image.Pt(0, r.dc.Px(20)+i*r.dc.Px(noteHeight))), paint.AlignLeft, note)
	}
	at.X += r.dc.Write(item.Label, at, paint.AlignLeft, paint.Style{Points: sectionPoints, Color: t.CardText, MaxWidth: max(1, right-at.X)}) + r.dc.Px(10)
	if item.Note != "" && len(notes) == 0 {
		at.X += r.dc.Write(item.Note, at.Add(image.Pt(0, r.dc.Px(2))), paint.AlignLeft, note) + r.dc.Px(10)
	}
	if item.Value != "" || item.Stars.Of > 0 {
		right -= r.dc.Px(10)
	}
	if right > at.X {
		r.dc.RoundRect(image.Rect(at.X, at.Y, right, at.Y+r.dc.Px(2)), r.dc.Px(1), t.CardRow.Mix(t.CardText, 0.14))
	}
}

// drawToggle tells on from off by a tick as well as by colour.
func (r *rowPainter) drawToggle(item view.Item, area image.Rectangle) {
	t, y := &r.dc.Palette, paint.Middle(area).Y
	r.drawGround(item, area, r.dc.Px(12))
	left, box := area.Min.X+r.dc.Px(12), image.Pt(area.Max.X-r.dc.Px(21), y)
	if side := r.dc.Px(34); area.Dx() >= r.dc.Px(140) {
		r.icons.Draw(item.Picture, image.Pt(left+side/2-r.dc.Px(2), y), side, t.CardText.Mix(t.Accent, 0.35))
		left += side + r.dc.Px(6)
	}
	r.dc.TextSpan(item.Label, paint.Style{Points: 16, Color: t.CardText, MaxWidth: max(1, box.X-r.dc.Px(13)-left)}).Draw(image.Pt(left, y))
	r.dc.Canvas.Put(tickBox(r.dc, item.On), box)
}

func tickBox(dc *paint.Context, ticked bool) *canvas.Image {
	t, box := &dc.Palette, canvas.Box(0, 0, 1, 1, 0.35)
	if ticked {
		return dc.Shape(paint.Key{Name: "ticked box", Size: dc.Px(11)}, 1.1, func(s *canvas.Sketch) {
			s.Fill(box, t.Accent)
			s.Fill(tick, t.AccentText)
		})
	}
	return dc.Shape(paint.Key{Name: "empty box", Size: dc.Px(11)}, 1.1, func(s *canvas.Sketch) {
		s.Fill(box, t.Rim())
		s.Fill(box.Grow(-0.16), t.Card)
	})
}

func (r *rowPainter) drawTile(item view.Item, area image.Rectangle) {
	t, inside := &r.dc.Palette, area.Inset(r.dc.Px(8))
	r.drawGround(item, area, r.dc.Px(14))
	picture := image.Rect(inside.Min.X, inside.Min.Y, inside.Max.X, inside.Max.Y-r.dc.Px(40))
	r.thumbnails.Draw(r.dc, item.Map, picture)
	note := paint.Style{Points: 13, Color: t.Faint(), MaxWidth: inside.Dx()}
	if item.Won {
		note.Color = t.AccentInk()
	}
	if stars := rating(r.dc, item.Stars); stars.Width > 0 {
		// The stars sit on a tab that rises into the map.
		tab := paint.Centred(image.Pt(stars.Width+r.dc.Px(12), r.dc.Px(24)), image.Pt(paint.Middle(area).X, picture.Max.Y-r.dc.Px(6)))
		r.dc.RoundRect(tab, tab.Dy()/2, r.groundOf(item))
		stars.DrawAt(paint.Middle(tab))
	} else if item.Won {
		r.dc.Canvas.Put(wonMark(r.dc, r.dc.Px(16)), image.Pt(picture.Max.X-r.dc.Px(14), picture.Min.Y+r.dc.Px(14)))
	}
	r.dc.TextSpan(item.Label, paint.Style{Points: 15, Color: t.CardText, MaxWidth: inside.Dx()}).DrawAt(image.Pt(paint.Middle(area).X, picture.Max.Y+r.dc.Px(16)))
	r.dc.TextSpan(item.Note, r.dc.Snug(item.Note, note)).DrawAt(image.Pt(paint.Middle(area).X, picture.Max.Y+r.dc.Px(33)))
}

func wonMark(dc *paint.Context, radius int) *canvas.Image {
	return dc.Shape(paint.Key{Name: "won", Size: radius}, 1.15, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1.15), dc.Palette.Pupil)
		s.Fill(canvas.Circle(0, 0, 1.02), dc.Palette.Gold)
		s.Fill(tick, dc.Palette.Pupil)
	})
}
