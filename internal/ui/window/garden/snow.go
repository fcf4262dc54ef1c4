package garden

import (
	"math"
	"slices"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// Snow is drifts and firs within a wall of ice.
var Snow = &Garden{
	Day: Colors{
		Surround: hex(0x5683b4), Bar: hex(0x2c4a74), Ground: hex(0xebf3fb), Chequer: hex(0xdfeaf7),
		Mark: hex(0xb2c8e6), Gleam: canvas.White,
		Soil: hex(0xb4cbe8), Shadow: hex(0x2c4f94).Alpha(0.28), Arrow: hex(0x1f3c68), Wall: hex(0x1f6058),
	},
	Night: Colors{
		Surround: hex(0x0e1428), Bar: hex(0x080c1c), Ground: hex(0x212a4e), Chequer: hex(0x1c2546),
		Mark: hex(0x121936), Gleam: hex(0x3c4c7c),
		Soil: hex(0x55658f), Shadow: nightShadow, Arrow: hex(0xb0c4f0), Wall: hex(0x9fc4cc), Dusk: hex(0x8fb0e0).Alpha(0.12),
	},
	ground: drifts, surround: snowfall, edge: iceBlocks,
	litter: &motif{draw: tracks, fringe: 1.3, variants: 8}, litterGap: 5,
	build: buildWinter,
}

func drifts(p pen) {
	p.sketch.Shade(func(x, y float64) canvas.Color {
		// A drift rises gently to its crest, and its lee lies in shade.
		_, along := math.Modf((y+0.45*wave(x, 1)+0.2*wave(x+y, 2))*3/patchCells + 1)
		lee, crest := canvas.Clamp(along*40)*canvas.Clamp(1-along*3.5), canvas.Clamp(along*4-3)*canvas.Clamp(40-along*40)
		depth := canvas.Clamp(0.35 + 0.75*wave(x+y, 1))
		return p.Gleam.Alpha(0.6 * crest * depth).Over(p.Mark.Alpha(0.4 * lee * lee * depth).Over(p.chequer(x, y)))
	})
	for i := range 16 {
		x, y := float64(i%4*2)+0.3+1.4*chance(i, 1), float64(i/4*2)+0.3+1.4*chance(i, 2)
		p.at(x, y, 0.06+0.07*chance(i, 3)).fill(canvas.Star(4, 0.28, 1), p.Gleam)
	}
}

// tracks are left by a bird or a hare. The rest is a low hummock.
func tracks(p pen, f form) {
	toe := canvas.Line(0, 0, 0.14, 0, 0.016)
	footprint := toe.Moved(-0.05, 0).Or(toe).Or(toe.Turned(0.7).Mirrored())
	switch f.variant % 4 {
	case 1:
		footprint = canvas.Ellipse(0.08, 0.07, 0.08, 0.038).Mirrored().Or(canvas.Circle(-0.09, 0.02, 0.035)).Or(canvas.Circle(-0.17, -0.02, 0.035))
	case 2, 3:
		hummock := canvas.Ellipse(0, 0, 0.55, 0.2).Blend(canvas.Ellipse(0.5*float64(f.variant%2*2-1), 0.12, 0.4, 0.13), 0.1)
		p.blur(hummock.Moved(0.05, 0.08), p.Mark.Alpha(0.5), 0.12)
		p.blur(hummock, p.Gleam.Mix(p.Ground, 0.4), 0.1)
		return
	}
	for i := range 6 {
		along := 0.5*float64(i) - 1.25
		step := footprint.Turned(0.3*along).Moved(along, 0.15*along*along+0.08*float64(i%2))
		p.fill(step.Turned(1.3*float64(f.variant)+0.4), p.Mark.Alpha(1-0.35*math.Abs(along)))
	}
}

var snowflake = canvas.Line(0, 0, 1, 0, 0.06).Or(canvas.Line(0.55, 0, 0.8, 0.25, 0.055).Mirrored()).Rosette(6)

func snowfall(p pen) {
	p.wash(p.Surround)
	for i := range 25 {
		x, y := (float64(i%5)+0.25+0.5*chance(i, 4))*patchCells/5, (float64(i/5)+0.25+0.5*chance(i, 5))*patchCells/5
		shape := canvas.Circle(0, 0, 0.2)
		if i%3 == 0 {
			shape = snowflake.Turned(float64(i))
		}
		p.at(x, y, 0.18+0.18*chance(i, 6)).fill(shape, p.Gleam.Alpha(0.2+0.25*chance(i, 7)))
	}
}

func iceBlocks(p pen) {
	p.wash(p.paint(0x2c5c94))
	for i, at := range courses {
		block := canvas.Box(at[0], at[1], 0.94, 0.44, 0.14)
		p.fill(block, p.paint(0xe4f8ff))
		p.fill(block.And(block.Moved(0.1, 0.16)), p.paint([...]uint32{0x8fd0f0, 0x74bce8}[i%2]))
		p.fill(canvas.Line(at[0]+0.2, at[1]+0.25, at[0]+0.5, at[1]-0.1, 0.07), p.paint(0xe4f8ff).Alpha(0.7))
	}
}

const firDark = 0x0f3438

var (
	bank  = &motif{draw: drawBank, fringe: 0.35}
	fir   = &motif{draw: drawFir, fringe: 0.45, variants: 3}
	berg  = &motif{draw: drawBerg, fringe: 0.35}
	frost = &motif{draw: drawFrost, fringe: 0.5, variants: 9}
)

// buildWinter makes ice of the whole of any wall that is somewhere four cells thick, and plants firs on the rest.
func buildWinter(p *Plan) {
	frozen := map[entities.Point]bool{}
	thin := func(at entities.Point) bool { return p.onRim(at) || p.onRim(at.Add(entities.Point{X: 1, Y: 1})) }
	for next := slices.DeleteFunc(slices.Clone(p.Walls), thin); len(next) > 0; next = next[1:] {
		for _, way := range entities.Directions() {
			if at := next[0].Add(way.Offset()); p.walled(at) && !frozen[at] {
				frozen[at], next = true, append(next, at)
			}
		}
	}
	wooded := func(at entities.Point) bool { return p.walled(at) && !frozen[at] }
	p.join(bank, wooded)
	p.join(berg, func(at entities.Point) bool { return frozen[at] })
	p.scatter(frost, func(at entities.Point) bool { return frozen[at] && p.inland(at) })
	p.scatter(fir, wooded)
}

// drawBerg is a block of ice, with snow along its rim that hangs over the front.
func drawBerg(p pen, f form) {
	outline := f.joins.outline(0.42)
	top := outline.And(outline.Moved(0, -0.28)).Grow(-0.06)
	p.blur(outline.Moved(0.1, 0.14), p.Shadow, 0.2)
	p.fill(outline.Grow(0.045), p.paint(0x173a70))
	p.fill(outline.Grow(-0.01), p.paint(0x3478c0))
	for _, x := range [...]float64{-0.3, 0.12} {
		p.fill(canvas.Box(x, 0, 0.07, 1, 0).And(outline.Grow(-0.06)), p.paint(0x4f98d8))
	}
	icicles := func(x, y float64) float64 {
		return 0.3*top(x, y-0.2*math.Pow(math.Abs(math.Sin(3*math.Pi*x)), 3)*(0.7+0.3*math.Sin(2*math.Pi*x))) + 0.009
	}
	p.fill(outline.Grow(-0.04).And(icicles), p.paint(0xcdeafc))
	p.fill(top.Grow(-0.03), p.paint(0xffffff))
	ice := canvas.Shape(func(x, y float64) float64 {
		return 0.8 * (top(x, y) + 0.14 + 0.025*(math.Cos(4*math.Pi*x)+math.Cos(4*math.Pi*y)))
	})
	p.fill(ice, p.paint(0x3884cc))
	p.fill(ice.And(ice.Moved(0.04, 0.08)), p.paint(0x58a8e4))
}

// drawFrost is a glint, a crack or a crystal in the ice.
func drawFrost(p pen, f form) {
	x, y := polar(0.382*float64(f.variant), 0.2)
	p = p.at(x, y, 0.6)
	switch f.variant {
	case 0, 1:
		p.fill(canvas.Line(-0.6, 0.5, 0.5, -0.6, 0.1).Or(canvas.Line(0, 0.45, 0.45, 0, 0.05)), p.paint(0xa8dcf8))
	case 2, 3:
		crack := canvas.Line(-0.9, -0.2, -0.2, 0.1, 0.025).Or(canvas.Line(-0.2, 0.1, 0.8, -0.3, 0.025)).Or(canvas.Line(-0.2, 0.1, 0.1, 0.7, 0.02))
		p.fill(crack.Turned(2*float64(f.variant)), p.paint(0x3884cc))
	case 4:
		p.at(0, 0, 0.6).fill(snowflake, p.paint(0xe4f8ff))
	}
}

// drawBank is the dark undergrowth from which the firs rise.
func drawBank(p pen, f form) {
	outline := f.joins.outline(0.35)
	p.blur(outline.Moved(0.1, 0.14), p.Shadow, 0.2)
	if f.joins == 0 {
		return
	}
	needles := canvas.Shape(func(x, y float64) float64 {
		return 0.7 * (outline(x, y) + 0.07 + 0.025*(math.Cos(8*math.Pi*x)+math.Cos(8*math.Pi*y)))
	})
	p.fill(needles.Grow(0.02), p.paint(firDark))
	p.fill(needles.Grow(-0.02), p.paint(0x1a5250))
}

func drawFir(p pen, f form) {
	p = p.at(0, 0, 1+0.03*float64(f.variant))
	p.fill(canvas.Box(0, 0.4, 0.08, 0.11, 0.03), p.paint(0x4a2e20))
	for i, tier := range [...]struct{ top, foot, reach float64 }{{-0.32, 0.36, 0.53}, {-0.52, 0.06, 0.42}, {-0.72, -0.24, 0.29}} {
		height := tier.foot - tier.top
		flank := canvas.Length(height, tier.reach)
		cone := canvas.Shape(func(x, y float64) float64 { return (math.Abs(x)*height - (y-tier.top)*tier.reach) / flank })
		above := func(level, sway, waves float64) canvas.Shape {
			return func(x, y float64) float64 {
				return 0.6 * (y - level + 0.25*x*x - sway*math.Cos(waves*x/tier.reach+float64(f.variant*i)))
			}
		}
		boughs, snow := cone.And(above(tier.foot+0.03, 0.025, 11)), cone.Grow(0.005).And(above(tier.foot-0.14, 0.035, 8))
		lee := canvas.Box(1.04, 0, 1, 2, 0)
		p.fill(boughs.Grow(0.035), p.paint(firDark))
		p.fill(boughs, p.paint(0x2f8a6c))
		p.fill(boughs.And(lee), p.paint(0x206c5c))
		p.fill(snow, p.paint(0xffffff))
		p.fill(snow.And(lee), p.paint(0xc6dcf2))
	}
}
