package window

import (
	"image"
	"math"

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
	}
	return steps(min(cells, taperCells+0.5), parts/4)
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

// onBody places a point relative to the body's spine.
type onBody struct {
	along, across float64 // towards the head from the cell's centre, and to the side
	aside         float64 // like across, but negative on the right
	radius        float64 // the body's, there
	outside       float64 // the distance to the skin, negative within
}

func (p piece) radius(along float64) float64 {
	thinning := 1 - canvas.Clamp((float64(p.tailRoom)/stepsPerCell+along)/taperCells)
	if p.blunt {
		thinning = 0
	}
	radius := bodyRadius - (bodyRadius-tipRadius)*thinning*thinning*thinning
	if p.lumpSize > 0 {
		off := canvas.Clamp(math.Abs(along-float64(p.lumpAt)) / lumpReach)
		radius += lumpHeight * float64(p.lumpSize) / lumpSizes * radius / bodyRadius * (1 - off*off*(3-2*off))
	}
	return radius
}

// against places a point against the stretch of spine between two places along it.
func (p piece) against(along, across, from, to float64) onBody {
	nearest := along // min and max are slow for floats, and this runs for every pixel
	if nearest < from {
		nearest = from
	}
	if nearest > to {
		nearest = to
	}
	radius := p.radius(nearest)
	at := onBody{along, math.Abs(across), across, radius, canvas.Length(across, along-nearest) - radius}
	if p.form == bead {
		at.outside = beaded(at)
	}
	return at
}

func (p piece) locate(x, y float64) onBody {
	front, back := p.toHead.Offset(), p.toTail.Offset()
	ahead, aside := x*float64(front.X)+y*float64(front.Y), x*float64(front.Y)-y*float64(front.X)
	// A body that reaches the cell's edge runs on past it, or its end would be rounded off.
	head, tail := float64(p.headRoom)/stepsPerCell, float64(p.tailRoom)/stepsPerCell
	if head >= 0.5 {
		head = 1
	}
	if p.toTail == p.toHead.Opposite() {
		return p.against(ahead, aside, -tail, head)
	}
	if p.toTail == p.toHead { // a cannibal has doubled back
		return p.against(ahead, aside, 0, max(head, tail))
	}
	behind, across := x*float64(back.X)+y*float64(back.Y), y*float64(back.X)-x*float64(back.Y)

	// A bend tightens as the head or the tail nears it, so both pass through the cell's centre.
	bend := float64(max(0, min(stepsPerCell/2, p.headRoom, p.tailRoom))) / stepsPerCell
	if dx, dy := bend-ahead, bend-behind; dx > 0 && dy > 0 {
		along := bend * (1 - math.Atan2(dx, dy)*4/math.Pi)
		outwards := float64(back.Y*front.X - back.X*front.Y)
		at := p.against(along, outwards*(canvas.Length(dx, dy)-bend), along, along)
		if !p.marking.bends() && math.Abs(along) < clearOfMarks {
			// The marking in the bend is turned to the diagonal rather than bent out of shape.
			at.along, at.across = max(-clearOfMarks, min((dy-dx)/math.Sqrt2, clearOfMarks)), math.Abs((dx+dy)/math.Sqrt2-bend)
		}
		return at
	}
	toHead, toTail := p.against(ahead, aside, bend, head), p.against(-behind, across, -tail, -bend)
	if toTail.outside < toHead.outside {
		return toTail
	}
	return toHead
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
	skin, centre := t.skins[p.marking], float64(cell)/2
	s := canvas.NewSketchIn(p.bounds(cell), centre, centre, float64(cell))
	if p.coat == ghostly {
		p.drawGhostly(s, t)
		return s.Stamp()
	}
	if p.form == hole {
		s.Shade(func(x, y float64) canvas.Color { return p.thread(s, skin, x, y) })
		return s.Stamp()
	}
	s.ShadeSmooth(p.thinnest(), func(x, y float64) canvas.Color {
		at := p.locate(x, y)
		if at.outside > shadowY+shadowBlur {
			return canvas.Color{}
		}
		lit := p.locate(x-shadowX, y-shadowY).outside
		shadow := t.shadow.Alpha(canvas.Clamp(0.5 - lit/shadowBlur))
		color := skin.body.Mix(skin.marks, s.Coverage(p.marking.marked(at)))
		color = rounded(color, skin.outline, at.outside/at.radius, lit-at.outside)
		color = color.Mix(skin.outline, s.Coverage(-at.outside-outlineWidth)).Alpha(s.Coverage(at.outside))
		if p.coat == honeyed {
			color = color.Over(t.puddle(s, at))
		}
		if p.form == bead && color.A < 1 && at.across < at.radius {
			shadow = shadow.Over(p.thread(s, skin, x, y))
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
