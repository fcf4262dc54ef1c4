// Package hud draws what stands round a board in play: the status bar, hints, the timeline and the on-screen joystick.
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
	factsHeight  = 38  // a second line of the bar, on an upright screen
	narrowestBar = 480 // a screen on its side that is narrower has that line too
	JoystickRoom = 220
)

// Layout is where everything goes in a window of some size, in pixels.
type Layout struct {
	Scale                       float64         // pixels to a point
	Whole, Bar, Stage, Joystick image.Rectangle // the stage holds the board and its cards
	Pause, Sound                image.Rectangle // empty where they are at the end of the bar
	Strip                       image.Rectangle // for what is said while the board must stay in view
	Timeline                    image.Rectangle // empty unless the game is a replay
	Board                       frame.Layout

	usualScale float64 // for the board and the joystick, which larger text leaves as they are
}

// NewLayout lays a view out on a screen of some size. The board's place does not depend on the page, so it never jumps.
func NewLayout(screen paint.Screen, size image.Point, v *view.View) Layout {
	whole := image.Rectangle{Max: size}
	l := Layout{Scale: screen.ScaleFor(size), usualScale: screen.ScaleFor(size), Whole: whole, Stage: whole}
	if v.Preferences.LargeText {
		l.Scale = screen.LargeScaleFor(size)
	}
	switch {
	case v.Status == nil:
		l.Board, l.Strip = frame.Fill(whole, v.Board.Scene), whole
	case v.Timeline != nil:
		l.placeReplayControls(screen)
		unsteered := *v
		unsteered.Preferences.Pad = false
		l = l.forGame(screen, &unsteered)
	default:
		l = l.forGame(screen, v)
		l.placeStrip()
	}
	return l
}

func (l Layout) forGame(screen paint.Screen, v *view.View) Layout {
	if screen.Touchscreen {
		return l.forTouch(screen, v)
	}
	size := l.Whole.Size()
	upright := size.Y > size.X
	l.placeBar(v, upright)
	if v.Preferences.Pad {
		l.placeJoystick(upright)
	}
	l.Board = frame.Fit(l.Stage, v.Board, l.usualScale)
	if area := &l.Board.Areas[0]; upright && !l.Board.Scrolls {
		// High up, it leaves room below for a card or a finger.
		*area = area.Sub(image.Pt(0, max(0, area.Min.Y-l.Stage.Min.Y-2*l.Board.Edge)))
	}
	return l
}

// placeBar sets the status bar over the stage.
func (l *Layout) placeBar(v *view.View, twoLines bool) {
	l.Bar = image.Rect(0, 0, l.Stage.Dx(), paint.Pixels(barHeight, l.Scale))
	if hasPlates(v) {
		if lines := plateLines(len(v.Status.Scores), l.Bar.Dx(), l.Scale); lines > 0 {
			l.Bar.Max.Y = paint.Pixels(float64(factsOverPlates+lines*plateHeight+plateMargin), l.Scale)
		}
	} else if twoLines || l.Bar.Dx() < paint.Pixels(narrowestBar, l.Scale) && l.Bar.Dx() > l.Whole.Dy() {
		l.Bar.Max.Y += paint.Pixels(factsHeight, l.Scale)
	}
	l.Stage.Min.Y = l.Bar.Max.Y
}

