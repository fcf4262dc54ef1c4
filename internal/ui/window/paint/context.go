// Package paint is what every part of the window's picture is drawn with: the canvas,
// the palette, shapes and text, and the caches that keep them from frame to frame.
package paint

import (
	"image"
	"slices"
	"time"

	"snakegame/images"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
)

// Context is the state of drawing. A length that is an int is in pixels, and any other in points, which are pixels at the default size.
type Context struct {
	Screen
	Pointers input.Pointers
	Typeset  Typesetter
	OnWrite  func(Written) // if set, is told of each line of text
	OnBox    func(Box)     // and this of what text may lie on
	// WordsOnly draws no board, no text and few pictures, but tells OnWrite where the text would go. It is for checking layouts quickly.
	WordsOnly bool

	Canvas        canvas.Canvas
	Palette       Palette
	Scale         float64 // pixels to a point
	Now           time.Duration
	ReducedMotion bool

	busyUntil time.Duration // some animation runs until then
	language  string
	rasterize Rasterizer
	caches
}

// Rasterizer draws a sprite as a square of so many pixels.
type Rasterizer func(sprite images.Sprite, pixels int) (*image.NRGBA, error)

// NewContext returns one whose sprites come from rasterize. It needs a Reset before it draws.
func NewContext(rasterize Rasterizer) *Context {
	return &Context{rasterize: rasterize, Typeset: Boxes}
}

// Px turns points into pixels.
func (dc *Context) Px(points float64) int { return Pixels(points, dc.Scale) }

// KeepDrawing asks for frames for a while, even if the game stands still.
func (dc *Context) KeepDrawing(duration time.Duration) {
	// One frame more clears the animation away.
	dc.busyUntil = max(dc.busyUntil, dc.Now+duration+time.Millisecond)
}

// Animating reports whether more frames have been asked for.
func (dc *Context) Animating() bool { return dc.Now < dc.busyUntil }

// Since returns how much of a duration has passed since a moment, from 0 to 1.
func (dc *Context) Since(moment, duration time.Duration) float64 {
	return canvas.Clamp(float64(dc.Now-moment) / float64(duration))
}

// Cycle returns how far the present is through something that repeats, from 0 to 1.
func (dc *Context) Cycle(period time.Duration) float64 {
	return float64(dc.Now%period) / float64(period)
}

// Cover makes way for a card or the like: what lies under it can no longer be pressed.
func (dc *Context) Cover(area image.Rectangle) {
	dc.Pointers.Targets = slices.DeleteFunc(dc.Pointers.Targets, func(t input.Target) bool { return t.Area.Overlaps(area) })
	dc.Overlay(area)
}

// Overlay says that what follows is meant to hide what has been drawn in an area.
func (dc *Context) Overlay(area image.Rectangle) {
	if dc.OnBox != nil {
		dc.OnBox(Box{Area: area, Overlay: true})
	}
}

func (dc *Context) AddTarget(area image.Rectangle, in input.Input) {
	dc.Pointers.Targets = append(dc.Pointers.Targets, input.Target{Area: area, Input: in})
}
