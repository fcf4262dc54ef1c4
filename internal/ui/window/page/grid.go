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

// section is a heading, ruled across to its value. Its note goes under it if there is no room beside it.
func (r *rowPainter) section(item view.Item, width int) cell {
	t, margin, gap := &r.dc.Palette, r.dc.Px(4), r.dc.Px(10)
	value := r.dc.Label(item.Value, paint.Style{Points: 15, Color: t.AccentInk(), MaxWidth: width * 2 / 5})
	end := paint.Join(margin, value.Span(paint.AlignRight), rating(r.dc, item.Stars))
	room := width - margin - end.Width
	if item.Value != "" || item.Stars.Of > 0 {
		room -= gap
	}
	label := r.dc.Label(item.Label, paint.Style{Points: sectionPoints, Color: t.CardText, MaxWidth: room})
	note := r.dc.Passage(item.Note, paint.Style{Points: 13, Color: t.Faint(), MaxWidth: width - 2*margin}).Spaced(noteHeight)
	line, beside := max(r.dc.Px(24), label.Height, value.Height), label.Width+note.Width+3*gap <= room
	height := r.dc.Px(sectionHeight-24) + line
	if !beside {
		height += note.Height
	}
	return cell{height, func(area image.Rectangle) {
		at := area.Min.Add(image.Pt(margin, r.dc.Px(sectionHeight-24)+line/2))
		right := at.X + room
		end.Draw(image.Pt(area.Max.X-end.Width, at.Y))
		if label.Draw(at, paint.AlignLeft); !beside {
			note.Hang(at.Add(image.Pt(0, line/2)), paint.AlignLeft)
		} else if item.Note != "" {
			note.Draw(at.Add(image.Pt(label.Width+gap, r.dc.Px(2))), paint.AlignLeft)
			at.X += note.Width + gap
		}
		if at.X += label.Width + gap; right > at.X {
			r.dc.RoundRect(image.Rect(at.X, at.Y, right, at.Y+r.dc.Px(2)), r.dc.Px(1), t.CardRow.Mix(t.CardText, 0.14))
		}
	}}
}

// toggle tells on from off by a mark as well as by colour. The mark of an exclusive one is round.
func (r *rowPainter) toggle(item view.Item, width int) cell {
	t, indent, side := &r.dc.Palette, r.dc.Px(12), r.dc.Px(34)
	room := width - indent - r.dc.Px(36)
	pictured := item.Picture != "" && width >= r.dc.Px(140) && r.dc.Narrowest(item.Label, 12) <= room-side-r.dc.Px(4)
	if pictured {
		indent, room = indent+side+r.dc.Px(4), room-side-r.dc.Px(4)
	}
	label := r.dc.Label(item.Label, paint.Style{Points: 16, Color: t.CardText, MaxWidth: room})
	return cell{max(r.dc.Px(entryHeight), label.Height+r.dc.Px(8)), func(area image.Rectangle) {
		y, mark := paint.Middle(area).Y, tickBox
		if r.drawGround(item, area, r.dc.Px(12)); pictured {
			r.icons.Draw(item.Picture, image.Pt(area.Min.X+r.dc.Px(9)+side/2, y), side, t.CardText.Mix(t.Accent, 0.35))
		}
		if item.Exclusive {
			mark = radioMark
		}
		label.Draw(image.Pt(area.Min.X+indent, y), paint.AlignLeft)
		r.dc.Canvas.Put(mark(r.dc, item.On), image.Pt(area.Max.X-r.dc.Px(21), y))
	}}
}

func radioMark(dc *paint.Context, on bool) *canvas.Image {
	t, name, rim := &dc.Palette, "empty ring", dc.Palette.Rim()
	if on {
		name, rim = "filled ring", t.Accent
	}
	return dc.Shape(paint.Key{Name: name, Size: dc.Px(11)}, 1.1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), rim)
		if s.Fill(canvas.Circle(0, 0, 0.82), t.Card); on {
			s.Fill(canvas.Circle(0, 0, 0.56), rim)
		}
	})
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

// tile sets a map over a label and a note.
func (r *rowPainter) tile(item view.Item, width int) cell {
	t, margin := &r.dc.Palette, r.dc.Px(8)
	faint := paint.Style{Points: 13, Color: t.Faint(), MaxWidth: width - 2*margin}
	if item.Won {
		faint.Color = t.AccentInk()
	}
	label, note := r.dc.Label(item.Label, paint.Style{Points: 15, Color: t.CardText, MaxWidth: faint.MaxWidth}), r.dc.Label(item.Note, faint)
	words := width*3/5 + r.dc.Px(7)
	return cell{words + max(label.Height+note.Height, r.dc.Px(34)) + r.dc.Px(7), func(area image.Rectangle) {
		r.drawGround(item, area, r.dc.Px(14))
		r.drawMap(item, image.Rect(margin, margin, width-margin, width*3/5).Add(area.Min))
		note.Hang(label.Hang(area.Min.Add(image.Pt(width/2, words)), paint.AlignCentre), paint.AlignCentre)
	}}
}

func (r *rowPainter) drawMap(item view.Item, area image.Rectangle) {
	r.thumbnails.Draw(r.dc, item.Map, area)
	if stars := rating(r.dc, item.Stars); stars.Width > 0 {
		// The stars sit on a tab that rises into the map.
		tab := paint.Centred(image.Pt(stars.Width+r.dc.Px(12), r.dc.Px(24)), image.Pt(paint.Middle(area).X, area.Max.Y-r.dc.Px(6)))
		r.dc.RoundRect(tab, tab.Dy()/2, r.groundOf(item))
		stars.DrawAt(paint.Middle(tab))
	} else if item.Won {
		r.dc.Canvas.Put(wonMark(r.dc, r.dc.Px(16)), image.Pt(area.Max.X-r.dc.Px(14), area.Min.Y+r.dc.Px(14)))
	}
}

func wonMark(dc *paint.Context, radius int) *canvas.Image {
	return dc.Shape(paint.Key{Name: "won", Size: radius}, 1.15, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1.15), dc.Palette.Pupil)
		s.Fill(canvas.Circle(0, 0, 1.02), dc.Palette.Gold)
		s.Fill(tick, dc.Palette.Pupil)
	})
}
