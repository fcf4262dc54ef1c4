package hud

import (
	"image"

	"snakegame/internal/ui/window/paint"
)

const (
	stripHeight, tallStrip = 56, 88 // the latter has a line of words over a line of buttons
	stripColumn            = 124    // the width of one that stands beside the board
	wideEnough             = 740    // for a replay's title and buttons to share a line
	timelineHeight         = 34
)

// placeStrip takes room that the board leaves under it, or else the status bar's place. The board keeps its size.
func (l *Layout) placeStrip() {
	board := l.Board.Bounds()
	height := min(l.Stage.Dy()-board.Dy(), paint.Pixels(tallStrip, l.Scale))
	if height < paint.Pixels(stripHeight, l.Scale) {
		if l.Strip = l.Bar; l.hasPanel() {
			l.Strip.Max.Y = l.Pause.Min.Y
		}
		return
	}
	top := min(board.Max.Y, l.Stage.Max.Y-height)
	l.Board.Move(image.Pt(0, top-board.Max.Y))
	l.Strip = image.Rect(l.Stage.Min.X, top, l.Stage.Max.X, top+height)
}

// placeReplayControls takes the foot of the screen for the timeline and the buttons. A phone on its side has the buttons at the right.
func (l *Layout) placeReplayControls(screen paint.Screen) {
	takeFoot := func(height int) (foot image.Rectangle) {
		foot = l.Stage
		l.Stage.Max.Y -= height
		foot.Min.Y = l.Stage.Max.Y
		return foot
	}
	switch {
	case screen.Touchscreen && l.Whole.Dx() > l.Whole.Dy():
		l.Strip = l.Stage
		l.Stage.Max.X -= paint.Pixels(stripColumn, l.Scale)
		l.Strip.Min.X = l.Stage.Max.X
	case l.Whole.Dx() < paint.Pixels(wideEnough, l.Scale):
		l.Strip = takeFoot(paint.Pixels(tallStrip, l.Scale))
	default:
		l.Strip = takeFoot(paint.Pixels(stripHeight, l.Scale))
	}
	l.Timeline = takeFoot(max(paint.Pixels(timelineHeight, l.Scale), screen.LeastTarget()))
}

// Spare returns what the board leaves of the stage. One that scrolls leaves nothing.
func (l Layout) Spare() image.Point {
	if l.Board.Scrolls {
		return image.Point{}
	}
	return l.Stage.Size().Sub(l.Board.Bounds().Size())
}
