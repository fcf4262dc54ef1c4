package app

import (
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/store"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

const volumeStep = 10

var themeTerms = map[theme.Name]terms.Term{
	theme.Garden:   {Name: "theme|Garden", Summary: "A sunny lawn"},
	theme.Night:    {Name: "theme|Night", Summary: "Dark, and easy on the eyes"},
	theme.Contrast: {Name: "theme|High contrast", Summary: "Bright on black, for clear sight"},
	theme.Phone:    {Name: "theme|Phone", Summary: "Green on green, like an old phone"},
}

// settingsScreen changes the preferences, each at once.
type settingsScreen struct {
	profile *profile.Profile
	stack   *screen.Stack
	list    *screen.List
	backups backups
}

func (a *App) openSettings() {
	s := &settingsScreen{profile: a.profile, stack: a.stack, backups: backups{a.stack, a.profile, a.keeper}}
	s.list = a.stack.OpenList(s.page)
}

func (s *settingsScreen) page() menu.Page {
	p, prefs, host := menu.List(locale.T("Settings")), s.profile.Preferences, s.stack.Host
	language := menu.Entry(view.Language, locale.T("Language"), locale.Current().Name, locale.T("What the game speaks"))
	p.Add(menu.Control{Item: language, Press: func() { openLanguages(s.profile, s.stack) }})
	p.Add(menu.Stepper(termEntry(view.Theme, "Theme", themeTerms[prefs.Theme]), func(step int) {
		s.profile.SetPreference(func(r *store.Remembered) { r.Theme = string(menu.Step(prefs.Theme, theme.Names(), step)) })
	}))
	if host.Windowed {
		p.Add(s.toggle(view.TextSize, "Larger text", "Words are easier to read", prefs.LargeText, func(r *store.Remembered) { r.LargeText = new(!prefs.LargeText) }))
		p.Add(s.volume(view.Sound, "Volume", "How loud the whole game is", prefs.Volume, func(r *store.Remembered, volume int) { r.Volume = &volume }))
		p.Add(s.volume(view.Music, "Music", "How loud the tunes are", prefs.Music, func(r *store.Remembered, volume int) { r.Music = &volume }))
		p.Add(s.toggle(view.Sound, "Sound", "Off silences the game and keeps the volume", !prefs.Mute, s.profile.Toggle(input.Mute)))
	}
	p.Add(s.toggle(view.Motion, "Motion", "Off leaves out effects and needless movement", !prefs.ReducedMotion,
		func(r *store.Remembered) { r.ReducedMotion = new(!prefs.ReducedMotion) }))
	if host.Windowed && (host.Browser == nil || host.Browser.CanFillScreen) {
		p.Add(s.toggle(view.Fullscreen, "Full screen", "The game fills the display", prefs.Fullscreen, s.profile.Toggle(input.Fullscreen)))
	}
	if host.Windowed {
		p.Add(s.toggle(view.Joystick, "Joystick", "Arrows on the screen, for a finger or the mouse", prefs.Pad, s.profile.Toggle(input.TogglePad)))
	}
	keys := termEntry(view.Keyboard, "Keys", terms.Term{Name: "Change", Summary: "Choose a key for each action"})
	p.Add(menu.Control{Item: keys, Press: func() { openBindings(s.profile, s.stack) }})
	s.backups.addEntries(&p, s.list)
	p.Add(s.stack.BackButton(), menu.Button("Reset", view.Again, input.Nothing, func() { s.stack.OpenList(s.resetPage) }))
	return p
}

func (s *settingsScreen) toggle(picture view.Picture, label, note locale.Message, on bool, change func(*store.Remembered)) menu.Control {
	return menu.Switch(picture, label, note, on, func(bool) { s.profile.SetPreference(change) })
}

func (s *settingsScreen) volume(picture view.Picture, label, note locale.Message, volume int, set func(r *store.Remembered, volume int)) menu.Control {
	return menu.Stepper(menu.Entry(picture, locale.T(label), locale.T("{number}%", locale.Int("number", volume)), locale.T(note)), func(step int) {
		s.profile.SetPreference(func(r *store.Remembered) { set(r, min(max(volume+step*volumeStep, 0), 100)) })
	})
}

func (s *settingsScreen) resetPage() menu.Page {
	p := menu.List(locale.T("Reset the settings?"))
	p.Lines = []string{locale.T("This forgets your settings, keys, rival and board, and shows the hints again. Names, scores, levels and saved games stay.")}
	p.Add(s.stack.BackButton(), menu.Button("Reset", view.Again, input.Nothing, func() {
		s.profile.Preferences = s.profile.Configured
		s.profile.Remember(func(r *store.Remembered) { *r = store.Remembered{} })
		s.stack.Back()
		s.profile.Speak(s.profile.Preferences.Language, func(_ bool, err error) { s.list.Complain(err) })
	}))
	return p
}
