package window

import (
	"image"

	"snakegame/internal/ui/window/hud"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// DefaultSize returns the size of window that suits the standard board.
func DefaultSize(joystick bool) image.Point {
	if joystick {
		return image.Pt(paint.DefaultWidth+hud.JoystickRoom, paint.DefaultHeight)
	}
	return image.Pt(paint.DefaultWidth, paint.DefaultHeight)
}

// SizeFor returns the size of window that a game's board fills. It is the usual one made wider or taller,
// as far as the largest, and then trimmed. A replay gets the size that its round had.
func SizeFor(v *view.View, usual, largest image.Point) image.Point {
	// Trimming changes the scale, and with it the bar, so it takes a few goes.
	const trims = 4
	round := *v
	round.Timeline = nil
	spare := func(size image.Point) image.Point { return hud.NewLayout(paint.Screen{}, size, &round).Spare() }
	size := usual
	switch left := spare(usual); {
	case left.Y > left.X:
		size.X = largest.X
	case left.X > left.Y:
		size.Y = largest.Y
	}
	for range trims {
		size = size.Sub(spare(size))
	}
	// The menus need some room, however thin the board is.
	return image.Pt(max(size.X, usual.X*3/5), max(size.Y, usual.Y*3/5))
}
