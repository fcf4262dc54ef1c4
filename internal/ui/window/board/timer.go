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
	name string
	ring canvas.Shape
}

var (
	bonusTimer  = timer{"bonus timer", canvas.Circle(0, 0, 0.72).Outline(0.07)}
	tokenTimer  = timer{"token timer", token.Grow(-0.055).Outline(0.06)}
	hungerTimer = timer{"hunger timer", canvas.Circle(0, 0, 0.5).Outline(0.06)}
)

// picture fills the ring, clockwise from the top, with the notches that are left. The last few are red.
func (t timer) picture(fr *frame.Frame, left int, color canvas.Color) *canvas.Image {
	return fr.Shape(paint.Key{Name: t.name, Size: fr.Layout.Cell, Variant: left, Color: color}, 0.9, func(s *canvas.Sketch) {
		fr.Later.Add(func() { t.picture(fr, max(left-1, 1), color) }) // and so on down
		ink := color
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
