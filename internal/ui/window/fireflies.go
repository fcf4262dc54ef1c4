package window

import (
	"math"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

// Each firefly repaints a few tiles in every frame, so there are few.
const fireflies = 9

// drawFireflies goes by the game's own time, so they rest whenever it does.
func (b *boardPainter) drawFireflies(v viewport) {
	if !b.scenery.garden.Nocturnal || !b.scenery.colors.Decorated() {
		return
	}
	glow := b.shape(shapeKey{name: "firefly", size: v.cell}, 0.42, func(s *canvas.Sketch) {
		s.Shade(func(x, y float64) canvas.Color {
			near := canvas.Clamp(1 - canvas.Length(x, y)/0.42)
			return hex(0xd8f060).Alpha(0.6 * near * near)
		})
		s.Fill(canvas.Circle(0, 0, 0.055), hex(0xfaffc8))
	})
	board, seconds := b.shown.Scene.Board, 0.0
	if b.lively() {
		seconds = float64(b.shown.Scene.Tick) / game.TicksPerSecond
	}
	for i := range fireflies {
		// Steps of the golden ratio spread them evenly over the board.
		n := float64(i)
		at := spot{(n + 0.5) / fireflies * float64(board.Width-1), math.Mod(0.2+n*math.Phi, 1) * float64(board.Height-1)}
		at.x += 0.9 * math.Sin(0.37*seconds+2*n)
		at.y += 0.6 * math.Sin(0.53*seconds+5*n)
		b.canvas.SetOpacity(0.7 + 0.5*math.Sin(1.3*seconds+4*n))
		v.put(glow, at)
	}
	b.canvas.SetOpacity(1)
}
