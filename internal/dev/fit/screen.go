// Package fit shows views to the window's painter, and finds the text that does not fit.
package fit

import (
	"image"
	"slices"
	"time"

	"snakegame/internal/dev/tour"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// Screen is a window or a phone, with its painter.
type Screen struct {
	*window.Painter
	Size      image.Point
	LargeText bool

	now   time.Duration
	lines []line // of the last frame, if it was checked
	boxes []ground
}

// NewScreen returns one of some size, whose sprites come from rasterize.
func NewScreen(size image.Point, touch bool, rasterize paint.Rasterizer) *Screen {
	s := &Screen{Painter: windowtest.NewPainter(rasterize), Size: size}
	s.Touchscreen = touch
	return s
}

// Options returns those of a tour on this screen. A phone plays in its browser.
func (s *Screen) Options() tour.Options {
	return tour.Options{Windowed: true, Touch: s.Touchscreen, Browser: s.Touchscreen, Room: s.Room(s.Size)}
}

// Show composes a view as it comes to rest, and calls composed. A list that scrolls is then composed all the way down,
// in steps of a share of the screen's height.
func (s *Screen) Show(v *view.View, step float64, composed func()) {
	still := *v
	still.Preferences.ReducedMotion, still.Preferences.LargeText = true, s.LargeText
	compose := func() {
		s.now += time.Minute
		still.Now, s.lines, s.boxes = s.now, s.lines[:0], s.boxes[:0]
		s.Compose(s.Size, &still)
	}
	compose()
	composed()
	if s.Pointers.Scroll == nil {
		return
	}
	for distance := -1 << 20; ; distance = int(step * float64(s.Size.Y)) {
		was := slices.Clone(s.Pointers.Targets)
		s.Pointers.Scroll(distance)
		if compose(); !slices.Equal(was, s.Pointers.Targets) {
			composed()
		} else if distance > 0 {
			return
		}
	}
}
