package garden

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// Palace is the peacock's own: inlaid marble, and walls of enamel and gold.
var Palace = &Garden{
	Day: Colors{
		Surround: hex(0x4c1c4e), Bar: hex(0x2f1034), Ground: hex(0xf6ecec), Chequer: hex(0xe9d8e0),
		Mark: hex(0xbb9cb4), Gleam: canvas.White, Accent: hex(0x6cb8b8),
		Soil: hex(0xc9a04c), Shadow: hex(0x3c1444).Alpha(0.3), Arrow: hex(0xffe08a), Wall: hex(0x0f5c6c),
	},
	Night: Colors{
		Surround: hex(0x16091c), Bar: hex(0x0d0411), Ground: hex(0x29203c), Chequer: hex(0x211932),
		Mark: hex(0x4c3e6a), Gleam: hex(0x5c5080), Accent: hex(0x2f7480),
		Soil: hex(0x7c6438), Shadow: nightShadow, Arrow: hex(0xe0c070), Wall: hex(0xc9a04c), Dusk: nightDusk.Alpha(0.4),
	},
	ground: marble, surround: damask, edge: frieze,
	build: buildPalace,
}

const goldDark, gold, goldLight, enamel = 0x6b4210, 0xe0aa38, 0xffe9a0, 0x0e6276

var (
	parapet = &motif{draw: drawParapet, fringe: 0.35}
	jewel   = &motif{draw: func(p pen, _ form) { p.at(0, -0.07, 0.27).featherEye() }}
	stud    = &motif{draw: drawStud}
	dome    = &motif{draw: drawDome}
)

func marble(p pen) {
	p.sketch.Shade(func(x, y float64) canvas.Color {
		// Each tile is cut from a different part of the block.
		tile := int(x) + patchCells*int(y)
		across, down := x-math.Floor(x)-0.5, y-math.Floor(y)-0.5
		along := across*float64(tile%2*2-1) + down*(0.4+chance(tile, 1))
		vein := math.Abs(math.Sin(2.2*along + 0.35*math.Sin(7*down+float64(tile)) + 0.14*math.Sin(15*across) + 6*chance(tile, 2)))
		c := p.Mark.Alpha(0.14*canvas.Clamp(1-vein*9) + 0.07*canvas.Clamp(1-vein*1.6)).Over(p.chequer(x, y))
		return p.Mark.Alpha(0.4 * p.sketch.Coverage(0.485-max(math.Abs(across), math.Abs(down)))).Over(c)
	})
	// The inlay lies where tiles meet, where no food ever does.
	for i := range 16 {
		inlay := p.at(float64(i%4*2+1), float64(i/4*2+1), 0.3)
		if (i+i/4)%2 == 1 {
			inlay.fill(diamond(0.38), p.Mark.Alpha(0.7))
			continue
		}
		inlay.fill(petal(0.95, 0.3).Moved(0.2, 0).Rosette(4), p.Accent.Alpha(0.6))
		inlay.fill(diamond(0.17).Moved(0.55, 0).Rosette(4).Turned(math.Pi/4), p.Mark.Alpha(0.7))
	}
}

// buildPalace sets a dome on four cells in a square, and jewels and studs by turns on the rest.
func buildPalace(p *Plan) {
	p.join(parapet, p.walled)
	p.packSquares(func(at entities.Point, size image.Point) *motif {
		switch straight := p.joins(at) == toward(-1, 0)|toward(1, 0) || p.joins(at) == toward(0, -1)|toward(0, 1); {
		case size == fourCells:
			return dome
		case straight && (at.X+at.Y)%2 == 1:
			return stud
		default:
			return jewel
		}
	})
}

