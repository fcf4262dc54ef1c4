package hud

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	barButtonWidth  = 44
	roundButtonRoom = 66 // for a button that stands outside the bar's line, with its margin
)

// drawButtons draws the pause and sound buttons, and returns where the room left of them in the bar ends.
func (s statusBar) drawButtons() int {
	pause, sound := view.Picture(icons.Paused), view.Sound
	if s.Board.Phase == view.Paused {
		pause = view.Play
	}
	if s.Preferences.Mute {
		sound = icons.Muted
	}
	pauseArea, soundArea, right := s.layout.Pause, s.layout.Sound, s.area.Max.X-s.dc.Px(6)
	if pauseArea.Empty() {
		width := max(s.dc.Px(barButtonWidth), s.dc.LeastTarget())
		pauseArea = image.Rect(right-width, s.area.Min.Y, right, max(s.area.Max.Y, s.area.Min.Y+s.dc.LeastTarget()))
		soundArea, right = pauseArea.Sub(image.Pt(width, 0)), right-2*width
	}
	if s.Board.Phase == view.Running || s.Board.Phase == view.Paused {
		s.drawButton(pauseArea, pause, input.Pause)
	}
	s.drawButton(soundArea, sound, input.Mute)
	return right
}

// drawButton gives a finger a disc to aim at, and the brightest for the pause.
func (s statusBar) drawButton(area image.Rectangle, picture view.Picture, action input.Action) {
	t, ink := &s.dc.Palette, s.small().Color
	if s.dc.Touchscreen {
		face := t.Bar.Mix(t.BarText, 0.14)
		if action == input.Pause {
			face, ink = t.Card, t.CardText
		}
		s.dc.Canvas.Put(s.dc.Disc(min(area.Dx(), area.Dy())*2/5, face), paint.Middle(area))
	}
	s.icons.Draw(picture, paint.Middle(area), s.dc.Px(30), ink)
	s.dc.AddTarget(area, input.Input{Action: action})
}
