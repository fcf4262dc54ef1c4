package board

import (
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

// drawBurrows draws the hole that each snake comes out of. A snake starts as
// one cell and grows to its size, so its tail stays in the hole for a while.
func drawBurrows(fr *frame.Frame, v frame.Viewport, burrows []entities.Point) {
	const fadingMoves = 4
	t := fr.GardenColors()
	for i, at := range burrows {
		snake := fr.Shown.Scene.Snakes[i]
		opacity := 1 - (float64(snake.Moves-snake.Len())+fr.Glide(i))/fadingMoves
		if opacity <= 0 || snake.Gone() {
			continue
		}
		fr.Canvas.SetOpacity(opacity)
		v.Put(fr.Shape(paint.Key{Name: "burrow", Size: v.Cell, Color: t.Soil}, 1.05, func(s *canvas.Sketch) {
			mound := canvas.Circle(0, 0, 0.74)
			for i := range 9 {
				sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 9)
				mound = mound.Blend(canvas.Circle(0.68*cos, 0.68*sin, 0.13+0.04*float64(i%3)), 0.1)
			}
			s.Blur(mound.Moved(0.03, 0.07), t.Shadow, 0.1)
			s.Fill(mound, t.Soil)
			s.Fill(canvas.Circle(-0.02, -0.03, 0.74), t.Soil.Mix(canvas.White, 0.16))
			s.Blur(canvas.Circle(0, 0, 0.64), t.Soil.Mix(canvas.Black, 0.45), 0.08)
		}), paint.PointOf(at))
	}
	fr.Canvas.SetOpacity(1)
}

// drawPath dots the cells that the autopilot means to visit.
func drawPath(fr *frame.Frame, v frame.Viewport) {
	const mostDots = 4096
	dot := fr.Disc(max(v.Cell/8, 2), fr.Skin(fr.Shown.LocalSnake(0)).Body.Alpha(0.6))
	for _, p := range fr.Shown.Path[:min(len(fr.Shown.Path), mostDots)] {
		v.Put(dot, paint.PointOf(p))
	}
}
