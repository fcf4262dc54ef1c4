package window

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// The body's measures, in cells.
const (
	bodyRadius   = 0.385
	tipRadius    = 0.12
	taperCells   = 2.5
	outlineWidth = 0.055
	clearOfMarks = 0.38 // from a cell's centre, between one marking and the next
	lumpReach    = 0.85
	lumpHeight   = 0.5 - bodyRadius // any more would be cut off by the cell's edge
	lumpSizes    = 3

	shadowX, shadowY, shadowBlur = 0.04, 0.11, 0.12
)

// stepsPerCell rounds places along the body, so that the same pieces recur and can be cached.
const stepsPerCell = 16

// steps rounds a length to the nearest 1/parts of a cell, and gives it in steps.
func steps(cells float64, parts int) int8 {
	return int8(round(cells*float64(parts)) * stepsPerCell / parts)
}

// tailSteps is finest at the tip, where a cell has so many parts. Farther up only the thickness changes, and slowly.
func tailSteps(cells float64, parts int) int8 {
	switch {
	case cells < 0.5:
		return steps(cells, parts)
	case cells < 1.5:
		return steps(cells, parts/2)
	case cells < taperCells-0.125:
		return steps(cells, parts/4)
	}
	return steps(taperCells+0.5, 2) // the taper is too slight to see
}

// piece is the part of a snake that lies in one cell.
type piece struct {
	pixels         int // to a cell
	marking        marking
	coat           coat
	form           form
	blunt          bool // it ends in a second head, and so does not taper
	toHead, toTail entities.Direction
	// How far the body runs on from the cell's centre, in steps: negative if it ends short of it.
	headRoom, tailRoom    int8
	darkAhead, darkBehind bool // whether the next piece that way is unlit, so that this one must fade out
	lumpSize              int8 // from 0 to lumpSizes
	lumpAt                int8 // in cells towards the head
}

// bounds gives the piece a margin for its shadow, except where it joins its neighbours.
func (p piece) bounds(cell int) image.Rectangle {
	margin := func(side entities.Direction, cells float64) int {
		if side == p.toHead || side == p.toTail {
			return 0
		}
		return int(cells*float64(cell)) + 1
	}
	return image.Rect(-margin(entities.Left, 0), -margin(entities.Up, 0), cell+margin(entities.Right, 0.1), cell+margin(entities.Down, 0.18))
}

func (p piece) draw(t *palette) *canvas.Stamp {
	cell := p.pixels
	skin, centre := &t.skins[p.marking], float64(cell)/2
	s := canvas.NewSketchIn(p.bounds(cell), centre, centre, float64(cell))
	if p.coat == ghostly {
		p.drawGhostly(s, t)
		return s.Stamp()
	}
	line, band := p.spine(), p.spine()
	band.beaded = false
	if p.form == hole {
		s.Shade(func(x, y float64) canvas.Color { return p.thread(s, skin, band.locate(x, y)) })
		return s.Stamp()
	}
	s.ShadeSmooth(p.thinnest(), func(x, y float64) canvas.Color {
		at := line.locate(x, y)
		if at.outside > shadowY+shadowBlur {
			return canvas.Color{}
		}
		lit := line.locate(x-shadowX, y-shadowY).outside
		shadow, color := t.shadow.Alpha(canvas.Clamp(0.5-lit/shadowBlur)), skin.outline
		if inside := s.Coverage(at.outside + outlineWidth); inside > 0 {
			scales := skin.body.Mix(skin.marks, s.Coverage(p.marking.marked(at)))
			color = color.Mix(rounded(scales, skin.outline, at.outside/at.radius, lit-at.outside), inside)
		}
		color = color.Alpha(s.Coverage(at.outside))
		if p.coat == honeyed {
			color = color.Over(t.puddle(s, at))
		}
		if p.form == bead && color.A < 1 && at.across() < at.radius {
			shadow = shadow.Over(p.thread(s, skin, band.locate(x, y)))
		}
		return color.Over(shadow).Alpha(p.presence(at))
	})
	return s.Stamp()
}

// thinnest returns the width of the finest line in the piece.
func (p piece) thinnest() float64 {
	if p.form == bead || p.coat == honeyed {
		return outlineWidth / 2
	}
	return outlineWidth
}

// rounded shades a colour so that a flat shape looks plump. Depth runs from -1
// at the spine to 0 at the edge; facing is positive on the side towards the light.
func rounded(color, shade canvas.Color, depth, facing float64) canvas.Color {
	slope := canvas.Clamp(1 + depth)
	light := facing / shadowY * slope
	return color.Mix(canvas.White, 0.08+0.2*light).Mix(shade, 0.1*slope*slope-0.3*light)
}
