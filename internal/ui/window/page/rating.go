package page

import (
	"image"
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const smallStar = 9.5 // its radius, in points

// ratingStar is a gold star, or the hollow where one could be.
func ratingStar(dc *paint.Context, radius int, won bool) *canvas.Image {
	t, star := &dc.Palette, canvas.Star(5, 0.4, 0.78).Grow(0.1).Moved(0, 0.06)
	if !won {
		return dc.Shape(paint.Key{Name: "star to win", Size: radius}, 1.1, func(s *canvas.Sketch) {
			s.Fill(star.Grow(0.04), t.CardText.Mix(t.Card, 0.52))
			s.Fill(star.Grow(-0.06), t.CardRow.Mix(t.CardText, 0.06))
		})
	}
	return dc.Shape(paint.Key{Name: "star won", Size: radius}, 1.1, func(s *canvas.Sketch) {
		if t.Monochrome() { // in one colour, only a dark star looks filled
			s.Fill(star.Grow(0.1), t.CardText)
			return
		}
		gold, edge := t.Gold, t.Gold.Mix(t.Danger, 0.4).Mix(canvas.Black, 0.35)
		s.Fill(star.Grow(0.1), edge)
		s.Fill(star, gold.Mix(edge, 0.25))
		s.Fill(star.And(star.Moved(-0.05, -0.12)), gold)
		s.Fill(canvas.Line(-0.42, -0.1, -0.2, -0.13, 0.055), canvas.White.Alpha(0.75))
	})
}

// rating is a row of small stars. It has no width if there are none to win.
func rating(dc *paint.Context, stars view.Stars) paint.Span {
	radius := dc.Px(smallStar)
	each := 2*radius + dc.Px(1)
	return paint.Span{Width: stars.Of * each, Draw: func(left image.Point) {
		for i := range stars.Of {
			dc.Canvas.Put(ratingStar(dc, radius, i < stars.Won), left.Add(image.Pt(i*each+each/2, 0)))
		}
	}}
}

// largeRating sets the page's stars in an arch. Each swells a little too far as it pops in, and settles.
func (h *header) largeRating() paint.Block {
	const sizes = 12 // on the way, so that their images can be cached
	stars, each := h.page.Stars, h.dc.Px(62)
	return paint.Block{Width: stars.Of * each, Height: h.dc.Px(66), Draw: func(area image.Rectangle) {
		for i := range stars.Of {
			aside := float64(i) - float64(stars.Of-1)/2
			radius := float64(h.dc.Px(31 - 5*min(math.Abs(aside), 1)))
			at := paint.Middle(area).Add(image.Pt(paint.Round(aside*float64(each)), h.dc.Px(7*min(math.Abs(aside), 1))-h.dc.Px(4)))
			h.dc.Canvas.Put(ratingStar(h.dc, paint.Round(radius), false), at)
			if popped := canvas.Clamp(float64(stars.Won-i) - h.page.StarsDue); popped > 0 {
				left := 1 - math.Ceil(popped*sizes)/sizes
				h.dc.Canvas.Put(ratingStar(h.dc, paint.Round(radius*(1+left*left*(3-4*left))), true), at)
			}
		}
	}}
}
