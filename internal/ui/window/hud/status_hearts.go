package hud

import (
	"image"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// hearts is a row of the gentle game's hearts, each so many points wide. A lost one leaves its hollow.
func (s statusBar) hearts(hearts view.Stars, points float64) paint.Span {
	each := s.dc.Px(points)
	return paint.Span{Width: hearts.Of * each, Draw: func(left image.Point) {
		for i := range hearts.Of {
			s.dc.Canvas.Put(s.heart(each*11/20, i < hearts.Won), left.Add(image.Pt(i*each+each/2, 0)))
		}
	}}
}

func (s statusBar) heart(radius int, whole bool) *canvas.Image {
	t := &s.dc.Palette
	if !whole {
		return s.dc.Shape(paint.Key{Name: "heart lost", Size: radius}, 1, func(sketch *canvas.Sketch) {
			sketch.Fill(paint.Heart.Grow(0.08), t.Bar.Mix(t.BarText, 0.5))
			sketch.Fill(paint.Heart.Grow(-0.08), t.Bar.Mix(canvas.Black, 0.2))
		})
	}
	return s.dc.Shape(paint.Key{Name: "heart", Size: radius}, 1, func(sketch *canvas.Sketch) {
		// The pale rim sets it off from the bar for those who cannot tell red from green.
		if sketch.Fill(paint.Heart.Grow(0.1), t.BarText); t.Monochrome() {
			return
		}
		red, inner := t.Tint(0xff4d5e), paint.Heart.Grow(-0.04)
		sketch.Fill(inner, red.Mix(canvas.Black, 0.2))
		sketch.Fill(inner.And(inner.Moved(-0.06, -0.14)), red)
		sketch.Fill(canvas.Line(-0.5, -0.26, -0.36, -0.42, 0.085), canvas.White.Alpha(0.8))
	})
}
