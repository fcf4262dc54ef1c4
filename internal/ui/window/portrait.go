package window

import (
	"image"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

// A sitting snake takes up this many cells each way.
const sitterCells = 3

// drawPortrait draws a snake's face on a disc of lawn.
func (b *brush) drawPortrait(scene *game.Scene, snake int, centre image.Point, radius int) {
	portrait := face{marking: markingOf(scene, snake), pixels: radius * 5 / 4, angle: headAngles / 4, dead: scene.Snakes[snake].Outcome.Fatal()}
	b.canvas.Put(b.disc(radius, b.palette.lawn), centre)
	b.canvas.Put(b.head(portrait), centre)
}

// drawSitter draws a whole snake that sits up on its coil, with the middle of its underside at a point.
func (b *brush) drawSitter(m marking, foot image.Point, cell int) {
	const up, down, left, right = entities.Up, entities.Down, entities.Left, entities.Right
	corner := foot.Sub(image.Pt(cell*sitterCells/2, cell*sitterCells-cell/10))
	coil := [...]struct {
		at             image.Point
		toHead, toTail entities.Direction
	}{
		{image.Pt(2, 1), down, up}, {image.Pt(2, 2), left, up}, {image.Pt(1, 2), left, right},
		{image.Pt(0, 2), up, right}, {image.Pt(0, 1), up, down},
	}
	for i, part := range coil {
		p := piece{pixels: cell, marking: m, toHead: part.toHead, toTail: part.toTail, headRoom: stepsPerCell / 2, tailRoom: tailSteps(float64(i)+0.2, stepsPerCell)}
		b.canvas.Put(b.stamps.rarePieces.Get(p, func() *canvas.Stamp { return p.draw(&b.palette) }), corner.Add(part.at.Mul(cell)))
	}
	b.canvas.Put(b.head(face{marking: m, pixels: cell * 7 / 5, angle: headAngles / 4}), sitterHead(foot, cell))
}

// sitterHead returns the middle of a sitting snake's head.
func sitterHead(foot image.Point, cell int) image.Point {
	return foot.Sub(image.Pt(cell*9/10, cell*9/4))
}

// drawCrown draws one that reaches this far from its centre.
func (b *brush) drawCrown(centre image.Point, radius int) {
	b.canvas.Put(b.shape(shapeKey{name: "crown", size: radius}, 1.1, func(s *canvas.Sketch) {
		s.Fill(crown.Grow(0.09), b.palette.pupil)
		s.Fill(crown, b.palette.gold)
	}), centre)
}
