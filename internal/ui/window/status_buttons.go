package window

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

const (
	barButtonWidth  = 44
	roundButtonRoom = 66 // for a button that stands outside the bar's line, with its margin
)

// drawButtons draws the pause and sound buttons, and returns where the room left of them in the bar ends.
func (s statusBar) drawButtons() int {
	pause, sound := view.Picture(paused), view.Sound
	if s.Board.Phase == view.Paused {
		pause = view.Play
	}
	if s.Preferences.Mute {
		sound = muted
	}
	pauseArea, soundArea, right := s.layout.pause, s.layout.sound, s.area.Max.X-s.px(6)
	if pauseArea.Empty() {
		width := max(s.px(barButtonWidth), s.thumb())
		pauseArea = image.Rect(right-width, s.area.Min.Y, right, max(s.area.Max.Y, s.area.Min.Y+s.thumb()))
		soundArea, right = pauseArea.Sub(image.Pt(width, 0)), right-2*width
	}
	if s.Board.Phase == view.Running || s.Board.Phase == view.Paused {
		s.drawButton(pauseArea, pause, input.Pause)
	}
	s.drawButton(soundArea, sound, input.Mute)
	return right
}

// drawButton gives a thumb a disc to aim at, and the brightest for the pause.
func (s statusBar) drawButton(area image.Rectangle, picture view.Picture, action input.Action) {
	t, ink := &s.palette, s.small().color
	if s.Touchscreen {
		face := t.bar.Mix(t.barText, 0.14)
		if action == input.Pause {
			face, ink = t.card, t.cardText
		}
		s.canvas.Put(s.disc(min(area.Dx(), area.Dy())*2/5, face), middle(area))
	}
	s.drawPicture(picture, middle(area), s.px(30), ink)
	s.addTarget(area, input.Input{Action: action})
}