// placeJoystick gives it a strip of its own, so that it covers no cell: at the side, or below on an upright screen.
func (l *Layout) placeJoystick(upright bool) {
	strip, room := l.Stage, paint.Pixels(JoystickRoom, l.usualScale)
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

const (
	narrowestPanel, widestPanel = 150, 200 // the status bar, where it stands beside the board
	// The joystick's room is measured in CSS pixels, since a finger is the same on any screen. The least leaves it three fingers across.
	leastJoystick, mostJoystick = 148, 210
	joystickReach               = 215 // from the screen's side to the joystick's middle, at most
)

// forTouch lays a round out for a touch screen, where the controls take what the board leaves, and no more than they must.
func (l Layout) forTouch(screen paint.Screen, v *view.View) Layout {
	if size := l.Whole.Size(); size.Y > size.X {
		return l.upright(screen, v)
	}
	over, beside := l.underBar(screen, v), l.besidePanel(screen, v)
	if roomier(beside.Board, over.Board) {
		return beside
	}
	return over
}

func roomier(b, than frame.Layout) bool { return !b.Scrolls && (than.Scrolls || b.Cell > than.Cell) }

// upright has the joystick under the board. The buttons then stand on either side of it, and one snake's bar needs no second line.
func (l Layout) upright(screen paint.Screen, v *view.View) Layout {
	l.placeBar(v, !v.Preferences.Pad || len(v.Status.Scores) > 1)
	if v.Preferences.Pad {
		strip, side := l.Stage, paint.Pixels(roundButtonRoom, l.usualScale)
		spare := l.spare(v).Y
		if left := spare - paint.Pixels(stripHeight, l.Scale); left >= screen.CSS(leastJoystick) {
			spare = left
		}
		l.Stage.Max.Y -= joystickRoom(screen, min(spare, strip.Dx()-2*side))
		strip.Min.Y = l.Stage.Max.Y
		centre := image.Pt(max(paint.Middle(strip).X, strip.Max.X-screen.CSS(joystickReach)), paint.Middle(strip).Y)
		l.Joystick = paint.Centred(image.Pt(strip.Dy(), strip.Dy()).Mul(9).Div(10), centre)
		l.Sound = image.Rect(strip.Min.X, l.Joystick.Min.Y, strip.Min.X+side, l.Joystick.Min.Y+side)
		l.Pause = l.Sound.Add(image.Pt(strip.Dx()-side, 0))
	}
	l.Board = frame.Fit(l.Stage, v.Board, l.usualScale)
	return l
}

// underBar is for a screen on its side that has no width to spare.
func (l Layout) underBar(screen paint.Screen, v *view.View) Layout {
	l.placeBar(v, false)
	if v.Preferences.Pad {
		l.joystickBeside(joystickRoom(screen, l.spare(v).X))
	}
	l.Board = frame.Fit(l.Stage, v.Board, l.usualScale)
	return l
}

// besidePanel gives the board the screen's whole height. The buttons lie under the left finger, and the joystick under the right.
func (l Layout) besidePanel(screen paint.Screen, v *view.View) Layout {
	spare := l.spare(v).X
	if v.Preferences.Pad {
		strip := joystickRoom(screen, spare/2)
		l.joystickBeside(strip)
		spare -= strip
	}
	l.Stage.Min.X = min(max(spare, paint.Pixels(narrowestPanel, l.Scale)), paint.Pixels(widestPanel, l.Scale))
	l.Bar = image.Rect(0, 0, l.Stage.Min.X, l.Stage.Max.Y)
	side := paint.Pixels(roundButtonRoom, l.usualScale)
	l.Pause = image.Rect(paint.Middle(l.Bar).X-side, l.Bar.Max.Y-side, paint.Middle(l.Bar).X, l.Bar.Max.Y)
	l.Sound = l.Pause.Add(image.Pt(side, 0))
	l.Board = frame.Fit(l.Stage, v.Board, l.usualScale)
	return l
}

// joystickBeside takes a strip from the stage's right, and sets the joystick low in it.
func (l *Layout) joystickBeside(width int) {
	l.Stage.Max.X -= width
	rise := min(l.Stage.Dy()/2, width*2/3)
	l.Joystick = paint.Centred(image.Pt(width, width).Mul(9).Div(10), image.Pt(l.Stage.Max.X+width/2, l.Stage.Max.Y-rise))
}

// spare returns what the board would leave of the stage.
func (l Layout) spare(v *view.View) image.Point {
	l.Board = frame.Fit(l.Stage, v.Board, l.usualScale)
	return l.Spare()
}

// joystickRoom returns how much to give the joystick, if so much is spare.
func joystickRoom(screen paint.Screen, spare int) int {
	return min(max(spare, screen.CSS(leastJoystick)), screen.CSS(mostJoystick))
}

// hasPanel reports whether the status bar stands beside the board.
func (l Layout) hasPanel() bool { return l.Stage.Min.X > 0 }
