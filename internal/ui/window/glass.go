package window

import (
	"cmp"
	"image"
	"math"
)

const (
	// An upright screen is laid out as a phone of this size, in points.
	uprightWidth, uprightHeight = 420, 860
	// Below this many CSS pixels to a point, text could not be read. Pages scroll instead.
	leastScale = 0.75
	// A phone's CSS pixels are smaller than a monitor's.
	leastThumbScale = 0.9
	// A thumb needs a target of this many CSS pixels each way.
	thumbSize = 44
)

// Glass is what a painter must know of its screen, besides the size.
type Glass struct {
	Density     float64 // device pixels to a CSS pixel; 0 means 1
	Touchscreen bool    // it is worked by fingers
}

// Room returns the board that would fill a screen of some size, as a backdrop.
func (g Glass) Room(size image.Point) image.Point {
	cell := pixels(backdropCell, g.scaleFor(size))
	return size.Add(image.Pt(cell, cell).Div(2)).Div(cell)
}

// scaleFor returns how many pixels make a point on a screen of some size.
func (g Glass) scaleFor(size image.Point) float64 {
	fit := func(width, height float64) float64 { return min(float64(size.X)/width, float64(size.Y)/height) }
	return max(g.leastScale(), fit(defaultWidth, defaultHeight), fit(uprightWidth, uprightHeight))
}

func (g Glass) leastScale() float64 {
	if g.Touchscreen {
		return leastThumbScale * g.density()
	}
	return leastScale * g.density()
}

// thumb returns the least size of a target, in pixels.
func (g Glass) thumb() int {
	if g.Touchscreen {
		return g.css(thumbSize)
	}
	return 0
}

// css turns CSS pixels into the screen's own.
func (g Glass) css(length float64) int { return int(math.Ceil(length * g.density())) }

func (g Glass) density() float64 { return cmp.Or(g.Density, 1) }
