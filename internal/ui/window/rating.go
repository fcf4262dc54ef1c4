package window

import (
	"image"
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const smallStar = 9.5 // its radius, in points

// ratingStar is a gold star, or the hollow where one could be.
func (p *pagePainter) ratingStar(radius int, won bool) *canvas.Stamp {
	t, star := &p.palette, canvas.Star(5, 0.4, 0.78).Grow(0.1).Moved(0, 0.06)
	if !won {
		return p.shape(shapeKey{name: "star to win", size: radius}, 1.1, func(s *canvas.Sketch) {
			s.Fill(star.Grow(0.04), t.cardText.Mix(t.card, 0.52))
			s.Fill(star.Grow(-0.06), t.cardRow.Mix(t.cardText, 0.06))
		})
	}
	return p.shape(shapeKey{name: "star won", size: radius}, 1.1, func(s *canvas.Sketch) {
		if t.sprites.recolor() != nil { // in one colour, only a dark star looks filled
			s.Fill(star.Grow(0.1), t.cardText)
			return
		}
		gold, edge := t.gold, t.gold.Mix(t.danger, 0.4).Mix(canvas.Black, 0.35)
		s.Fill(star.Grow(0.1), edge)
		s.Fill(star, gold.Mix(edge, 0.25))
		s.Fill(star.And(star.Moved(-0.05, -0.12)), gold)
		s.Fill(canvas.Line(-0.42, -0.1, -0.2, -0.13, 0.055), canvas.White.Alpha(0.75))
	})
}

// rating is a row of small stars. It has no width if there are none to win.
func (p *pagePainter) rating(stars view.Stars) span {
	radius := p.px(smallStar)
	each := 2*radius + p.px(1)
	return span{stars.Of * each, func(left image.Point) {
		for i := range stars.Of {
			p.canvas.Put(p.ratingStar(radius, i < stars.Won), left.Add(image.Pt(i*each+each/2, 0)))
		}
	}}
}

// largeRating sets the page's stars in an arch. Each swells a little too far as it pops in, and settles.
func (p *pagePainter) largeRating() block {
	const sizes = 12 // on the way, so that their stamps can be cached
	stars, each := p.page.Stars, p.px(62)
	return block{stars.Of * each, p.px(66), func(area image.Rectangle) {
		for i := range stars.Of {
			aside := float64(i) - float64(stars.Of-1)/2
			radius := float64(p.px(31 - 5*min(math.Abs(aside), 1)))
			at := middle(area).Add(image.Pt(round(aside*float64(each)), p.px(7*min(math.Abs(aside), 1))-p.px(4)))
			p.canvas.Put(p.ratingStar(round(radius), false), at)
			if popped := canvas.Clamp(float64(stars.Won-i) - p.page.StarsDue); popped > 0 {
				left := 1 - math.Ceil(popped*sizes)/sizes
				p.canvas.Put(p.ratingStar(round(radius*(1+left*left*(3-4*left))), true), at)
			}
		}
	}}
}
