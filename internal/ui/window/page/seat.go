package page

import (
	"image"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const seatHeight = 118

// seat sets a snake on its patch of lawn, or a dashed place for one, over a label and a note.
func (r *rowPainter) seat(item view.Item, width int) cell {
	t, margin, words := &r.dc.Palette, r.dc.Px(6), r.dc.Px(seatHeight-38)
	title := paint.Style{Points: 15, Color: t.CardText, MaxWidth: width - r.dc.Px(8)}
	if !item.Taken {
		title.Points, title.Color = 14, t.Faint()
	} else if item.Note == "" {
		words += r.dc.Px(15)
	}
	label := r.dc.Label(item.Label, title).Spaced(17).Block()
	if item.Note != "" { // somebody sits here
		label = r.dc.Name(item.Label, title).Block(r.dc.Px(18))
	}
	lines := paint.Stack(label, r.dc.Label(item.Note, paint.Style{Points: 13, Color: t.Faint(), MaxWidth: title.MaxWidth}).Spaced(15).Block())
	return cell{max(r.dc.Px(seatHeight), words+lines.Height+r.dc.Px(4)), func(area image.Rectangle) {
		if picture := image.Rect(margin, margin, width-margin, words-r.dc.Px(3)).Add(area.Min); item.Taken {
			r.drawGround(item, area, r.dc.Px(14))
			r.drawSitting(item, picture)
			r.drawTick(item, picture)
			r.drawBadge(item.Picture, picture.Min.Add(image.Pt(r.dc.Px(9), r.dc.Px(9))))
		} else {
			r.drawEmptySeat(item, area, paint.Middle(picture))
		}
		area.Min.Y += words
		lines.Draw(area)
	}}
}

// drawBadge marks a seat as the host's, or as one whose link is in trouble.
func (r *rowPainter) drawBadge(picture view.Picture, centre image.Point) {
	if t := &r.dc.Palette; picture == view.Crown {
		icons.DrawCrown(r.dc, centre, r.dc.Px(14))
	} else if picture != "" {
		r.dc.Canvas.Put(r.dc.Disc(r.dc.Px(13), t.Danger), centre)
		r.icons.Draw(picture, centre, r.dc.Px(20), t.Card)
	}
}

// drawSitting draws an item's snake on a patch of lawn, or only its outline if it has yet to be earned.
func (r *rowPainter) drawSitting(item view.Item, area image.Rectangle) {
	t, cell := &r.dc.Palette, min(area.Dx(), area.Dy())*10/33
	lawn, draw := t.Lawn, r.snakes.DrawCoiled
	if item.Locked {
		lawn, draw = t.Lawn.Mix(t.CardRow, 0.6), r.snakes.DrawSilhouette
	}
	r.dc.RoundRect(area, r.dc.Px(9), lawn)
	draw(item.Look, image.Pt(paint.Middle(area).X, area.Max.Y-cell/7), cell)
}

func (r *rowPainter) drawEmptySeat(item view.Item, area image.Rectangle, centre image.Point) {
	t := &r.dc.Palette
	ink := t.Card.Mix(t.CardText, 0.38)
	if item.Focused {
		ink = t.Accent
		r.drawGround(item, area, r.dc.Px(14))
	} else {
		drawDashes(r.dc, area, r.dc.Px(14), r.dc.Px(2), ink)
	}
	if item.Inert {
		r.icons.Draw(view.Online, centre, r.dc.Px(38), ink)
		return
	}
	r.dc.Canvas.Put(r.dc.Shape(paint.Key{Name: "plus", Size: r.dc.Px(18), Color: ink}, 1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), ink.Alpha(0.22))
		s.Fill(canvas.Line(-0.45, 0, 0.45, 0, 0.11).Or(canvas.Line(0, -0.45, 0, 0.45, 0.11)), ink)
	}), centre)
}

// drawDashes outlines a rounded rectangle on a card with whole corners and broken sides.
func drawDashes(dc *paint.Context, area image.Rectangle, radius, line int, ink canvas.Color) {
	card, gap := dc.Palette.Card, 3*line
	dc.RoundRect(area, radius, ink)
	dc.RoundRect(area.Inset(line), radius-line, card)
	gaps := func(from, to int, cut func(at int)) {
		count := max(1, (to-from-gap)/(5*gap/2))
		for i := range count + 1 {
			cut(from + (to-from-gap)*i/count)
		}
	}
	gaps(area.Min.X+radius, area.Max.X-radius, func(x int) { dc.Canvas.Fill(image.Rect(x, area.Min.Y, x+gap, area.Max.Y), card) })
	gaps(area.Min.Y+radius, area.Max.Y-radius, func(y int) { dc.Canvas.Fill(image.Rect(area.Min.X, y, area.Max.X, y+gap), card) })
}
