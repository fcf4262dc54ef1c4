package board

import (
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const timerNotches = 32

// timer is a ring that runs out.
type timer struct {
	name  string
	ring  canvas.Shape
	color func(*paint.Palette) canvas.Color
}

var (
	bonusTimer  = timer{"bonus timer", canvas.Circle(0, 0, 0.72).Outline(0.07), func(t *paint.Palette) canvas.Color { return t.Gold }}
	tokenTimer  = timer{"token timer", token.Grow(-0.055).Outline(0.06), func(t *paint.Palette) canvas.Color { return t.Tint(paint.BubbleColor) }}
	hungerTimer = timer{"hunger timer", canvas.Circle(0, 0, 0.5).Outline(0.06), func(t *paint.Palette) canvas.Color { return t.Warning }}
)

func (t timer) expect(fr *frame.Frame) {
	fr.Later.AddEach(timerNotches, func(gone int) { t.picture(fr, timerNotches-gone) })
}

// picture fills the ring, clockwise from the top, with the notches that are left. The last few are red.
func (t timer) picture(fr *frame.Frame, left int) *canvas.Image {
	return fr.Shape(paint.Key{Name: t.name, Size: fr.Layout.Cell, Variant: left}, 0.9, func(s *canvas.Sketch) {
		ink := t.color(&fr.Palette)
		if left <= timerNotches/4 {
			ink = fr.Palette.Danger
		}
		s.Fill(t.ring.Grow(0.045), fr.Palette.Bar.Alpha(0.75))
		s.ShadeIn(t.ring, func(x, y float64) canvas.Color {
			if turn := 0.5 - math.Atan2(x, y)/(2*math.Pi); turn*timerNotches > float64(left) {
				return canvas.Color{}
			}
			return ink
		})
	})
}
