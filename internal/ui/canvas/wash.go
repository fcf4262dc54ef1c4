package canvas

import "image"

// Ramp is a colour for each level of a wash.
type Ramp struct{ colors [256]Pixel }

// NewRamp returns the colours that shade gives for the levels from 0 to 1.
func NewRamp(shade func(level float64) Color) *Ramp {
	r := &Ramp{}
	for level := range r.colors {
		r.colors[level] = shade(float64(level) / 255).pixel()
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
func (c *Canvas) Wash(corner image.Point, side int, ramp *Ramp, levels Levels) {
	c.add(mark{area: image.Rect(0, 0, side, side).Add(corner), corner: corner, wash: wash{ramp, levels, int32(side)}})
}

// paintRow paints the pixels that start at a point within the square.
func (w *wash) paintRow(row []Pixel, start image.Point, opacity uint32) {
	const fractionBits = 16
	side := int(w.side)
	down := func(top, bottom uint8) int {
		return (int(top)*(side-start.Y) + int(bottom)*start.Y) << fractionBits / side
	}
	left, right := down(w.levels[0], w.levels[2]), down(w.levels[1], w.levels[3])
	step := (right - left) / side
	level, colors := left+step*start.X, &w.ramp.colors
	for x, under := range row {
		top := colors[uint8(level>>fractionBits)]
		if opacity < 256 {
			top = scale(top, opacity)
		}
		row[x] = over(top, under)
		level += step
	}
}
