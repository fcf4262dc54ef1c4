package icons

import (
	"image"

	"snakegame/images"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

var zigzag = paint.Polyline(0.13, -0.6, 0.3, -0.25, -0.35, 0.1, 0.35, 0.55, -0.3)

// drawGrade draws the rival or the peacock as one of their grades, and reports whether the picture is one.
// The easy rival dozes and the hard one has a crown. The fair peacock shows where it goes, and the wild one wanders.
func (p Painter) drawGrade(picture view.Picture, centre image.Point, side int) bool {
	t, badge := &p.dc.Palette, centre.Add(image.Pt(side*2/5, side*3/10))
	switch picture {
	case view.EasyRival:
		face := snakes.Front(look.Rival, side/2)
		face.Asleep = true
		p.dc.Canvas.Put(p.snakes.Portrait(face), centre.Add(image.Pt(-side/12, side/8)))
		for i, points := range [...]float64{0.22, 0.3} {
			p.dc.Write("z", centre.Add(image.Pt(side*(22+16*i)/100, -side*(14+16*i)/100)), paint.AlignCentre, paint.Style{Points: points * float64(side) / p.dc.Scale, Color: t.CardText})
		}
	case view.NormalRival:
		p.dc.Canvas.Put(p.snakes.Portrait(snakes.Front(look.Rival, side*3/5)), centre)
	case view.HardRival:
		face := snakes.Front(look.Rival, side*3/5)
		face.Gape = snakes.WidestGape
		p.dc.Canvas.Put(p.snakes.Portrait(face), centre.Add(image.Pt(0, side/14)))
		DrawCrown(p.dc, centre.Sub(image.Pt(0, side/3)), side/4)
	case view.FairPeacock:
		p.dc.Canvas.Put(p.dc.Sprite(images.Peacock, side, t.Sprites), centre)
		p.Draw(view.Warning, badge, side*2/5, t.Warning)
	case view.WildPeacock:
		p.dc.Canvas.Put(p.dc.Sprite(images.Peacock, side, t.Sprites), centre)
		p.dc.Canvas.Put(p.dc.Shape(paint.Key{Name: "wandering", Size: side / 5}, 1, func(s *canvas.Sketch) {
			s.Fill(canvas.Box(0, 0, 0.92, 0.92, 0.25), t.Danger)
			s.Fill(zigzag, t.Card)
		}), badge)
	default:
		return false
	}
	return true
}
