package peacock

import (
	"image"
	"iter"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
)

// rim yields the places along the edges of a square.
func rim(side int) iter.Seq[entities.Point] {
	return func(yield func(entities.Point) bool) {
		for y := range side {
			step := 1
			if y > 0 && y < side-1 {
				step = side - 1
			}
			for x := 0; x < side; x += step {
				if !yield(entities.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// DrawGround draws what lies under hedges and snakes: sand on exactly the cells that kill.
func (pk *Painter) DrawGround(fr *frame.Frame, v frame.Viewport) {
	if fr.Shown.Scene.Peacock != nil {
		pk.drawWarningGround(fr, v)
		drawSand(fr, v)
	}
}

func drawSand(fr *frame.Frame, v frame.Viewport) {
	const patchCells, grains = 4, 90
	t := &fr.Palette
	sand := fr.Shapes.Get(paint.Key{Name: "sand", Size: v.Cell}, func() *canvas.Image {
		s := canvas.NewSketchIn(image.Rect(0, 0, patchCells*v.Cell, patchCells*v.Cell), 0, 0, float64(v.Cell))
		dark := t.Sand.Mix(t.Soil, 0.4)
		s.Shade(func(x, y float64) canvas.Color {
			raked := math.Sin(2 * math.Pi * (3*y + 0.3*math.Sin(math.Pi*x)))
			return t.Sand.Mix(dark, 0.45*(raked-0.3))
		})
		for i := range grains {
			place := func(axis int) float64 { return 0.1 + (patchCells-0.2)*float64(garden.Scatter(i, axis))/0xffff }
			x, y := place(1), place(2)
			s.Within(x-0.1, y-0.1, x+0.1, y+0.1).Fill(canvas.Circle(x, y, 0.02+0.008*float64(i%4)), [...]canvas.Color{dark, t.Sand.Mix(t.Eye, 0.6)}[i%2])
		}
		return s.Image()
	})
	// The grain belongs to the ground, so it stays put when the square moves.
	square := v.Square(*fr.Shown.Scene.Peacock).Inset(v.Cell / 8)
	v.Copies(square, func(shift image.Point) { fr.Canvas.Tile(sand, square.Add(shift), v.Origin.Add(shift)) })
}
