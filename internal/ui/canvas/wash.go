package canvas

import "image"

// Ramp is a colour for each level of a wash.
type Ramp struct{ tints [256]tint }

// tint is a colour for two pixels side by side, and the 256ths of what lies under it that show through.
type tint struct{ pair, through uint64 }

// NewRamp returns the colours that shade gives for the levels from 0 to 1.
func NewRamp(shade func(level float64) Color) *Ramp {
	r := &Ramp{}
	for level := range r.tints {
		p := uint64(shade(float64(level) / 255).pixel())
		r.tints[level] = tint{p<<32 | p, 256 - p>>24}
	}
	return r
}

// Levels are those at the corners of a wash: top left, top right, bottom left and bottom right.
type Levels [4]uint8

// wash is a square whose level runs evenly between its corners.
type wash struct {
	ramp   *Ramp
	levels Levels
	side   int32
}

// Wash covers a square with a ramp's colours. A grid of them makes a gradient
// of any shape, which can move without being drawn afresh as an image would be.
// Its opacity is the ramp's alone.
func (c *Canvas) Wash(corner image.Point, side int, ramp *Ramp, levels Levels) {
	c.add(mark{area: image.Rect(0, 0, side, side).Add(corner), corner: corner, wash: wash{ramp, levels, int32(side)}})
}

// fractionBits are those of a level within a wash, so that rounding over the widest stays under half a level.
const fractionBits = 22

// paint paints an area of the square, whose top left is at a corner.
func (w *wash) paint(surface Surface, area image.Rectangle, corner image.Point) {
	side, start, l := int(w.side), area.Min.Sub(corner), w.levels
	slope := func(from, to uint8) int { return (int(to) - int(from)) << fractionBits / side }
	across, down := slope(l[0], l[1]), slope(l[0], l[2])
	twist := (slope(l[2], l[3]) - across) / side
	for y := range area.Dy() {
		row, step := surface.row(area, area.Min.Y+y), across+twist*(start.Y+y)
		level := int(l[0])<<fractionBits + 1<<(fractionBits-1) + down*(start.Y+y) + step*start.X
		if start.X%2 == 1 { // the second of a pair
			washEach(row[:1], w.ramp, level-step, 0)
			row, level = row[1:], level+step
		}
		washRow(row, w.ramp, level, 2*step)
	}
}
