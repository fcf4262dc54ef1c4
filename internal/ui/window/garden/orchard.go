package garden

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// Orchard is long grass and fruit trees under the moon.
var Orchard = &Garden{
	Day: Colors{
		Surround: hex(0x111c38), Bar: hex(0x0b1228), Ground: hex(0x1c3f45), Chequer: hex(0x18383f),
		Mark: hex(0x2c5c5a), Gleam: hex(0x8fc8d0), Accent: hex(0x8f9fd8),
		Soil: hex(0x5a4a48), Shadow: hex(0x030a18).Alpha(0.5), Arrow: hex(0xcfe4f0), Wall: hex(0x5cae78),
	},
	Night: Colors{
		Surround: hex(0x080d1e), Bar: hex(0x050814), Ground: hex(0x122830), Chequer: hex(0x0e222a),
		Mark: hex(0x1d4044), Gleam: hex(0x6094a4), Accent: hex(0x6470a8),
		Soil: hex(0x463c44), Shadow: nightShadow, Arrow: hex(0x8fa8e0), Wall: hex(0x4c9470), Dusk: nightDusk.Alpha(0.4),
	},
	Nocturnal: true,
	ground:    moonlitGrass, surround: starrySky, edge: palisade,
	litter: &motif{draw: undergrowth, fringe: 1.3, variants: 6}, litterGap: 4,
	build: buildTrees,
}

const leafDark = 0x0a2422

var (
	thicket = &motif{draw: drawThicket, fringe: 0.35}
	tree    = &motif{draw: drawTree, fringe: 0.35, variants: 4}
	treetop = &motif{draw: func(p pen, f form) { p.at(0, -0.08, 0.98).crown(f.variant, 2) }, fringe: 0.8, variants: 4}
)

func moonlitGrass(p pen) {
	p.sketch.Shade(func(x, y float64) canvas.Color {
		return p.Gleam.Alpha(0.06 * canvas.Clamp(wave(x+y+wave(y, 1), 1)*wave(x-y+0.6*wave(x, 2), 1))).Over(p.chequer(x, y))
	})
	for i := range 16 {
		x, y := float64(i%4*2)+0.3+1.4*chance(i, 1), float64(i/4*2)+0.3+1.4*chance(i, 2)
		p.at(x, y, 0.7+0.5*chance(i, 3)).fill(tuft, p.Mark)
	}
}

// undergrowth is a patch of moonlight, with fallen leaves or small flowers in it.
func undergrowth(p pen, f form) {
	p.blur(canvas.Ellipse(0, 0, 1.1, 0.75), p.Gleam.Alpha(0.06), 0.9)
	for i := range 5 {
		x, y := polar(float64(i)/5+chance(f.variant, i)/5, 0.2+0.5*chance(i, f.variant))
		if f.variant%2 == 0 {
			p.fill(petal(0.26, 0.11).Turned(6*chance(i, 8)).Moved(x, 0.7*y), p.Mark.Mix(p.Soil, 0.25*float64(i%3)))
			continue
		}
		p.at(x, 0.7*y, 0.06+0.03*chance(i, 9)).fill(canvas.Circle(0.65, 0, 0.38).Rosette(5), p.Accent.Alpha(0.5))
	}
}

// buildTrees gives a larger tree to four cells in a square, and a taller crown to the middle of a cross.
func buildTrees(p *Plan) {
	p.join(thicket, p.walled)
	p.packSquares(func(entities.Point, image.Point) *motif { return tree })
	p.scatter(treetop, func(at entities.Point) bool { return p.joins(at) == fourWays })
}

func drawThicket(p pen, f form) {
	outline := f.joins.outline(0.4)
	p.blur(outline.Moved(0.1, 0.16), p.Shadow, 0.24)
	if f.joins != 0 {
		p.fill(outline.Grow(-0.08), p.paint(leafDark))
		p.fill(outline.Grow(-0.13), p.paint(0x1d5c44))
	}
}

