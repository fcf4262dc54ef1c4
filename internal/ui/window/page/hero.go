package page

import (
	"image"
	"strings"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	portraitHeight = 184
	plateHeight    = 36
	heroHeight     = 88
	besideHero     = 92 // the width of each small button
	smallHeight    = 50
)

// drawPortrait sits the player's snake on a plate with their name, and returns what can be pressed.
// On a cramped screen there is only its head, on the plate.
func (r *rowPainter) drawPortrait(item view.Item, area image.Rectangle) image.Rectangle {
	fill, ink := r.inks(item)
	x, cell := paint.Middle(area).X, max(0, area.Dy()-r.dc.Px(plateHeight))*10/37
	name := paint.Join(r.dc.Px(8), r.dc.Name(item.Label, paint.Style{Points: 20, Color: ink, MaxWidth: area.Dx() - r.dc.Px(96)}), r.icons.Span(view.Pencil, 18, ink))
	if r.cramped {
		name = paint.Join(0, paint.Span{Width: r.dc.Px(30), Draw: func(left image.Point) {
			r.snakes.DrawPortrait(item.Look, false, left.Add(image.Pt(r.dc.Px(10), 0)), r.dc.Px(15))
		}}, name)
	}
	plate := paint.Centred(image.Pt(max(name.Width+r.dc.Px(36), cell*4), r.dc.Px(plateHeight)), image.Pt(x, area.Max.Y-r.dc.Px(plateHeight/2)))
	if !r.cramped {
		r.dc.Canvas.Put(spotlight(r.dc, 2*cell), image.Pt(x, plate.Min.Y-cell*3/2))
		r.snakes.DrawCoiled(item.Look, image.Pt(x, plate.Min.Y), cell*11/10)
	}
	r.drawLip(plate, plate.Dy()/2)
	r.dc.RoundRect(plate, plate.Dy()/2, fill)
	name.DrawAt(paint.Middle(plate))
	return image.Rect(plate.Min.X, area.Min.Y, plate.Max.X, area.Max.Y)
}

// spotlight is a disc whose foot is cut off, to stand behind the plate.
func spotlight(dc *paint.Context, radius int) *canvas.Image {
	return dc.Shape(paint.Key{Name: "spotlight", Size: radius}, 1.1, func(s *canvas.Sketch) {
		t, above := &dc.Palette, canvas.Box(0, -0.5, 2, 1.3, 0)
		s.Fill(canvas.Circle(0, 0, 1.02).And(above), t.Rim())
		s.Fill(canvas.Circle(0, 0, 1).And(above), t.Card)
		s.Fill(canvas.Circle(0, 0, 0.93).And(above), t.Lawn.Mix(t.Card, 0.45))
	})
}

// heroShares gives the large button all that the small ones leave.
func (r *rowPainter) heroShares(count, width int) []int {
	small := min(r.dc.Px(besideHero), width*22/100)
	shares := []int{max(1, width-(count-1)*(small+r.gap()))}
	for range count - 1 {
		shares = append(shares, small)
	}
	return shares
}

// drawHero has a gold rim while the focus is elsewhere, so that it always stands out.
func (r *rowPainter) drawHero(item view.Item, area image.Rectangle) {
	if item.Note == "" {
		r.drawIconButton(item, area)
		return
	}
	t, middle, room := &r.dc.Palette, paint.Middle(area), area.Dx()-r.dc.Px(20)
	fill, ink := r.inks(item)
	r.drawLip(area, r.dc.Px(20))
	if item.Focused {
		r.dc.RoundRect(area, r.dc.Px(20), fill)
	} else {
		r.dc.RoundRect(area, r.dc.Px(20), t.Gold)
		r.dc.RoundRect(area.Inset(r.dc.Px(4)), r.dc.Px(16), fill)
	}
	label := r.dc.Fitted(item.Label, paint.Style{Points: 34, Color: ink, MaxWidth: room - r.dc.Px(40)})
	note := paint.Style{Points: 14, Color: ink, MaxWidth: room}
	if r.dc.Measure(item.Note, note.Points) > room {
		note.Points = 12
	}
	lines := r.dc.Wrap(item.Note, note)
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	middle.Y -= (len(lines) - 1) * r.dc.Px(6)
	paint.Join(r.dc.Px(6), r.icons.Span(item.Picture, 36, ink), label).DrawAt(middle.Sub(image.Pt(0, r.dc.Px(12))))
	for i, line := range lines {
		r.dc.TextSpan(line, note).DrawAt(middle.Add(image.Pt(0, r.dc.Px(21)+i*r.dc.Px(14))))
	}
}

// drawIconButton draws one of the title screen's small buttons, with its picture over its label.
func (r *rowPainter) drawIconButton(item view.Item, area image.Rectangle) {
	fill, ink := r.inks(item)
	middle, side := paint.Middle(area), min(r.dc.Px(34), area.Dy()*4/9)
	r.drawLip(area, r.dc.Px(16))
	r.dc.RoundRect(area, r.dc.Px(16), fill)
	r.icons.Draw(item.Picture, middle.Sub(image.Pt(0, r.dc.Px(9))), side, ink)
	r.dc.Fitted(item.Label, paint.Style{Points: 13, Color: ink, MaxWidth: area.Dx() - r.dc.Px(6)}).DrawAt(middle.Add(image.Pt(0, side/2+r.dc.Px(2))))
}
