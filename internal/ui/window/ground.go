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

func (g *Garden) drawLawn(v viewport) {
	t := &g.palette
	patch := g.pattern(shapeKey{name: "lawn", size: v.cell}, image.Pt(lawnCells, lawnCells), func(s *canvas.Sketch) {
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
	v.copies(board, func(shift image.Point) { g.canvas.Tile(patch, board.Add(shift), v.origin.Add(shift)) })
}

// drawEdge shows what the edges do: a brick wall kills, and a soft rim leads round.
func (g *Garden) drawEdge(v viewport) {
	t, width := &g.palette, g.layout.px(edgeWidth*0.8)
	g.roundRect(v.area.Inset(-width/3), width/2, t.surround.Mix(t.lawn, 0.35))
	if v.wraps {
		return
	}
	course := max(width/2, 2)
	bricks := g.pattern(shapeKey{name: "bricks", size: course}, image.Pt(4, 2), func(s *canvas.Sketch) {
		s.Shade(func(float64, float64) canvas.Color { return t.mortar })
		for i, at := range [...]spot{{1, 0.5}, {3, 0.5}, {0, 1.5}, {2, 1.5}, {4, 1.5}} {
			brick := canvas.Box(at.x, at.y, 0.93, 0.43, 0.2)
			s.Fill(brick, t.brick.Mix(canvas.White, 0.25))
			s.Fill(brick.And(brick.Moved(0, 0.15)), t.brick.Mix(t.mortar, float64(i%2)*0.18))
		}
	})
	// On a board that scrolls, the wall comes into view only with the edge.
	g.canvas.Clip(v.area.Inset(-2 * course))
	for _, side := range sides(image.Rectangle{Max: v.span}.Add(v.origin).Inset(-2*course), 2*course) {
		g.canvas.Tile(bricks, side, v.origin)
	}
}

func (g *Garden) drawHedges(v viewport) {
	level := g.frame.Scene.Rules.Level
	if level == nil {
		return
	}
	shadow := g.shape(shapeKey{name: "hedge shadow", size: v.cell}, 0.9, func(s *canvas.Sketch) {
		s.Blur(canvas.Box(0.08, 0.16, 0.52, 0.52, 0.15), g.palette.shadow, 0.16)
	})
	var hedges [8]*canvas.Stamp // mostly plain, now and then in blossom
	for i, variant := range [...]int{0, 1, 0, 1, 0, 1, 0, 2} {
		hedges[i] = g.sprite(spriteKey{images.Hedge(variant), v.cell * 5 / 4, i%4 > 1, g.palette.hedges})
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
func (g *Garden) drawBurrows(v viewport) {
	const fadingMoves = 4
	t := &g.palette
	for i, at := range g.effects.burrows {
		snake := g.frame.Scene.Snakes[i]
		opacity := 1 - (float64(snake.Moves-snake.Len())+g.glide(i))/fadingMoves
		if opacity <= 0 {
			continue
		}
		g.canvas.SetOpacity(opacity)
		v.put(g.shape(shapeKey{name: "burrow", size: v.cell}, 1.05, func(s *canvas.Sketch) {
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
	g.canvas.SetOpacity(1)
}

// drawPath dots the cells that the autopilot means to visit.
func (g *Garden) drawPath(v viewport) {
	const mostDots = 4096
	dot := g.disc(max(v.cell/8, 2), g.palette.skins[diamonds].body.Alpha(0.6))
	for _, p := range g.frame.Path[:min(len(g.frame.Path), mostDots)] {
		v.put(dot, spotOf(p))
	}
}
