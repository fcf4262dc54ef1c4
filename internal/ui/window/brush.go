package window

import (
	"image"
	"time"

	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
)

// brush is what every part of the picture is drawn with.
type brush struct {
	Glass
	Pointers input.Pointers
	// Keycap returns what to call a key on the player's keyboard layout.
	Keycap func(key string, steers bool) string

	canvas    canvas.Canvas
	palette   palette
	stamps    stamps
	rasterize Rasterizer
	scale     float64 // pixels to a point

	now       time.Duration
	busyUntil time.Duration // some animation runs until then
	calm      bool          // reduced motion
}

// px turns points into pixels.
func (b *brush) px(points float64) int { return pixels(points, b.scale) }

// keepDrawing asks for frames for a while, even if the game stands still.
func (b *brush) keepDrawing(duration time.Duration) {
	// One frame more clears the animation away.
	b.busyUntil = max(b.busyUntil, b.now+duration+time.Millisecond)
}

// since returns how much of a duration has passed since a moment, from 0 to 1.
func (b *brush) since(moment, duration time.Duration) float64 {
	return canvas.Clamp(float64(b.now-moment) / float64(duration))
}

// cycle returns how far the present is through something that repeats, from 0 to 1.
func (b *brush) cycle(period time.Duration) float64 { return float64(b.now%period) / float64(period) }

func (b *brush) addTarget(area image.Rectangle, in input.Input) {
	b.Pointers.Targets = append(b.Pointers.Targets, input.Target{Area: area, Input: in})
}
