package snakes

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// The body's measures, in cells.
const (
	bodyRadius   = 0.385
	tipRadius    = 0.12
	taperCells   = 1.75
	outlineWidth = 0.055
	untapered    = taperCells + 0.375 // this far from the tip, any taper is too slight to see
	clearOfMarks = 0.38               // from a cell's centre, between one marking and the next
	lumpHeight   = 0.5 - bodyRadius   // any more would be cut off by the cell's edge
	lumpSizes    = 2

	shadowX, shadowY, shadowBlur = 0.04, 0.11, 0.12
)

// StepsPerCell rounds places along the body, so that the same pieces recur and can be cached.
const StepsPerCell = 16

// steps rounds a length to the nearest 1/parts of a cell, and gives it in steps.
func steps(cells float64, parts int) int8 {
	return int8(paint.Round(cells*float64(parts)) * StepsPerCell / parts)
}

// Between returns the piece that lies so many cells from each end of its body.
func (p Piece) Between(toHead, toTip float64, crowded bool) Piece {
	if p.HeadRoom = steps(min(toHead, 0.5), 4); p.Coat == Ghostly {
		p.HeadRoom = steps(min(toHead, 1), 8)
	}
	// A smooth tip takes twice the pieces, and would not be noticed in a crowd or round a bend.
	smooth := toTip < 0.5 && !crowded && p.ToTail == p.ToHead.Opposite()
	switch p.TailRoom = steps(min(toTip, untapered), StepsPerCell); {
	case p.Blunt:
		p.TailRoom = steps(min(toTip, 1), 4)
	case !smooth:
		p.TailRoom = taperSteps(p.TailRoom)
	}
	return p
}

// Swollen returns the piece with a meal in it, which dwindles as the tail nears. It shows
// only clear of the head and the taper, or each of their many pieces would need a swollen copy.
func (p Piece) Swollen(toHead, toTip float64) Piece {
	if toHead >= 0.5 && p.Form == whole && !p.Blunt && p.Coat != Ghostly {
		p.lump = int8(math.Ceil(lumpSizes * canvas.Clamp(toTip-untapered)))
	}
	return p
}

// taperSteps moves the taper two steps at a time. Every piece goes by it, or the outline would break where two join.
func taperSteps(tailRoom int8) int8 { return tailRoom &^ 1 }

// Piece is the part of a snake that lies in one cell.
type Piece struct {
	Pixels         int // to a cell
	Look           look.Look
	Coat           Coat
	Form           Form
	Blunt          bool // it ends in a second head, and so does not taper
	ToHead, ToTail entities.Direction
	// How far the body runs on from the cell's centre, in steps: negative if it ends short of it.
	HeadRoom, TailRoom    int8
	DarkAhead, DarkBehind bool // whether the next piece that way is unlit, so that this one must fade out
	lump                  int8 // from 0 to lumpSizes
}

// bounds gives the piece a margin for its shadow, except where it joins its neighbours.
func (p Piece) bounds(cell int) image.Rectangle {
	margin := func(side entities.Direction, cells float64) int {
		if side == p.ToHead || side == p.ToTail {
			return 0
		}
		return int(cells*float64(cell)) + 1
	}
	return image.Rect(-margin(entities.Left, 0), -margin(entities.Up, 0), cell+margin(entities.Right, 0.1), cell+margin(entities.Down, 0.18))
}

func (p Piece) draw(t *paint.Palette) *canvas.Image {
	cell := p.Pixels
	hide, centre := newHide(t, p.Look), float64(cell)/2
	s := canvas.NewSketchIn(p.bounds(cell), centre, centre, float64(cell))
	if p.Coat == Ghostly {
		p.drawGhostly(s, t)
		return s.Image()
	}
	line, band := p.spine(), p.spine()
	band.beaded, band.flat = false, false // its dots follow a bend
	if p.Form == Hole {
		s.ShadeSmooth(outlineWidth, func(x, y float64) canvas.Color { return thread(s, hide, band.locate(x, y)) })
		return s.Image()
	}
	s.ShadeSmooth(p.thinnest(), func(x, y float64) canvas.Color {
		at := line.locate(x, y)
		if at.outside > shadowY+shadowBlur {
			return canvas.Color{}
		}
		lit := line.locate(x-shadowX, y-shadowY).outside
		color := hide.at(s, at, lit)
		if color.A == 1 {
			return color
		}
		shadow := t.Shadow.Alpha(canvas.Clamp(0.5 - lit*(1/shadowBlur)))
		if p.Coat == Honeyed {
			color = color.Over(puddle(t, s, at))
		}
		if p.Form == Bead && at.across() < at.radius {
			shadow = shadow.Over(thread(s, hide, band.locate(x, y)))
		}
		return color.Over(shadow)
	})
	return s.Image()
}

// thinnest returns the width of the finest line in the piece.
func (p Piece) thinnest() float64 {
	if p.Coat == Honeyed {
		return outlineWidth / 2
	}
	return outlineWidth
}

// fade fades a piece's picture out towards an unlit neighbour, or the body would seem to be cut off there.
func (p Piece) fade(lit *canvas.Image) *canvas.Image {
	const perCell = 1 / 0.8
	half, front, back := float64(p.Pixels)/2, paint.PointOf(p.ToHead.Offset()), paint.PointOf(p.ToTail.Offset())
	return lit.Faded(func(at image.Point) float64 {
		x, y := float64(at.X)+0.5-half, float64(at.Y)+0.5-half
		toFront, toBack := half-x*front.X-y*front.Y, half-x*back.X-y*back.Y
		fromFront, presence := toFront/(toFront+toBack), 1.0
		if p.DarkAhead {
			presence *= paint.Smooth(fromFront * perCell)
		}
		if p.DarkBehind {
			presence *= paint.Smooth((1 - fromFront) * perCell)
		}
		return presence
	})
}

// Form is how much of its cell a piece of body fills.
type Form uint8

const (
	whole Form = iota
	Bead       // between two holes
	Hole
)

// beaded returns the distance to a body whose ends are rounded off within its cell.
func beaded(at onBody) float64 {
	corner := 0.72 * at.radius
	along, across := math.Abs(at.along)-0.5+corner, at.across()-at.radius+corner
	end := canvas.Greater(along, across)
	if along > 0 && across > 0 {
		end = canvas.Length(along, across)
	}
	return canvas.Greater(at.outside, end-corner)
}

// thread is what the beads are strung on: a sheer band, through which the ground shows, with a row of dots.
func thread(s *canvas.Sketch, h *hide, at onBody) canvas.Color {
	if s.Coverage(at.outside) == 0 {
		return canvas.Color{}
	}
	band := h.body.Mix(h.bold, 0.3).Alpha(0.3 * s.Coverage(at.outside+0.25*at.radius))
	dot := canvas.Greater(canvas.Length(at.along-math.Floor(3*at.along+0.5)/3, at.aside)-0.105, at.outside)
	return h.bold.Alpha(s.Coverage(dot)).Over(band)
}
