package scenery

import (
	"cmp"
	"image"

	"snakegame/entities"
	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
)

// DrawWalls draws the garden's walls, whatever they are made of.
func (sc *Painter) DrawWalls(dc *paint.Context, v frame.Viewport) {
	if sc.garden == garden.Lawn && sc.HasWalls() {
		sc.WallsInView(v, func(v frame.Viewport, at entities.Point) {
			v.Put(hedge(dc, garden.Scatter(at.X, at.Y), sc.wallSide(at), sc.colors.Shadow), paint.PointOf(at))
		})
	}
	for _, layer := range sc.plan.Layers {
		v.Parts(func(v frame.Viewport, cells image.Rectangle) {
			for piece := range layer.Within(cells) {
				side := sc.wallSide(piece.At)
				v.Place(sc.art.Piece(piece, side), v.Corner(piece.At).Add(image.Pt(v.Cell-side, v.Cell-side).Div(2)))
			}
		})
	}
}

// WallsInView calls draw for each wall cell that shows, row by row, with the part of the view that it lies in.
func (sc *Painter) WallsInView(v frame.Viewport, draw func(part frame.Viewport, at entities.Point)) {
	v.Parts(func(part frame.Viewport, cells image.Rectangle) {
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				if at := (entities.Point{X: x, Y: y}); sc.board.Blocked(at) {
					draw(part, at)
				}
			}
		}
	})
}

// wallSide returns the pixels to a cell at which a wall is drawn.
func (sc *Painter) wallSide(at entities.Point) int {
	return paint.Round(float64(sc.cell) * cmp.Or(sc.Growing[at], 1))
}

// hedge returns one of the lawn's hedges with its shadow, which falls only where later hedges will cover it or on the ground.
func hedge(dc *paint.Context, chance, cell int, shadow canvas.Color) *canvas.Image {
	kinds := [...]int{0, 1, 0, 1, 0, 1, 0, 2} // mostly plain, and now and then in blossom
	kind, mirrored := kinds[chance%len(kinds)], chance/2%2
	return dc.Shapes.Get(paint.Key{Name: "hedge", Size: cell, Variant: 2*kind + mirrored, Color: shadow}, func() *canvas.Image {
		ground := canvas.NewSketch(0.9, float64(cell))
		ground.Blur(canvas.Box(0.08, 0.16, 0.52, 0.52, 0.15), shadow, 0.16)
		leaves := dc.Sprite(images.Hedge(kind), cell*5/4, dc.Palette.Hedges)
		if mirrored == 1 {
			leaves = leaves.Mirrored()
		}
		return leaves.Over(ground.Image())
	})
}
