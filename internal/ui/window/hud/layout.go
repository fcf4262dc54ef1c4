// Package hud draws what stands round a board in play: the status bar, hints and the on-screen joystick.
// It shares the screen out between them and the board.
package hud

import (
	"image"

	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	barHeight    = 56
	factsHeight  = 38 // a second line of the bar, on an upright screen
	JoystickRoom = 220
)

// Layout is where everything goes in a window of some size, in pixels.
type Layout struct {
	Scale                       float64         // pixels to a point
	Whole, Bar, Stage, Joystick image.Rectangle // the stage holds the board and its cards
	Pause, Sound                image.Rectangle // empty where they are at the end of the bar
	Board                       frame.Layout
}

// NewLayout lays a view out on a screen of some size.
func NewLayout(screen paint.Screen, size image.Point, v *view.View) Layout {
	whole, scene := image.Rectangle{Max: size}, v.Board.Scene
	l := Layout{Scale: screen.ScaleFor(size), Whole: whole, Stage: whole}
	if v.Status == nil {
		l.Board = frame.Fill(whole, scene)
		return l
	}
	if screen.Touchscreen {
		return l.forTouch(screen, v)
	}
	upright := size.Y > size.X
	l.placeBar(v, upright)
	if v.Preferences.Pad {
		l.placeJoystick(upright)
	}
	l.Board = frame.Fit(l.Stage, v.Board, l.Scale)
	if area := &l.Board.Areas[0]; upright && !l.Board.Scrolls {
		// High up, it leaves room below for a card or a finger.
		*area = area.Sub(image.Pt(0, max(0, area.Min.Y-l.Stage.Min.Y-2*l.Board.Edge)))
	}
	return l
}

// placeBar sets the status bar over the stage.
func (l *Layout) placeBar(v *view.View, twoLines bool) {
	l.Bar = image.Rect(0, 0, l.Whole.Dx(), paint.Pixels(barHeight, l.Scale))
	if hasPlates(v) {
		if lines := plateLines(len(v.Status.Scores), l.Whole.Dx(), l.Scale); lines > 0 {
			l.Bar.Max.Y = paint.Pixels(float64(factsOverPlates+lines*plateHeight+plateMargin), l.Scale)
		}
	} else if twoLines {
		l.Bar.Max.Y += paint.Pixels(factsHeight, l.Scale)
	}
	l.Stage.Min.Y = l.Bar.Max.Y
}

// placeJoystick gives it a strip of its own, so that it covers no cell: at the side, or below on an upright screen.
func (l *Layout) placeJoystick(upright bool) {
	strip, room := l.Stage, paint.Pixels(JoystickRoom, l.Scale)
	if size := l.Whole.Size(); upright {
		room = min(room, size.Y*3/10)
		l.Stage.Max.Y -= room
		strip.Min.Y = l.Stage.Max.Y
	} else {
		room = min(room, size.X*3/10)
		l.Stage.Max.X -= room
		strip.Min.X, strip.Min.Y = l.Stage.Max.X-room/25, max(strip.Min.Y, min(paint.Middle(strip).Y, strip.Max.Y-room))
	}
	l.Joystick = paint.Centred(image.Pt(room, room).Mul(9).Div(10), paint.Middle(strip))
}
