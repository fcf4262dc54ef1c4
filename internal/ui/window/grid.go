package window

import (
	"image"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	sectionHeight = 32
	sectionPoints = 19
)

// sectionEnd is a heading's value and stars.
func (p *pagePainter) sectionEnd(item view.Item, width int) span {
	return join(p.px(4), p.textSpan(item.Value, style{15, p.palette.accentInk(), width * 2 / 5}), p.rating(item.Stars))
}

// sectionNote returns the lines under a heading: none if its note fits beside it.
func (p *pagePainter) sectionNote(item view.Item, width int) []string {
	if p.measure(item.Label, sectionPoints)+p.measure(item.Note, 13)+p.sectionEnd(item, width).width+p.px(48) <= width {
		return nil
	}
	return p.wrap(item.Note, style{points: 13, maxWidth: width - p.px(8)})
}

// drawSection draws a heading, ruled across to its value.
func (p *pagePainter) drawSection(item view.Item, area image.Rectangle) {
	t, at, note := &p.palette, area.Min.Add(image.Pt(p.px(4), p.px(20))), style{points: 13, color: p.palette.faint()}
	end, notes := p.sectionEnd(item, area.Dx()), p.sectionNote(item, area.Dx())
	right := area.Max.X - end.width
	end.draw(image.Pt(right, at.Y))
	for i, line := range notes {
		p.write(line, at.Add(image.Pt(0, p.px(20)+i*p.px(noteHeight))), alignLeft, note)
	}
	at.X += p.write(item.Label, at, alignLeft, style{sectionPoints, t.cardText, max(1, right-at.X)}) + p.px(10)
	if item.Note != "" && len(notes) == 0 {
		at.X += p.write(item.Note, at.Add(image.Pt(0, p.px(2))), alignLeft, note) + p.px(10)
	}
	if item.Value != "" || item.Stars.Of > 0 {
		right -= p.px(10)
	}
	if right > at.X {
		p.roundRect(image.Rect(at.X, at.Y, right, at.Y+p.px(2)), p.px(1), t.cardRow.Mix(t.cardText, 0.14))
	}
}

// drawToggle tells on from off by a tick as well as by colour.
func (p *pagePainter) drawToggle(item view.Item, area image.Rectangle) {
	t, y := &p.palette, middle(area).Y
	p.drawGround(item, area, p.px(12))
	left, box := area.Min.X+p.px(12), image.Pt(area.Max.X-p.px(21), y)
	if side := p.px(34); area.Dx() >= p.px(140) {
		p.drawPicture(item.Picture, image.Pt(left+side/2-p.px(2), y), side, t.cardText.Mix(t.accent, 0.35))
		left += side + p.px(6)
	}
	p.textSpan(item.Label, style{16, t.cardText, max(1, box.X-p.px(13)-left)}).draw(image.Pt(left, y))
	p.canvas.Put(p.tickBox(item.On), box)
}

func (p *pagePainter) tickBox(ticked bool) *canvas.Stamp {
	t, box := &p.palette, canvas.Box(0, 0, 1, 1, 0.35)
	if ticked {
		return p.shape(shapeKey{name: "ticked box", size: p.px(11)}, 1.1, func(s *canvas.Sketch) {
			s.Fill(box, t.accent)
			s.Fill(tick, t.accentText)
		})
	}
	return p.shape(shapeKey{name: "empty box", size: p.px(11)}, 1.1, func(s *canvas.Sketch) {
		s.Fill(box, t.rim())
		s.Fill(box.Grow(-0.16), t.card)
	})
}

func (p *pagePainter) drawTile(item view.Item, area image.Rectangle) {
	t, inside := &p.palette, area.Inset(p.px(8))
	p.drawGround(item, area, p.px(14))
	picture := image.Rect(inside.Min.X, inside.Min.Y, inside.Max.X, inside.Max.Y-p.px(40))
	p.drawMap(item.Map, picture)
	note := style{13, t.faint(), inside.Dx()}
	if item.Won {
		note.color = t.accentInk()
	}
	if stars := p.rating(item.Stars); stars.width > 0 {
		// The stars sit on a tab that rises into the map.
		tab := centred(image.Pt(stars.width+p.px(12), p.px(24)), image.Pt(middle(area).X, picture.Max.Y-p.px(6)))
		p.roundRect(tab, tab.Dy()/2, p.groundOf(item))
		stars.drawAt(middle(tab))
	} else if item.Won {
		p.canvas.Put(p.wonMark(p.px(16)), image.Pt(picture.Max.X-p.px(14), picture.Min.Y+p.px(14)))
	}
	p.textSpan(item.Label, style{15, t.cardText, inside.Dx()}).drawAt(image.Pt(middle(area).X, picture.Max.Y+p.px(16)))
	p.textSpan(item.Note, p.snug(item.Note, note)).drawAt(image.Pt(middle(area).X, picture.Max.Y+p.px(33)))
}

func (p *pagePainter) wonMark(radius int) *canvas.Stamp {
	return p.shape(shapeKey{name: "won", size: radius}, 1.15, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1.15), p.palette.pupil)
		s.Fill(canvas.Circle(0, 0, 1.02), p.palette.gold)
		s.Fill(tick, p.palette.pupil)
	})
}
