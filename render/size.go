package render

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

const (
	leastWidth, leastHeight = 400, 300
	// The shares of the desktop that a new window takes: at least what it takes at
	// 1920x1080, since X11 leaves scaling to the program, and at most what leaves room for its frame.
	leastShare, mostShare = 0.68, 0.94
)

// desktopSize returns the room for windows, or zero if it is unknown.
func desktopSize() image.Point {
	bounds, err := sdl.GetDisplayUsableBounds(0)
	if err != nil {
		return image.Point{}
	}
	return image.Pt(int(bounds.W), int(bounds.H))
}

// startingSize is the size that the player left the window at, or else the
// default in step with the desktop. Either is made to fit.
func startingSize(prefs view.Preferences, desktop image.Point) image.Point {
	size := window.DefaultSize(prefs.Pad)
	if desktop.X <= 0 || desktop.Y <= 0 {
		return size
	}
	if left := prefs.Window; left.X >= leastWidth && left.Y >= leastHeight {
		return image.Pt(min(left.X, desktop.X), min(left.Y, desktop.Y))
	}
	fit := min(float64(desktop.X)/float64(size.X), float64(desktop.Y)/float64(size.Y))
	scale := min(max(1, leastShare*fit), mostShare*fit)
	return image.Pt(int(float64(size.X)*scale), int(float64(size.Y)*scale))
}
