package app

import (
	"image"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/store"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// Recall returns the preferences with what is remembered laid over them. What it cannot use, it passes over.
func Recall(p view.Preferences, r store.Remembered) view.Preferences {
	if name := theme.Name(r.Theme); slices.Contains(theme.Names(), name) {
		p.Theme = name
	}
	for preference, remembered := range map[*int]*int{&p.Volume: r.Volume, &p.Music: r.Music} {
		if remembered != nil {
			*preference = min(max(*remembered, 0), 100)
		}
	}
	for preference, remembered := range map[*bool]*bool{&p.Mute: r.Mute, &p.ReducedMotion: r.ReducedMotion, &p.Fullscreen: r.Fullscreen, &p.Pad: r.Pad} {
		if remembered != nil {
			*preference = *remembered
		}
	}
	p.Keys = p.Keys.Clone()
	for _, name := range p.Keys.Names() {
		if keys, rebound := r.Keys[name]; rebound {
			_ = p.Keys.Bind(name, keys)
		}
	}
	if r.Window != [2]int{} {
		p.Window = image.Pt(r.Window[0], r.Window[1])
	}
	return p
}

// remember makes a change now, and in the storage soon.
func (a *App) remember(change func(*store.Remembered)) {
	change(&a.Remembered)
	var err error
	a.later(func() { err = a.Store.Remember(change) }, func() {
		if err != nil {
			a.report.warn("your choices are not remembered: " + err.Error())
		}
	})
}

// setPreference applies a change of preferences at once, and remembers it.
func (a *App) setPreference(change func(*store.Remembered)) {
	var changed store.Remembered
	change(&changed)
	a.Preferences = Recall(a.Preferences, changed)
	a.remember(change)
}

// toggle acts on the inputs that switch a preference on any screen, and reports whether it was one.
func (a *App) toggle(in input.Input) bool {
	if _, typing := a.top().(keyTaker); !a.Windowed || typing && in.Key != "" {
		return false
	}
	var change func(*store.Remembered)
	switch p := a.Preferences; in.Action {
	case input.Mute:
		change = func(r *store.Remembered) { r.Mute = new(!p.Mute) }
	case input.Fullscreen:
		change = func(r *store.Remembered) { r.Fullscreen = new(!p.Fullscreen) }
	case input.TogglePad:
		change = func(r *store.Remembered) { r.Pad = new(!p.Pad) }
	default:
		return false
	}
	if !in.Repeat {
		a.setPreference(change)
	}
	return true
}

// keyTaker is a screen on which a key stands for itself, and not for what it is bound to.
type keyTaker interface{ takesKeys() }

// noteDevice brings out the joystick at the first touch, unless the player has put it away before.
func (a *App) noteDevice(in input.Input) {
	if in.Device == 0 {
		return
	}
	a.device, a.usedAt, a.controller = in.Device, a.now, input.Controller{}
	if in.Device == input.Gamepad {
		a.controller = in.Controller()
	}
	if in.Device == input.Touch && !a.touched {
		a.touched = true
		a.Preferences.Pad = a.Preferences.Pad || a.Remembered.Pad == nil
	}
}

// byThumb reports whether the player is on a phone, and is not using a gamepad or keys there.
func (a *App) byThumb() bool { return a.Touchscreen && a.device == input.Touch }

// KeepAnswers makes these the defaults of the console menu and of the next sitting.
func (a *App) KeepAnswers(answers store.Answers) {
	a.Answers = answers
	a.later(func() { a.Store.KeepAnswers(answers) }, nil)
}
