package window

import (
	"image"

	"snakegame/internal/view"
)

const (
	narrowestPanel, widestPanel = 150, 200 // the status bar, where it stands beside the board
	// The joystick's strip is measured in CSS pixels, since a thumb is the same on any screen. The least leaves it three thumbs across.
	leastStrip, mostStrip = 148, 210
	thumbsReach           = 215 // from the screen's side to the joystick's middle, at most
)

// forThumbs lays a round out for a touch screen, where the controls take what the board leaves, and no more than they must.
func (l layout) forThumbs(glass Glass, v *view.View) layout {
	if size := l.whole.Size(); size.Y > size.X {
		return l.upright(glass, v)
	}
	over, beside := l.underBar(glass, v), l.besidePanel(glass, v)
	if beside.board.roomierThan(over.board) {
		return beside
	}
	return over
}

func (b boardLayout) roomierThan(other boardLayout) bool {
	return !b.scrolls && (other.scrolls || b.cell > other.cell)
}

// upright has the joystick under the board. The buttons then stand on either side of it, and one snake's bar needs no second line.
func (l layout) upright(glass Glass, v *view.View) layout {
	l.placeBar(v, !v.Preferences.Pad || len(v.Status.Scores) > 1)
	if v.Preferences.Pad {
		strip, side := l.stage, pixels(roundButtonRoom, l.scale)
		l.stage.Max.Y -= glass.strip(min(l.spare(v).Y, strip.Dx()-2*side))
		strip.Min.Y = l.stage.Max.Y
		centre := image.Pt(max(middle(strip).X, strip.Max.X-glass.css(thumbsReach)), middle(strip).Y)
		l.joystick = centred(image.Pt(strip.Dy(), strip.Dy()).Mul(9).Div(10), centre)
		l.sound = image.Rect(strip.Min.X, l.joystick.Min.Y, strip.Min.X+side, l.joystick.Min.Y+side)
		l.pause = l.sound.Add(image.Pt(strip.Dx()-side, 0))
	}
	l.board = fit(l.stage, v.Board, l.scale)
	return l
}

// underBar is for a screen on its side that has no width to spare.
func (l layout) underBar(glass Glass, v *view.View) layout {
	l.placeBar(v, false)
	if v.Preferences.Pad {
		l.joystickBeside(glass.strip(l.spare(v).X))
	}
	l.board = fit(l.stage, v.Board, l.scale)
	return l
}

// besidePanel gives the board the screen's whole height. The buttons lie under the left thumb, and the joystick under the right.
func (l layout) besidePanel(glass Glass, v *view.View) layout {
	spare := l.spare(v).X
	if v.Preferences.Pad {
		strip := glass.strip(spare / 2)
		l.joystickBeside(strip)
		spare -= strip
	}
	l.stage.Min.X = min(max(spare, pixels(narrowestPanel, l.scale)), pixels(widestPanel, l.scale))
	l.bar = image.Rect(0, 0, l.stage.Min.X, l.whole.Max.Y)
	side := pixels(roundButtonRoom, l.scale)
	l.pause = image.Rect(middle(l.bar).X-side, l.bar.Max.Y-side, middle(l.bar).X, l.bar.Max.Y)
	l.sound = l.pause.Add(image.Pt(side, 0))
	l.board = fit(l.stage, v.Board, l.scale)
	return l
}

// joystickBeside takes a strip from the stage's right, and sets the joystick low in it.
func (l *layout) joystickBeside(width int) {
	l.stage.Max.X -= width
	rise := min(l.stage.Dy()/2, width*2/3)
	l.joystick = centred(image.Pt(width, width).Mul(9).Div(10), image.Pt(l.stage.Max.X+width/2, l.stage.Max.Y-rise))
}

// spare returns what the board would leave of the stage.
func (l layout) spare(v *view.View) image.Point {
	board := fit(l.stage, v.Board, l.scale)
	if board.scrolls {
		return image.Point{}
	}
	return l.stage.Size().Sub(board.areas[0].Inset(-board.edge).Size())
}

// strip returns how much to give the joystick, if so much is spare.
func (g Glass) strip(spare int) int { return min(max(spare, g.css(leastStrip)), g.css(mostStrip)) }

// hasPanel reports whether the status bar stands beside the board.
func (l layout) hasPanel() bool { return l.bar.Dx() < l.whole.Dx() }
