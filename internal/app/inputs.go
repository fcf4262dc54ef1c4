package app

import (
	"time"

	"snakegame/internal/app/menu"
	"snakegame/internal/input"
)

// DoubleClickTime is how soon after a click that opens a screen another is taken for part of it.
const DoubleClickTime = 300 * time.Millisecond

// take acts on the inputs that mean the same on every screen, and passes the others to the one on show.
func (a *App) take(in input.Input) {
	switch {
	case a.Done():
	case in.Action == input.Interrupt || in.Action == input.SaveAndExit:
		a.ending = in.Action
	case in.Action == input.BoardRoom:
		turnedOver := (in.Size.X > in.Size.Y) != (a.display.Room.X > a.display.Room.Y)
		if a.display.Room = in.Size; a.display.Touchscreen && turnedOver { // which may rotate the board
			a.take(input.Input{Action: input.AutoPause})
		}
	case in.Action == input.Resize:
		a.window = in.Size
	case in.Action == input.KeyLabel:
		a.devices.Layout.Note(in.Key, in.Letter)
	case in.Action == input.Copied:
		a.host.Copied = in.Text
	case a.jobs.Busy():
		a.waiting = append(a.waiting, in)
	case in.Action == input.FileChosen:
		a.stack.TakeFile(in.Text)
	case a.isDoubleClick(in):
	default:
		a.noteDevice(in)
		a.pass(in)
	}
}

func (a *App) pass(in input.Input) {
	keys := a.stack.Top().Keys()
	if keys.Party {
		in = a.profile.Preferences.Keys.AtParty(in)
	}
	if keys.Menu {
		in = menu.WithFixedKeys(in)
	}
	switch toggle := a.profile.Toggle(in.Action); {
	case toggle == nil || !a.host.Windowed || keys.Typing && in.Key != "":
		a.stack.Top().Handle(in)
	case !in.Repeat:
		a.profile.SetPreference(toggle)
	}
}

// isDoubleClick reports whether a click is the second of two, of which the first has opened the screen on show.
func (a *App) isDoubleClick(in input.Input) bool {
	if in.Action != input.Click && in.Action != input.ClickLess {
		return false
	}
	if a.stack.Top() != a.clicked && a.display.Now.Sub(a.clickedAt) < DoubleClickTime {
		return true
	}
	a.clicked, a.clickedAt = a.stack.Top(), a.display.Now
	return false
}

func (a *App) noteDevice(in input.Input) {
	if in.Device == 0 {
		return
	}
	a.devices.Note(in)
	if a.display.UsedAt = a.display.Now; in.Device == input.Touch {
		a.profile.NoteTouch()
	}
}

// byTouch reports whether the player is on a phone, and is not using a gamepad or keys there.
func (a *App) byTouch() bool { return a.display.Touchscreen && a.devices.Last == input.Touch }
