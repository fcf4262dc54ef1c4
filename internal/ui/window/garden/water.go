package garden

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// Water is sunlit shallows, with mossy stones for walls.
var Water = &Garden{
	Day: Colors{
		Surround: hex(0x23808f), Bar: hex(0x14525f), Ground: hex(0x93dfdc), Chequer: hex(0x86d7d7),
		Mark: hex(0x5dbcc6), Gleam: hex(0xeafffa), Accent: hex(0x66c48a),
		Soil: hex(0x4fb0c0), Shadow: hex(0x0c4f66).Alpha(0.3), Arrow: canvas.White.Alpha(0.9), Wall: hex(0x55666a),
	},
	Night: Colors{
		Surround: hex(0x081c2c), Bar: hex(0x05121e), Ground: hex(0x143a54), Chequer: hex(0x11334c),
		Mark: hex(0x0b273e), Gleam: hex(0x3f7c9c), Accent: hex(0x1d6058),
		Soil: hex(0x225474), Shadow: nightShadow, Arrow: hex(0x8fc0e0), Wall: hex(0x8494a4), Dusk: nightDusk,
	},
	ground: shallows, surround: deeps, edge: cobbles,
	litter: &motif{draw: flotsam, fringe: 1.3, variants: 8}, litterGap: 4,
	build: buildStones,
}

// caustic returns how much of the net of light that ripples cast falls on a point.
func caustic(x, y float64) float64 {
	const meshes = 5 // across a patch
	x, y = x+0.2*wave(y, 3)+0.07*wave(x+y, 7), y+0.2*wave(x, 4)+0.07*wave(x-y, 6)
	x, y = (x/patchCells+1)*meshes, (y/patchCells+1)*meshes
	nearest, next := 9.0, 9.0
	for i := range 9 {
		column, row := int(x)+i%3-1, int(y)+i/3-1
		knot := Scatter(column%meshes+3, row%meshes+7)
		dx, dy := float64(column)+0.15+float64(knot&0xff)/365-x, float64(row)+0.15+float64(knot>>8)/365-y
		if distance := dx*dx + dy*dy; distance < nearest {
			nearest, next = distance, nearest
		} else if distance < next {
			next = distance
		}
	}
	thread := canvas.Clamp(1 - (math.Sqrt(next)-math.Sqrt(nearest))/0.16)
	return thread * thread
}

func shallows(p pen) {
	p.sketch.Shade(func(x, y float64) canvas.Color {
		return p.Gleam.Alpha(caustic(x, y) * (0.24 + 0.14*wave(x+y, 1))).Over(p.chequer(x, y))
	})
}

// flotsam is faint and flat, as it is only floor: lily pads, rings or a fish's shadow.
func flotsam(p pen, f form) {
	turn := chance(f.variant, 1)
	pad := func(p pen, turn float64) {
		p.blur(lilyPad(turn).Moved(0.1, 0.18), p.Mark.Alpha(0.45), 0.2)
		p.fill(lilyPad(turn), p.Accent.Mix(p.Ground, 0.42))
		p.fill(padVeins(turn), p.Accent.Mix(p.Gleam, 0.45))
	}
	switch f.variant {
	case 0, 1:
		for i := range 3 {
			p.fill(canvas.Circle(0, 0, 0.14+0.22*float64(i)).Outline(0.02), p.Gleam.Alpha(0.65-0.2*float64(i)))
		}
	case 2:
		fish := petal(0.8, 0.24).Moved(-0.35, 0).Blend(petal(0.3, 0.1).Turned(2.6).Moved(-0.27, 0).Mirrored(), 0.05).
			Or(petal(0.2, 0.07).Turned(2.2).Moved(0.2, 0.06).Mirrored())
		p.blur(fish.Turned(-0.5), p.Mark.Alpha(0.65), 0.05)
	default:
		p = p.at(0.5, 0.5, 1) // where cells meet, and no food ever lies
		pad(p.at(0, 0, 0.4+0.02*float64(f.variant)), turn)
		for i := range f.variant % 3 {
			x, y := polar(turn+0.3+0.2*float64(i), 0.82)
			pad(p.at(x, y, 0.3-0.08*float64(i)), turn+0.4*float64(i+1))
		}
	}
}

// lilyPad is a unit disc with a notch.
func lilyPad(turn float64) canvas.Shape {
	notch := func(x, y float64) float64 { return 0.97*math.Abs(y) - 0.24*x }
	return canvas.Circle(0, 0, 1).Without(notch).Turned(2 * math.Pi * turn)
}

func padVeins(turn float64) canvas.Shape {
	return canvas.Line(0.15, 0, 0.7, 0, 0.035).Rosette(7).Turned(2*math.Pi*turn + math.Pi)
}

// lily is a pad in full colour, with or without its flower. It grows only where no snake can go.
func (p pen) lily(turn float64, flowering bool) {
	p.blur(lilyPad(turn).Moved(0.1, 0.2), p.Shadow, 0.2)
	p.fill(lilyPad(turn).Grow(0.06), p.paint(0x236b3c))
	p.fill(lilyPad(turn).Grow(-0.02), p.paint(0x57b257))
	p.fill(padVeins(turn), p.paint(0x86d070))
	if !flowering {
		return
	}
	for i, rgb := range [...]uint32{0xf78fbc, 0xffdcea} {
		length := 0.95 - 0.32*float64(i)
		petals := petal(length, 0.45*length).Rosette(8).Turned(turn + float64(i)*math.Pi/8)
		p.fill(petals.Grow(0.04), p.paint(0xc2487f))
		p.fill(petals, p.paint(rgb))
	}
	p.fill(canvas.Circle(0, 0, 0.19), p.paint(0xffd23e))
}

func deeps(p pen) {
	p.wash(p.Surround)
	wavelet := canvas.Shape(func(x, y float64) float64 { return 0.8 * max(math.Abs(y-0.1*math.Cos(7*x))-0.05, math.Abs(x)-0.9) })
	for i := range 12 {
		p.at(2*float64(i%4)+0.5+chance(i, 6), 2.6*float64(i/4)+0.4+1.8*chance(i, 7), 0.45).fill(wavelet, p.Gleam.Alpha(0.25))
	}
	for i, at := range [...][3]float64{{1.2, 1.1, 0.6}, {2.2, 1.7, 0.36}, {5.8, 3.0, 0.55}, {6.7, 2.3, 0.33}, {3, 4.9, 0.62}, {2, 5.4, 0.3}, {6.6, 6.8, 0.5}, {5.7, 7.2, 0.32}} {
		p.at(at[0], at[1], at[2]).lily(chance(i, 2), i%4 == 0)
	}
	p.wash(p.Surround.Alpha(0.4)) // so that it stays behind the game
}

func cobbles(p pen) {
	p.wash(p.paint(stoneDark))
	for i, at := range courses {
		stone := canvas.Box(at[0], at[1], 0.93, 0.44, 0.44)
		p.fill(stone, p.paint(0xc9d0c8))
		p.fill(stone.And(stone.Moved(0.05, 0.2)), p.paint([...]uint32{0x98a39e, 0x7f9a6a, 0x8a9698, 0xa3a89c, 0x8a9698}[i]))
	}
}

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
