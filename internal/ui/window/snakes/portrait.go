package snakes

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// A sitting snake takes up this many cells each way.
const coiledCells = 3

// DrawPortrait draws a snake's face on a disc of lawn.
func (sp *Painter) DrawPortrait(look view.Look, dead bool, centre image.Point, radius int) {
	portrait := Front(look, radius*5/4)
	portrait.Dead = dead
	sp.dc.Canvas.Put(sp.dc.Disc(radius, sp.dc.Palette.Lawn), centre)
	sp.dc.Canvas.Put(sp.Head(portrait), centre)
}

// DrawCoiled draws a whole snake that sits up on its coil, with the middle of its underside at a point.
func (sp *Painter) DrawCoiled(look view.Look, foot image.Point, cell int) {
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

// CoiledHead returns the middle of a sitting snake's head.
func CoiledHead(foot image.Point, cell int) image.Point {
	return foot.Sub(image.Pt(cell*9/10, cell*9/4))
}
