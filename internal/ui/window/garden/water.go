package garden

import (
	"math"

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
	return rosette(canvas.Line(0.15, 0, 0.7, 0, 0.035), 7).Turned(2*math.Pi*turn + math.Pi)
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
		petals := rosette(petal(length, 0.45*length), 8).Turned(turn + float64(i)*math.Pi/8)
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
