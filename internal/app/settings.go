package app

import (
	"fmt"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/store"
	"snakegame/internal/text"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

const volumeStep = 10

var themeSummaries = map[theme.Name]string{
	theme.Garden:   "A sunny lawn",
	theme.Night:    "Dark, and easy on the eyes",
	theme.Contrast: "Bright on black, for clear sight",
	theme.Phone:    "Green on green, like an old phone",
}

func (a *App) openSettings() { a.open(a.newSheet(a.settingsPage)) }

func (a *App) settingsPage() page {
	p, prefs := sheetPage("Settings"), a.Preferences
	name := text.Title(strings.ReplaceAll(string(prefs.Theme), "-", " "))
	p.add(choice(view.Item{Label: "Theme", Picture: view.Theme, Value: name, Note: themeSummaries[prefs.Theme]}, prefs.Theme, theme.Names(),
		func(name theme.Name) { a.setPreference(func(r *store.Remembered) { r.Theme = string(name) }) }))
	if a.Windowed {
		p.add(a.volumeOf("Volume", view.Sound, "How loud the whole game is", prefs.Volume, func(r *store.Remembered, volume int) { r.Volume = &volume }))
		p.add(a.volumeOf("Music", view.Music, "How loud the tunes are", prefs.Music, func(r *store.Remembered, volume int) { r.Music = &volume }))
		p.add(a.switchOf("Sound", view.Sound, "Off silences the game and keeps the volume", !prefs.Mute, func(r *store.Remembered, on bool) { r.Mute = new(!on) }))
	}
	p.add(a.switchOf("Motion", view.Motion, "Off leaves out effects and needless movement", !prefs.ReducedMotion, func(r *store.Remembered, on bool) { r.ReducedMotion = new(!on) }))
	if a.Windowed && (a.Browser == nil || a.Browser.CanFillScreen) {
		p.add(a.switchOf("Full screen", view.Fullscreen, "The game fills the display", prefs.Fullscreen, func(r *store.Remembered, on bool) { r.Fullscreen = &on }))
	}
	if a.Windowed {
		p.add(a.switchOf("Joystick", view.Joystick, "Arrows on the screen, for a finger or the mouse", prefs.Pad, func(r *store.Remembered, on bool) { r.Pad = &on }))
	}
	p.add(control{Item: view.Item{Kind: view.Entry, Label: "Keys", Picture: view.Keyboard, Note: "Choose a key for each action", Value: "Change"}, press: a.openBindings})
	p.add(a.backButton(), a.button("Reset", view.Again, input.Nothing, a.confirmReset))
	return p
}

func (a *App) switchOf(label string, picture view.Picture, note string, on bool, set func(r *store.Remembered, on bool)) control {
	return choice(view.Item{Label: label, Picture: picture, Note: note, Value: onOrOff(on)}, on, []bool{true, false},
		func(on bool) { a.setPreference(func(r *store.Remembered) { set(r, on) }) })
}

func (a *App) volumeOf(label string, picture view.Picture, note string, volume int, set func(r *store.Remembered, volume int)) control {
	item := view.Item{Kind: view.Choice, Label: label, Picture: picture, Note: note, Value: fmt.Sprint(volume, "%")}
	adjust := func(step int) {
		a.setPreference(func(r *store.Remembered) { set(r, min(max(volume+step*volumeStep, 0), 100)) })
	}
	return control{Item: item, adjust: adjust, press: func() { adjust(1) }}
}

func (a *App) confirmReset() {
	a.open(a.newSheet(func() page {
		p := sheetPage("Reset the settings?")
		p.Lines = []string{"This forgets your settings, keys, rival and board, and shows the hints again. Names, scores, levels and saved games stay."}
		p.add(a.backButton(), a.button("Reset", view.Again, input.Nothing, func() {
			a.Preferences = a.Configured
			a.remember(func(r *store.Remembered) { *r = store.Remembered{} })
			a.back()
		}))
		return p
	}))
}
