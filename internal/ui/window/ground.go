package window

import (
	"image"
	"math"

	"snakegame/images"
	"snakegame/internal/ui/canvas"
)

// lawnCells is the side of the patch of lawn that is repeated over the board.
const lawnCells = 8

var tuftPlaces = [...]spot{{1.4, 0.6}, {5.6, 1.5}, {3.5, 3.6}, {7.4, 4.5}, {0.6, 5.6}, {4.4, 6.5}}

func (b *boardPainter) drawLawn(v viewport) {
	t := &b.palette
	patch := b.pattern(shapeKey{name: "lawn", size: v.cell}, image.Pt(lawnCells, lawnCells), func(s *canvas.Sketch) {
		s.Shade(func(x, y float64) canvas.Color {
			if (int(x)+int(y))%2 == 1 {
				return t.lawnChequer
			}
			return t.lawn
		})
		tuft := canvas.Line(0, 0.1, 0.01, -0.12, 0.025).
			Or(canvas.Line(-0.07, 0.1, -0.15, -0.04, 0.025)).Or(canvas.Line(0.07, 0.1, 0.16, -0.02, 0.025))
		for _, at := range tuftPlaces {
			s.Fill(tuft.Moved(at.x, at.y), t.tuft)
		}
	})
	board := image.Rectangle{Max: v.span}.Add(v.origin)
	v.copies(board, func(shift image.Point) { b.canvas.Tile(patch, board.Add(shift), v.origin.Add(shift)) })
}

func (b *boardPainter) drawHedges(v viewport) {
	level := b.shown.Scene.Rules.Level
	if level == nil {
		return
	}
	shadow := b.shape(shapeKey{name: "hedge shadow", size: v.cell}, 0.9, func(s *canvas.Sketch) {
		s.Blur(canvas.Box(0.08, 0.16, 0.52, 0.52, 0.15), b.palette.shadow, 0.16)
	})
	var hedges [8]*canvas.Stamp // mostly plain, now and then in blossom
	for i, variant := range [...]int{0, 1, 0, 1, 0, 1, 0, 2} {
		hedges[i] = b.sprite(spriteKey{images.Hedge(variant), v.cell * 5 / 4, i%4 > 1, b.palette.hedges})
	}
	for _, p := range level.Blocks {
		v.put(shadow, spotOf(p))
	}
	for _, p := range level.Blocks {
		v.put(hedges[scatter(p.X, p.Y)%len(hedges)], spotOf(p))
	}
}

// scatter returns a number that looks random but depends only on its arguments.
func scatter(a, b int) int {
	n := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b
	n = (n ^ n>>15) * 0x2c1b3c6d
	return int(n>>12) & 0xffff
}

// drawBurrows draws the hole that each snake comes out of. A snake starts as
// one cell and grows to its size, so its tail stays in the hole for a while.
func (b *boardPainter) drawBurrows(v viewport) {
	const fadingMoves = 4
	t := &b.palette
	for i, at := range b.effects.burrows {
		snake := b.shown.Scene.Snakes[i]
		opacity := 1 - (float64(snake.Moves-snake.Len())+b.glide(i))/fadingMoves
		if opacity <= 0 {
			continue
		}
		b.canvas.SetOpacity(opacity)
		v.put(b.shape(shapeKey{name: "burrow", size: v.cell}, 1.05, func(s *canvas.Sketch) {
			mound := canvas.Circle(0, 0, 0.74)
			for i := range 9 {
				sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 9)
				mound = mound.Blend(canvas.Circle(0.68*cos, 0.68*sin, 0.13+0.04*float64(i%3)), 0.1)
			}
			s.Blur(mound.Moved(0.03, 0.07), t.shadow, 0.1)
			s.Fill(mound, t.soil)
			s.Fill(canvas.Circle(-0.02, -0.03, 0.74), t.soil.Mix(canvas.White, 0.16))
			s.Blur(canvas.Circle(0, 0, 0.64), t.soil.Mix(canvas.Black, 0.45), 0.08)
		}), spotOf(at))
	}
	b.canvas.SetOpacity(1)
}

// drawPath dots the cells that the autopilot means to visit.
func (b *boardPainter) drawPath(v viewport) {
	const mostDots = 4096
	dot := b.disc(max(v.cell/8, 2), b.palette.skins[diamonds].body.Alpha(0.6))
	for _, p := range b.shown.Path[:min(len(b.shown.Path), mostDots)] {
		v.put(dot, spotOf(p))
	}
}

// sceneryState is what the ground and the walls remember from frame to frame.
type sceneryState struct{}