// drawParapet is a wall seen from a little in front. Even alone it is square, or it might pass for a power-up.
func drawParapet(p pen, f form) {
	outline := f.joins.outline(0.2)
	top := outline.And(outline.Moved(0, -0.15))
	p.blur(outline.Moved(0.08, 0.14), p.Shadow, 0.18)
	p.fill(outline.Grow(0.025), p.paint(0x3c2208))
	p.fill(outline.Grow(-0.015), p.paint(0xa8701e))
	for i := range 6 {
		p.fill(canvas.Box((float64(i)-2.5)/6, 0.42, 0.025, 0.3, 0).And(outline.Grow(-0.04)), p.paint(goldDark))
	}
	p.fill(top.Grow(-0.015), p.paint(goldLight))
	p.fill(top.Grow(-0.015).And(top.Moved(0.04, 0.055)), p.paint(gold))
	p.fill(top.Grow(-0.11), p.paint(0x07323f))
	p.fill(top.Grow(-0.125).And(top.Grow(-0.125).Moved(0.02, 0.04)), p.paint(enamel))
}

// featherEye is the eye of a peacock's feather, one unit high above its middle.
func (p pen) featherEye() {
	drop := canvas.Circle(0, 0.15, 0.74).Blend(diamond(0.55).Moved(0, -0.48), 0.25)
	p.fill(drop, p.paint(gold))
	p.fill(drop.Grow(-0.15), p.paint(0x2fbf8a))
	p.fill(canvas.Circle(0, 0.22, 0.44), p.paint(0x6fe4f0))
	p.fill(canvas.Circle(0, 0.27, 0.29), p.paint(0x18288c))
}

func drawStud(p pen, _ form) {
	p = p.at(0, -0.06, 0.2)
	p.fill(petal(1, 0.5).Rosette(4), p.paint(gold))
	p.fill(canvas.Circle(0, 0, 0.24), p.paint(goldLight))
}

// drawDome is a gilded boss within a wheel of feathers.
func drawDome(p pen, _ form) {
	p = p.at(0, -0.06, 0.76)
	p.fill(petal(0.9, 0.14).Rosette(8).Turned(math.Pi/8), p.paint(gold))
	p.fill(petal(1.02, 0.44).Rosette(8), p.paint(0x1f9c7c))
	for i, rgb := range [...]uint32{gold, 0x6fe4f0, 0x18288c} {
		p.fill(canvas.Circle(0.68-0.015*float64(i), 0, 0.19-0.052*float64(i)).Rosette(8), p.paint(rgb))
	}
	p.fill(canvas.Circle(0.02, 0.03, 0.4), p.paint(goldDark))
	p.fill(canvas.Circle(0, 0, 0.36), p.paint(gold))
	p.blur(canvas.Circle(-0.1, -0.12, 0.14), p.paint(goldLight), 0.2)
}

// damask is rows of feathers that overlap like scales.
func damask(p pen) {
	thread := p.Surround.Mix(p.Soil, 0.3)
	p.sketch.Shade(func(x, y float64) canvas.Color {
		// A point belongs to the lower of the two rows that may cover it.
		row := math.Ceil(y)
		across, down := math.Remainder(x+row, 2), y-row
		if canvas.Length(across, down) > 1 {
			across, down = math.Remainder(x+row+1, 2), down+1
		}
		rim := min(math.Abs(canvas.Length(math.Remainder(x+row, 2), y-row)-1), math.Abs(canvas.Length(across, down)-1))
		eye := canvas.Length(across, down+0.45)
		c := p.Surround.Mix(canvas.Black, 0.16*canvas.Clamp(down+0.6))
		c = c.Mix(thread, p.sketch.Coverage(min(rim, math.Abs(eye-0.26))-0.018))
		return c.Mix(p.Accent, 0.3*p.sketch.Coverage(eye-0.14))
	})
}

// frieze is gilt and enamel, and looks the same along either side of the board.
func frieze(p pen) {
	p.wash(p.paint(goldDark))
	for _, x := range [...]float64{1, 3} {
		panel := p.at(x, 1, 1)
		panel.fill(canvas.Box(0, 0, 0.96, 0.96, 0.1), p.paint(goldLight))
		panel.fill(canvas.Box(0.05, 0.06, 0.91, 0.9, 0.1), p.paint(gold))
		panel.fill(diamond(0.78), p.paint(enamel))
		panel.fill(diamond(0.3), p.paint(0x6fe4f0))
	}
}
