package scenery

import (
	"math"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

// Each firefly repaints a few tiles in every frame, so there are few.
const fireflies = 9

// DrawFireflies goes by the game's own time, so they rest whenever it does.
func (sc *Painter) DrawFireflies(fr *frame.Frame, v frame.Viewport) {
	if !sc.garden.Nocturnal || !sc.colors.Decorated() {
		return
	}
	glow := fr.Shape(paint.Key{Name: "firefly", Size: v.Cell}, 0.42, func(s *canvas.Sketch) {
		s.Shade(func(x, y float64) canvas.Color {
			near := canvas.Clamp(1 - canvas.Length(x, y)/0.42)
			return canvas.Hex(0xd8f060).Alpha(0.6 * near * near)
		})
		s.Fill(canvas.Circle(0, 0, 0.055), canvas.Hex(0xfaffc8))
	})
	board, seconds := fr.Shown.Scene.Board, 0.0
	if fr.Lively() {
		seconds = float64(fr.Shown.Scene.Tick) / game.TicksPerSecond
	}
	for i := range fireflies {
		// Steps of the golden ratio spread them evenly over the board.
		n := float64(i)
		at := paint.Pt((n+0.5)/fireflies*float64(board.Width-1), math.Mod(0.2+n*math.Phi, 1)*float64(board.Height-1))
		at.X += 0.9 * math.Sin(0.37*seconds+2*n)
		at.Y += 0.6 * math.Sin(0.53*seconds+5*n)
		fr.Canvas.SetOpacity(0.7 + 0.5*math.Sin(1.3*seconds+4*n))
		v.Put(glow, at)
	}
	fr.Canvas.SetOpacity(1)
}
