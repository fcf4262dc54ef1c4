package render

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/paint"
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
	if left := prefs.Window; sizedByPlayer(prefs) {
		return image.Pt(min(left.X, desktop.X), min(left.Y, desktop.Y))
	}
	fit := min(float64(desktop.X)/float64(size.X), float64(desktop.Y)/float64(size.Y))
	scale := min(max(1, leastShare*fit), mostShare*fit)
	return image.Pt(int(float64(size.X)*scale), int(float64(size.Y)*scale))
}

func sizedByPlayer(prefs view.Preferences) bool {
	return prefs.Window.X >= leastWidth && prefs.Window.Y >= leastHeight
}

// sizing is who has sized the window, and for what.
type sizing struct {
	asked      image.Point // the size that the game last gave it
	generation int         // of the last board that it was sized for
	byPlayer   bool
}

func (w *frontEnd) fillsScreen() bool {
	return w.prefs.Fullscreen || w.sdl.GetFlags()&(sdl.WINDOW_FULLSCREEN|sdl.WINDOW_MAXIMIZED) != 0
}

// noteResize reports whether the player has sized the window, which is then theirs for good.
func (w *frontEnd) noteResize(size image.Point) bool {
	width, height := w.sdl.GetSize()
	if stale := size != image.Pt(int(width), int(height)); stale || w.fillsScreen() || size == w.sizing.asked && !w.sizing.byPlayer {
		return false
	}
	w.sizing.byPlayer = true
	return true
}

// followBoard gives the window the shape of a game that has just come up. The menus keep whatever shape they find.
func (w *frontEnd) followBoard(v *view.View) {
	if v.Status == nil || v.Board.Generation == w.sizing.generation {
		return
	}
	w.sizing.generation = v.Board.Generation
	display, _ := w.sdl.GetDisplayIndex() // its bounds then fail too
	bounds, err := sdl.GetDisplayUsableBounds(display)
	if err != nil || w.sizing.byPlayer || w.fillsScreen() {
		return
	}
	desktop := image.Pt(int(bounds.W), int(bounds.H))
	margin := image.Pt(int(float64(desktop.X)*(1-mostShare)/2), int(float64(desktop.Y)*(1-mostShare)/2))
	room := image.Rectangle{margin, desktop.Sub(margin)}.Add(image.Pt(int(bounds.X), int(bounds.Y)))
	size := window.SizeFor(v, startingSize(v.Preferences, desktop), room.Size())
	if size = image.Pt(max(size.X, leastWidth), max(size.Y, leastHeight)); size == w.sizing.asked {
		return
	}
	x, y := w.sdl.GetPosition()
	corner := image.Pt(int(x), int(y)).Add(w.sizing.asked.Sub(size).Div(2))
	corner = paint.NearestIn(corner, image.Rectangle{room.Min, room.Max.Sub(size)})
	w.sizing.asked = size
	w.sdl.SetSize(int32(size.X), int32(size.Y))
	w.sdl.SetPosition(int32(corner.X), int32(corner.Y))
}
