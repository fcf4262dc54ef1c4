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
	for _, at := range b.scenery.plan.Walls {
		raisedAt, isNew := b.scenery.raisedAt[at]
		if !isNew {
			continue
		}
		age := float64(b.now-raisedAt) / float64(raisingTime)
		size := round(easeOut(age) * ringSizes)
		b.canvas.SetOpacity(2 * (1 - age))
		v.put(b.shape(shapeKey{name: "new wall", size: v.cell, variant: size}, 1.4, func(s *canvas.Sketch) {
			s.Edged(canvas.Circle(0, 0, 0.55+0.7*float64(size)/ringSizes).Outline(0.04), b.palette.eye, b.palette.dashes, 0.04)
		}), spotOf(at))
	}
	b.canvas.SetOpacity(1)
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
	if s.garden == garden.Lawn {
		b.plantHedges(v, s)
	}
	for _, piece := range s.plan.Pieces {
		if v.shows(piece.At) {
			side := b.wallSide(s, piece.At)
			v.place(s.art.Piece(piece, side), v.corner(piece.At).Add(image.Pt(v.cell-side, v.cell-side).Div(2)))
		}
	}
}

func (b *brush) plantHedges(v viewport, s *sceneryState) {
	if len(s.plan.Walls) == 0 {
		return
	}
	shadow := b.shape(shapeKey{name: "hedge shadow", size: v.cell, color: s.colors.Shadow}, 0.9, func(sketch *canvas.Sketch) {
		sketch.Blur(canvas.Box(0.08, 0.16, 0.52, 0.52, 0.15), s.colors.Shadow, 0.16)
	})
	for _, at := range s.plan.Walls {
		v.put(shadow, spotOf(at))
	}
	// They are mostly plain, and now and then in blossom.
	hedges := [...]images.Sprite{images.Hedge(0), images.Hedge(1), images.Hedge(0), images.Hedge(1), images.Hedge(0), images.Hedge(1), images.Hedge(0), images.Hedge(2)}
	for _, at := range s.plan.Walls {
		if v.shows(at) {
			i := scatter(at.X, at.Y) % len(hedges)
			v.put(b.sprite(spriteKey{sprite: hedges[i], pixels: b.wallSide(s, at) * 5 / 4, mirrored: i%4 > 1, tint: b.palette.hedges}), spotOf(at))
		}
	}
}
