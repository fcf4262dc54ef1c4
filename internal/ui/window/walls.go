package window

import (
	"image"
	"time"

	"snakegame/entities"
	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
)

const (
	// A new wall grows in the first part of this time, while a ring spreads from it.
	raisingTime = 800 * time.Millisecond
	ringSizes   = 12
)

// growth is the size of a new wall at each stage of raisingTime. It springs a little too high, and settles.
var growth = [...]float64{0.4, 0.7, 1, 1.2, 1.35, 1.35, 1.2, 1.1, 1, 1, 1, 1, 1, 1, 1, 1}

// drawHedges draws the garden's walls, whatever they are made of.
func (b *boardPainter) drawHedges(v viewport) {
	b.drawRings(v)
	b.drawWalls(v, &b.scenery)
	b.drawFireflies(v)
}

// drawRings catches the eye for each new wall.
func (b *boardPainter) drawRings(v viewport) {
	if len(b.scenery.raisedAt) == 0 {
		return
	}
	b.scenery.wallsInView(v, func(v viewport, at entities.Point) {
		raisedAt, isNew := b.scenery.raisedAt[at]
		if !isNew {
			return
		}
		age := float64(b.now-raisedAt) / float64(raisingTime)
		size := round(easeOut(age) * ringSizes)
		b.canvas.SetOpacity(2 * (1 - age))
		v.put(b.shape(shapeKey{name: "new wall", size: v.cell, variant: size}, 1.4, func(s *canvas.Sketch) {
			s.Edged(canvas.Circle(0, 0, 0.55+0.7*float64(size)/ringSizes).Outline(0.04), b.palette.eye, b.palette.dashes, 0.04)
		}), spotOf(at))
	})
	b.canvas.SetOpacity(1)
}

// wallsInView calls draw for each wall cell that shows, row by row, with the part of the view that it lies in.
func (s *sceneryState) wallsInView(v viewport, draw func(part viewport, at entities.Point)) {
	v.parts(func(part viewport, cells image.Rectangle) {
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				if at := (entities.Point{X: x, Y: y}); s.board.Blocked(at) {
					draw(part, at)
				}
			}
		}
	})
}

// wallSide returns the pixels to a cell at which a wall is drawn.
func (b *brush) wallSide(s *sceneryState, at entities.Point) int {
	raisedAt, isNew := s.raisedAt[at]
	if !isNew {
		return s.cell
	}
	return round(float64(s.cell) * growth[max(0, b.now-raisedAt)*time.Duration(len(growth))/raisingTime])
}

func (b *brush) drawWalls(v viewport, s *sceneryState) {
	if s.garden == garden.Lawn && len(s.plan.Walls) > 0 {
		s.wallsInView(v, func(v viewport, at entities.Point) {
			v.put(b.hedge(garden.Scatter(at.X, at.Y), b.wallSide(s, at), s.colors.Shadow), spotOf(at))
		})
	}
	for _, layer := range s.plan.Layers {
		v.parts(func(v viewport, cells image.Rectangle) {
			for piece := range layer.Within(cells) {
				side := b.wallSide(s, piece.At)
				v.place(s.art.Piece(piece, side), v.corner(piece.At).Add(image.Pt(v.cell-side, v.cell-side).Div(2)))
			}
		})
	}
}

// hedge returns one of the lawn's hedges with its shadow, which falls only where later hedges will cover it or on the ground.
func (b *brush) hedge(chance, cell int, shadow canvas.Color) *canvas.Stamp {
	kinds := [...]int{0, 1, 0, 1, 0, 1, 0, 2} // mostly plain, and now and then in blossom
	kind, mirrored := kinds[chance%len(kinds)], chance/2%2
	return b.stamps.shapes.Get(shapeKey{"hedge", cell, 2*kind + mirrored, shadow}, func() *canvas.Stamp {
		ground := canvas.NewSketch(0.9, float64(cell))
		ground.Blur(canvas.Box(0.08, 0.16, 0.52, 0.52, 0.15), shadow, 0.16)
		leaves := b.sprite(spriteKey{images.Hedge(kind), cell * 5 / 4, b.palette.hedges})
		if mirrored == 1 {
			leaves = leaves.Mirrored()
		}
		return leaves.Over(ground.Stamp())
	})
}
