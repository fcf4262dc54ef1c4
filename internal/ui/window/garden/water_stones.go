package garden

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

const stoneDark = 0x2c3d42

var (
	shoal   = &motif{draw: drawShoal, fringe: 0.35}
	boulder = &motif{draw: drawBoulder, fringe: 0.25, variants: 6}
	pool    = &motif{draw: drawPool, fringe: 0.35}
	lilies  = &motif{draw: drawLilies, fringe: 0.5, variants: 11}
	reeds   = &motif{draw: drawReeds, fringe: 0.4, variants: 2}
)

// buildStones fits boulders together along the walls. A wall that is thick enough holds a lily pool.
func buildStones(p *Plan) {
	p.join(shoal, p.walled)
	p.scatter(pool, p.inland)
	p.scatter(lilies, p.inland)
	p.pack(p.onRim, func(at entities.Point) []image.Point {
		return []image.Point{fourCells, {2, 1}, {1, 2}}[:1+2*(Scatter(at.Y, at.X)%2)]
	}, func(entities.Point, image.Point) *motif { return boulder })
	p.scatter(reeds, func(at entities.Point) bool {
		return p.onRim(at) && p.joins(at).has(0, -1) && Scatter(at.X+3, at.Y)%4 == 0
	})
}

// drawShoal is the wet rock between the boulders, and the water that laps round them.
func drawShoal(p pen, f form) {
	outline := f.joins.outline(0.4)
	lapping := canvas.Shape(func(x, y float64) float64 {
		return 0.85 * (outline(x, y) + 0.018*(math.Cos(2*math.Pi*x)+math.Cos(2*math.Pi*y)))
	})
	p.blur(outline.Moved(0.05, 0.14), p.Shadow, 0.2)
	p.fill(lapping.Grow(0.07), p.Gleam.Alpha(0.8))
	p.fill(lapping.Grow(0.2).Outline(0.015), p.Gleam.Alpha(0.45))
	p.fill(outline.Grow(-0.06), p.paint(stoneDark))
}

// chipped is a box whose corners have been knocked off, each by a different amount.
func chipped(halfWidth, halfHeight float64, seed int) canvas.Shape {
	const faces, rounding = 8, 0.08
	var planes [faces][3]float64
	radius := 0.8 * min(halfWidth, halfHeight)
	for i := range planes {
		x, y := polar((float64(i)+0.6*chance(seed, i)+chance(seed, 40))/faces, 1)
		reach := math.Abs(x)*(halfWidth-radius) + math.Abs(y)*(halfHeight-radius) + radius
		planes[i] = [3]float64{x, y, reach - 0.2*radius*chance(seed, i+20)}
	}
	box := canvas.Box(0, 0, halfWidth, halfHeight, rounding)
	return func(x, y float64) float64 {
		distance := box(x, y)
		for _, plane := range planes {
			beyond := x*plane[0] + y*plane[1] - plane[2]
			overlap := max(rounding-math.Abs(distance-beyond), 0) / rounding
			distance = max(distance, beyond) + overlap*overlap*rounding/4
		}
		return distance
	}
}

func drawBoulder(p pen, f form) {
	w, h := float64(f.size.X)/2, float64(f.size.Y)/2
	girth, seed := min(w, h), f.variant+7*f.size.X+17*f.size.Y
	grey := p.paint([...]uint32{0x8b9799, 0x99998f, 0x7f8e94}[f.variant%3])
	stone := chipped(w+0.02, h+0.02, seed)
	top := chipped(w-0.18*girth, h-0.3*girth, seed+1).Moved(-0.04*girth, -0.18*girth).And(stone.Grow(-0.03))
	p.fill(stone.Grow(0.04), p.paint(stoneDark))
	p.fill(stone.Grow(-0.01), grey.Mix(p.paint(stoneDark), 0.48))
	p.fill(stone.Grow(-0.01).And(stone.Moved(-0.16*girth, -0.24*girth)), grey.Mix(p.paint(stoneDark), 0.2))
	p.fill(top, grey.Mix(p.paint(0xffffff), 0.42))
	p.fill(top.And(top.Moved(0.05, 0.07)), grey.Mix(p.paint(0xffffff), 0.1))
	x, y := 0.35*w, 0.12*h
	crack := canvas.Line(x, y, x-0.2*girth, y-0.12*girth, 0.014).Or(canvas.Line(x, y, x+0.12*girth, y+0.4*girth, 0.016))
	if f.variant%2 == 0 {
		p.fill(crack, p.paint(stoneDark).Alpha(0.5))
	}
	if f.variant == 2 {
		return
	}
	side := float64(f.variant%2*2 - 1)
	moss := canvas.Circle(0.6*side*w, -0.75*h, 0.5*girth)
	for i := range 4 * (f.size.X + f.size.Y) {
		x, y := side*w*(0.95-1.1*chance(seed, i+50)), -h*(0.95-0.9*chance(seed, i+80))
		if side*x/w-y/h > 0.5 {
			moss = moss.Blend(canvas.Circle(x, y, 0.1+0.13*girth*chance(seed, i)), 0.08)
		}
	}
	moss = moss.And(stone.Grow(-0.005))
	p.fill(moss, p.paint(0x3f7a38))
	p.fill(moss.And(moss.Moved(0, -0.05)), p.paint(0x6fae48))
	p.fill(moss.Grow(-0.09).Moved(-0.02, -0.04), p.paint(0x8cc657))
}

func drawPool(p pen, _ form) { p.fill(canvas.Box(0, 0, 0.82, 0.82, 0.2), p.paint(0x1c7488)) }

// drawLilies sets them well off the middles of their cells, so that they do not stand in rows.
func drawLilies(p pen, f form) {
	turn := 0.382 * float64(f.variant)
	x, y := polar(turn, 0.3)
	switch f.variant {
	case 0, 4, 8:
		p.at(0.7*x, 0.7*y, 0.54).lily(3*turn, true)
	case 1:
		p.fill(canvas.Circle(x, y, 0.14).Outline(0.015).Or(canvas.Circle(x, y, 0.3).Outline(0.012)), p.paint(0x4fa6b6))
	case 2, 6:
		p.at(x, y, 0.33).lily(3*turn, false)
		p.at(-x, -y, 0.2).lily(5*turn, false)
	case 3, 7, 9:
		p.at(x, y, 0.3+0.018*float64(f.variant)).lily(3*turn, false)
	}
}

// drawReeds stands bulrushes in the cleft between two stones.
func drawReeds(p pen, f form) {
	side := float64(2*f.variant - 1)
	x, y := 0.08*side, 0.05
	for i, lean := range [...]float64{-0.62, 0.58, -0.28, 0.25} {
		blade := petal(0.62+0.08*float64(i), 0.1).Turned(lean-math.Pi/2).Moved(x+0.1*lean, y)
		p.fill(blade.Grow(0.025), p.paint(0x1f4f2a))
		p.fill(blade, p.paint([...]uint32{0x5fae45, 0x93cf55}[i/2]))
	}
	for i, lean := range [...]float64{-0.1 * side, 0.2 * side} {
		height := 0.8 - 0.15*float64(i)
		place := func(s canvas.Shape) canvas.Shape { return s.Turned(lean).Moved(x, y) }
		p.fill(place(canvas.Line(0, 0, 0, -height, 0.018)), p.paint(0x2f6a30))
		p.fill(place(canvas.Line(0, 0.25-height, 0, 0.1-height, 0.065)), p.paint(0x3f2412))
		p.fill(place(canvas.Line(-0.01, 0.24-height, -0.01, 0.1-height, 0.038)), p.paint(0x9a5a2c))
	}
}
