package window

import (
	"image"
	"math"

	"snakegame/internal/ui/canvas"
)

// drawGround draws the garden's ground, with what lies flat on it.
func (s *sceneryState) drawGround(v viewport) {
	v.pave(s.art.Ground(v.cell))
	if s.colors.Decorated() {
		v.parts(func(v viewport, cells image.Rectangle) {
			for piece := range s.plan.Litter.Within(cells) {
				v.place(s.art.Piece(piece, v.cell), v.corner(piece.At))
			}
		})
	}
}

// drawBurrows draws the hole that each snake comes out of. A snake starts as
// one cell and grows to its size, so its tail stays in the hole for a while.
func (b *boardPainter) drawBurrows(v viewport) {
	const fadingMoves = 4
	t := &b.scenery.colors
	for i, at := range b.effects.burrows {
		snake := b.shown.Scene.Snakes[i]
		opacity := 1 - (float64(snake.Moves-snake.Len())+b.glide(i))/fadingMoves
		if opacity <= 0 || snake.Gone() {
			continue
		}
		b.canvas.SetOpacity(opacity)
		v.put(b.shape(shapeKey{name: "burrow", size: v.cell, color: t.Soil}, 1.05, func(s *canvas.Sketch) {
			mound := canvas.Circle(0, 0, 0.74)
			for i := range 9 {
				sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 9)
				mound = mound.Blend(canvas.Circle(0.68*cos, 0.68*sin, 0.13+0.04*float64(i%3)), 0.1)
			}
			s.Blur(mound.Moved(0.03, 0.07), t.Shadow, 0.1)
			s.Fill(mound, t.Soil)
			s.Fill(canvas.Circle(-0.02, -0.03, 0.74), t.Soil.Mix(canvas.White, 0.16))
			s.Blur(canvas.Circle(0, 0, 0.64), t.Soil.Mix(canvas.Black, 0.45), 0.08)
		}), spotOf(at))
	}
	b.canvas.SetOpacity(1)
}

// drawPath dots the cells that the autopilot means to visit.
func (b *boardPainter) drawPath(v viewport) {
	const mostDots = 4096
	dot := b.disc(max(v.cell/8, 2), b.palette.skins[diamonds].body.Alpha(0.6))
	for _, p := range b.shown.Path[:min(len(b.shown.Path), mostDots)] {
		v.put(dot, spotOf(p))
	}
}
