// Package snakes draws the figure of a snake, piece by piece, in any look. It knows nothing of a game.
package snakes

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// FewSnakes share the caches. Each one more brings room of its own, up to some pixels, which only a 4K screen reaches.
const FewSnakes, mostPixelsForASnake = 3, 2_000_000

// Painter keeps the pieces and the heads that it has drawn.
type Painter struct {
	dc *paint.Context
	// What only twists, power-ups and the ghost need is kept apart, so that a plain game holds no more for their sake.
	pieces, rarePieces *canvas.Cache[Piece]
	heads, rareHeads   *canvas.Cache[Face]
}

// New has room for so many snakes. It serves until the context is next reset.
func New(dc *paint.Context, count int) Painter {
	forCrowd := func(cells int) int { return max(0, count-FewSnakes) * min(dc.Cells(cells), mostPixelsForASnake) }
	return Painter{
		dc:         dc,
		pieces:     canvas.NewCache[Piece](dc.Cells(600) + forCrowd(300)),
		rarePieces: canvas.NewCache[Piece](dc.Cells(1200) + forCrowd(300)),
		heads:      canvas.NewCache[Face](dc.Cells(260) + forCrowd(160)),
		rareHeads:  canvas.NewCache[Face](dc.Cells(260)),
	}
}

// Piece returns the picture of a piece, whose origin is its cell's top left corner.
func (sp *Painter) Piece(p Piece) *canvas.Image {
	cache := sp.pieces
	if p.Coat != plain || p.Form != whole || p.DarkAhead || p.DarkBehind {
		cache = sp.rarePieces
	}
	return cache.Get(p, func() *canvas.Image { return p.draw(&sp.dc.Palette) })
}

// Head returns the picture of a face.
func (sp *Painter) Head(f Face) *canvas.Image {
	cache := sp.heads
	if f.Ghostly || f.Asleep {
		cache = sp.rareHeads
	}
	return cache.Get(f, func() *canvas.Image { return f.draw(&sp.dc.Palette) })
}

// A sitting snake takes up this many cells each way.
const coiledCells = 3

// DrawPortrait draws a snake's face on a disc of lawn.
func (sp *Painter) DrawPortrait(look look.Look, dead bool, centre image.Point, radius int) {
	portrait := Front(look, radius*5/4)
	portrait.Dead = dead
	sp.dc.Canvas.Put(sp.dc.Disc(radius, sp.dc.Palette.Lawn), centre)
	sp.dc.Canvas.Put(sp.Head(portrait), centre)
}

// DrawCoiled draws a whole snake that sits up on its coil, with the middle of its underside at a point.
func (sp *Painter) DrawCoiled(look look.Look, foot image.Point, cell int) {
	const up, down, left, right = entities.Up, entities.Down, entities.Left, entities.Right
	corner := foot.Sub(image.Pt(cell*coiledCells/2, cell*coiledCells-cell/10))
	coil := [...]struct {
		at             image.Point
		toHead, toTail entities.Direction
	}{
		{image.Pt(2, 1), down, up}, {image.Pt(2, 2), left, up}, {image.Pt(1, 2), left, right},
		{image.Pt(0, 2), up, right}, {image.Pt(0, 1), up, down},
	}
	for i, part := range coil {
		p := Piece{Pixels: cell, Look: look, ToHead: part.toHead, ToTail: part.toTail, HeadRoom: StepsPerCell / 2, TailRoom: TailSteps(float64(i)+0.2, StepsPerCell)}
		sp.dc.Canvas.Put(sp.rarePieces.Get(p, func() *canvas.Image { return p.draw(&sp.dc.Palette) }), corner.Add(part.at.Mul(cell)))
	}
	sp.dc.Canvas.Put(sp.Head(Front(look, cell*7/5)), CoiledHead(foot, cell))
}

// DrawSilhouette draws only the shape of what DrawCoiled draws, for a snake that is not yet earned.
func (sp *Painter) DrawSilhouette(l look.Look, foot image.Point, cell int) {
	sp.DrawCoiled(l, foot, cell)
}

// CoiledHead returns the middle of a sitting snake's head.
func CoiledHead(foot image.Point, cell int) image.Point {
	return foot.Sub(image.Pt(cell*9/10, cell*9/4))
}