func drawTree(p pen, f form) {
	p = p.at(0, 0, float64(f.size.X)/2)
	trunk := canvas.Line(0, 0.3, 0, 0.95, 0.15).Blend(canvas.Ellipse(0, 1, 0.36, 0.1), 0.18)
	p.fill(trunk.Grow(0.07), p.paint(0x1c1210))
	p.fill(trunk, p.paint(0x6f4c34))
	p.fill(trunk.And(trunk.Moved(-0.14, 0)), p.paint(0xa47c54))
	p.at(0, -0.2, 1.06).crown(f.variant, f.size.X)
}

// crown is a ball of leaves that the moon lights from the upper left. A larger one has finer leaves and more fruit.
func (p pen) crown(variant, size int) {
	fine := 1 / float64(size)
	cloud := func(x, y, radius float64, seed int) canvas.Shape {
		lobe := radius * (0.2 + 0.14*fine)
		lobes := canvas.Circle(radius-lobe, 0, lobe).Rosette(6 + 3*size).Or(canvas.Circle(0, 0, radius-lobe))
		round := lobes.Turned(6 * chance(variant, seed))
		return func(px, py float64) float64 { return round(px-x, (py-y)*1.12) / 1.12 }
	}
	whole := cloud(0, 0, 1, 0)
	p.fill(whole.Grow(0.04+0.05*fine), p.paint(leafDark))
	p.fill(whole, p.paint(0x277650))
	p.fill(cloud(-0.07, -0.13, 0.86, 1).And(whole), p.paint(0x3f9c62))
	p.fill(cloud(-0.2, -0.3, 0.6, 2).And(whole), p.paint(0x69c07e))
	p.fill(cloud(-0.32, -0.46, 0.3, 3).And(whole), p.paint(0xa9e4b0))
	for i := range 6 * size {
		x, y := polar(0.382*float64(i)+chance(variant, 5), 0.25+0.55*float64(i)/float64(6*size))
		leaf := petal(0.26*fine+0.06, 0.1*fine+0.03).Turned(0.6+2*chance(variant, i)).Moved(x, 0.85*y-0.05)
		p.fill(leaf, p.paint(0x277650).Alpha(0.55))
	}
	fruits := 4*size - 1
	for i := range fruits {
		x, y := polar(0.382*float64(i)+chance(variant, 4), 0.42+0.36*float64(i)/float64(fruits))
		fruit := p.at(x, 0.8*y+0.05, 0.04+0.1*fine)
		fruit.fill(canvas.Circle(0.1, 0.15, 1.25), p.paint(leafDark).Alpha(0.6))
		fruit.fill(canvas.Circle(0, 0, 1), p.paint([...]uint32{0xf0605a, 0xffc65a}[variant/3]))
		fruit.fill(canvas.Circle(-0.3, -0.35, 0.35), p.paint(0xfff0d8))
	}
}

func starrySky(p pen) {
	p.wash(p.Surround)
	for i := range 36 {
		x, y := (float64(i%6)+0.15+0.7*chance(i, 4))*patchCells/6, (float64(i/6)+0.15+0.7*chance(i, 5))*patchCells/6
		star, light := canvas.Circle(0, 0, 0.15+0.15*chance(i, 6)), p.Gleam.Mix(canvas.White, 0.5)
		if i%7 == 2 {
			star = canvas.Star(4, 0.25, 1)
		}
		p.at(x, y, 0.15).fill(star, light.Alpha(0.25+0.5*chance(i, 7)))
	}
}

// palisade is a row of logs, seen from above.
func palisade(p pen) {
	p.wash(p.paint(0x1c1210))
	for i, x := range [...]float64{1, 3} {
		log := p.at(x, 1, 1)
		log.fill(canvas.Box(0, 0, 0.97, 0.97, 0.75), p.paint(0x5c3e2c))
		log.fill(canvas.Circle(-0.05, -0.08, 0.74), p.paint([...]uint32{0xb8966c, 0xa6845e}[i]))
		log.fill(canvas.Circle(-0.05, -0.08, 0.42).Outline(0.06).Or(canvas.Circle(-0.05, -0.08, 0.12)), p.paint(0x80603f))
	}
}
