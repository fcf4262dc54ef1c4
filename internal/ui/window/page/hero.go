package page

import (
	"image"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	mostPortrait, leastPortrait = 148, 80 // the height of the snake over its plate
	plateHeight                 = 36
	heroHeight                  = 88
	besideHero                  = 92 // the width of each small button
	smallHeight                 = 50

	iconButtonPoints = 13
)

// portrait sits the player's snake on a plate with their name. With no room for that there is only its head, on the plate.
func (r *rowPainter) portrait(item view.Item, index int) cell {
	return cell{r.portraitRoom + r.dc.Px(plateHeight), func(area image.Rectangle) {
		r.addItemTarget(r.drawPortrait(item, area), input.Input{Action: input.Click, Item: index})
	}}
}

// drawPortrait returns what can be pressed.
func (r *rowPainter) drawPortrait(item view.Item, area image.Rectangle) image.Rectangle {
	fill, ink := r.inks(item)
	x, cell := paint.Middle(area).X, max(0, area.Dy()-r.dc.Px(plateHeight))*10/37
	name := paint.Join(r.dc.Px(8), r.dc.Name(item.Label, paint.Style{Points: 20, Color: ink, MaxWidth: area.Dx() - r.dc.Px(96)}), r.icons.Span(view.Pencil, 18, ink))
	if r.portraitRoom == 0 {
		name = paint.Join(0, paint.Span{Width: r.dc.Px(30), Draw: func(left image.Point) {
			r.snakes.DrawPortrait(item.Look, false, left.Add(image.Pt(r.dc.Px(10), 0)), r.dc.Px(15))
		}}, name)
	}
	plate := paint.Centred(image.Pt(max(name.Width+r.dc.Px(36), cell*4), r.dc.Px(plateHeight)), image.Pt(x, area.Max.Y-r.dc.Px(plateHeight/2)))
	if r.portraitRoom > 0 {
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
func (r *rowPainter) heroShares(items []view.Item, width int) []int {
	small := min(r.dc.Px(besideHero), width*22/100)
	for _, item := range items[1:] {
		small = max(small, min(r.dc.Narrowest(item.Label, iconButtonPoints-2)+r.dc.Px(10), width*28/100))
	}
	others := slices.Repeat([]int{small}, len(items)-1)
	return append([]int{max(1, width-len(others)*(small+r.gap()))}, others...)
}

// hero has a gold rim while the focus is elsewhere, so that it always stands out.
func (r *rowPainter) hero(item view.Item, width int) cell {
	if item.Note == "" {
		return r.iconButton(item, width, heroHeight)
	}
	fill, ink := r.inks(item)
	title := paint.Style{Points: 34, Color: ink, MaxWidth: width - r.dc.Px(20)}
	note := r.dc.Label(item.Note, paint.Style{Points: 14, Color: ink, MaxWidth: title.MaxWidth})
	face := r.dc.Fitted(item.Label, title)
	if title.MaxWidth -= r.dc.Px(42); r.dc.Measure(item.Label, 22) <= title.MaxWidth {
		face = paint.Join(r.dc.Px(6), r.icons.Span(item.Picture, 36, ink), r.dc.Fitted(item.Label, title))
	}
	words := paint.Stack(face.Block(r.dc.Px(44)), r.dc.Gap(2), note.Block())
	return cell{max(r.dc.Px(heroHeight), words.Height+r.dc.Px(12)), func(area image.Rectangle) {
		if r.drawLip(area, r.dc.Px(20)); item.Focused {
			r.dc.RoundRect(area, r.dc.Px(20), fill)
		} else {
			r.dc.RoundRect(area, r.dc.Px(20), r.dc.Palette.Gold)
			r.dc.RoundRect(area.Inset(r.dc.Px(4)), r.dc.Px(16), fill)
		}
		words.Draw(paint.Centred(image.Pt(width, words.Height+r.dc.Px(4)), paint.Middle(area)))
	}}
}

// iconButton is one of the title screen's small buttons, with its picture over its label. It is at least so many points high.
func (r *rowPainter) iconButton(item view.Item, width int, height float64) cell {
	fill, ink := r.inks(item)
	side := r.dc.Px(min(34, height*4/9))
	label := r.dc.Label(item.Label, paint.Style{Points: iconButtonPoints, Color: ink, MaxWidth: width - r.dc.Px(8)})
	face := side + r.dc.Px(3) + label.Height
	return cell{max(r.dc.Px(height), face+r.dc.Px(7)), func(area image.Rectangle) {
		r.drawLip(area, r.dc.Px(16))
		r.dc.RoundRect(area, r.dc.Px(16), fill)
		top := paint.Middle(area).Sub(image.Pt(0, face/2))
		r.icons.Draw(item.Picture, top.Add(image.Pt(0, side/2)), side, ink)
		label.Hang(top.Add(image.Pt(0, face-label.Height)), paint.AlignCentre)
	}}
}
