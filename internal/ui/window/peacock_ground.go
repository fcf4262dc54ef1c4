package window

import (
	"image"
	"iter"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
)

func (v viewport) square(peacock entities.Peacock) image.Rectangle {
	return image.Rectangle{Max: image.Pt(peacock.Side, peacock.Side).Mul(v.cell)}.Add(v.corner(peacock.Corner))
}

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

// drawPeacockGround draws what lies under hedges and snakes: sand on exactly the cells that kill.
func (b *boardPainter) drawPeacockGround(v viewport) {
	if b.shown.Scene.Peacock != nil {
		b.drawWarningGround(v)
		b.drawSand(v)
	}
}

func (b *boardPainter) drawSand(v viewport) {
	const patchCells, grains = 4, 90
	t := &b.palette
	sand := b.pattern(shapeKey{name: "sand", size: v.cell}, image.Pt(patchCells, patchCells), func(s *canvas.Sketch) {
		dark := t.sand.Mix(t.soil, 0.4)
		s.Shade(func(x, y float64) canvas.Color {
			raked := math.Sin(2 * math.Pi * (3*y + 0.3*math.Sin(math.Pi*x)))
			return t.sand.Mix(dark, 0.45*(raked-0.3))
		})
		for i := range grains {
			place := func(axis int) float64 { return 0.1 + (patchCells-0.2)*float64(garden.Scatter(i, axis))/0xffff }
			x, y := place(1), place(2)
			s.Within(x-0.1, y-0.1, x+0.1, y+0.1).Fill(canvas.Circle(x, y, 0.02+0.008*float64(i%4)), [...]canvas.Color{dark, t.sand.Mix(t.eye, 0.6)}[i%2])
		}
	})
	// The grain belongs to the ground, so it stays put when the square moves.
	square := v.square(*b.shown.Scene.Peacock).Inset(v.cell / 8)
	v.copies(square, func(shift image.Point) { b.canvas.Tile(sand, square.Add(shift), v.origin.Add(shift)) })
}
