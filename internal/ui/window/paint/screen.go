package paint

import (
	"cmp"
	"image"
	"math"
)

// The size of the window at which a point is a pixel.
const DefaultWidth, DefaultHeight = 1000, 736

const (
	// An upright screen is laid out as a phone of this size, in points.
	uprightWidth, uprightHeight = 420, 860
	// Below this many CSS pixels to a point, text could not be read. Pages scroll instead.
	leastScale = 0.75
	// A phone's CSS pixels are smaller than a monitor's.
	leastTouchScale = 0.9
	// No text is set smaller to make it fit than so many points, or so many CSS pixels.
	leastPoints, smallestText = 10, 8
	// Larger text is so much larger, but leaves the screen's shorter side at least so many points.
	largeText, leastSide = 1.25, 320
	// A finger needs a target of this many CSS pixels each way.
	touchTargetSize = 44
)

// Screen is what a painter must know of the screen, besides the size.
type Screen struct {
	Density     float64 // device pixels to a CSS pixel; 0 means 1
	Touchscreen bool    // it is worked by fingers
}

// Room returns the board that would fill a screen of some size, as a backdrop.
func (s Screen) Room(size image.Point) image.Point {
	const backdropCell = 36
	cell := Pixels(backdropCell, s.ScaleFor(size))
	return size.Add(image.Pt(cell, cell).Div(2)).Div(cell)
}

// ScaleFor returns how many pixels make a point on a screen of some size.
func (s Screen) ScaleFor(size image.Point) float64 {
	fit := func(width, height float64) float64 { return min(float64(size.X)/width, float64(size.Y)/height) }
	return max(s.LeastScale(), fit(DefaultWidth, DefaultHeight), fit(uprightWidth, uprightHeight))
}

// LargeScaleFor is ScaleFor with larger text.
func (s Screen) LargeScaleFor(size image.Point) float64 {
	usual := s.ScaleFor(size)
	return max(usual, min(usual*largeText, float64(min(size.X, size.Y))/leastSide))
}

// SmallestText returns the size in pixels below which text could not be read.
func (s Screen) SmallestText() int { return s.CSS(smallestText) }

// LeastScale returns the scale of the smallest screens.
func (s Screen) LeastScale() float64 {
	if s.Touchscreen {
		return leastTouchScale * s.density()
	}
	return leastScale * s.density()
}

// LeastTarget returns the least size of a target, in pixels.
func (s Screen) LeastTarget() int {
	if s.Touchscreen {
		return s.CSS(touchTargetSize)
	}
	return 0
}

// CSS turns CSS pixels into the screen's own.
func (s Screen) CSS(length float64) int { return int(math.Ceil(length * s.density())) }

func (s Screen) density() float64 { return cmp.Or(s.Density, 1) }

// Pixels turns points into pixels, at least one.
func Pixels(points, scale float64) int { return max(1, Round(points*scale)) }
