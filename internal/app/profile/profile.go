// Package profile is the player's choices: it makes each change at once, and in the storage soon.
package profile

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"snakegame/game"
	"snakegame/internal/app/jobs"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// Profile is what the player has chosen.
type Profile struct {
	Preferences view.Preferences // with all that is remembered
	Configured  view.Preferences // without it
	Remembered  store.Remembered
	Answers     store.Answers
	Setup       match.Setup // what Play offers before any choice

	Languages locale.Library
	Store     store.Store
	Jobs      *jobs.Queue
	Warn      func(string)
}

// Recall returns the preferences with what is remembered laid over them. What it cannot use, it passes over.
func Recall(p view.Preferences, r store.Remembered) view.Preferences {
	p.Language = cmp.Or(r.Language, p.Language)
	if name := theme.Name(r.Theme); slices.Contains(theme.Names(), name) {
		p.Theme = name
	}
	for preference, remembered := range map[*int]*int{&p.Volume: r.Volume, &p.Music: r.Music} {
		if remembered != nil {
			*preference = min(max(*remembered, 0), 100)
		}
	}
	for preference, remembered := range map[*bool]*bool{&p.Mute: r.Mute, &p.ReducedMotion: r.ReducedMotion, &p.Fullscreen: r.Fullscreen, &p.Pad: r.Pad, &p.LargeText: r.LargeText} {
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

// Remember changes what is remembered.
func (p *Profile) Remember(change func(*store.Remembered)) {
	change(&p.Remembered)
	var notices []string
	var err error
	p.Jobs.Later(func() { notices, err = p.Store.Remember(change) }, func() {
		if err != nil {
			notices = []string{locale.T("your choices are not remembered: {cause}", locale.Cause(err))}
		}
		for _, notice := range notices {
			p.Warn(notice)
		}
	})
}

// SetPreference is Remember for a change of the Preferences.
func (p *Profile) SetPreference(change func(*store.Remembered)) {
	var changed store.Remembered
	change(&changed)
	p.Preferences = Recall(p.Preferences, changed)
	p.Remember(change)
}

// Speak changes to a language, and then says whether it could be loaded, and what went wrong.
// If it could not, the game speaks as before. If it cannot be shown, the game speaks English.
func (p *Profile) Speak(choice string, then func(loaded bool, err error)) {
	jobs.Load(p.Jobs, func() ([]byte, error) { return p.Languages.Open(choice) }, func(file []byte, err error) {
		_, failed := errors.AsType[locale.LoadError](err)
		if !failed {
			locale.Use(file)
		}
		then(!failed, err)
	})
}

// Toggle returns the change for an action that switches a preference on any screen, or nil for any other.
func (p *Profile) Toggle(action input.Action) func(*store.Remembered) {
	switch now := p.Preferences; action {
	case input.Mute:
		return func(r *store.Remembered) { r.Mute = new(!now.Mute) }
	case input.Fullscreen:
		return func(r *store.Remembered) { r.Fullscreen = new(!now.Fullscreen) }
	case input.TogglePad:
		return func(r *store.Remembered) { r.Pad = new(!now.Pad) }
	}
	return nil
}

// NoteTouch makes the joystick the default, as it is for fingers, unless the player has put it away before.
func (p *Profile) NoteTouch() {
	if !p.Configured.Pad {
		p.Configured.Pad, p.Preferences.Pad = true, p.Preferences.Pad || p.Remembered.Pad == nil
	}
}

// KeepAnswers makes these the defaults of the console menu and of the next sitting.
func (p *Profile) KeepAnswers(answers store.Answers) {
	p.Answers = answers
	p.Jobs.Try(func() error { return p.Store.KeepAnswers(answers) }, func(err error) {
		p.Warn(locale.T("your name, speed and mode are not remembered: {cause}", locale.Cause(err)))
	})
}

// KeepMode makes it the one that is played next, in this sitting and in later ones.
func (p *Profile) KeepMode(mode game.Mode) {
	answers := p.Answers
	answers.Mode, p.Setup.Rules.Mode = mode, mode
	p.KeepAnswers(answers)
}

// KeepSpeedStep is KeepMode for the speed.
func (p *Profile) KeepSpeedStep(step match.SpeedStep) {
	answers := p.Answers
	answers.Speed, answers.Gentle = step.Rules()
	p.Setup.Rules.Speed, p.Setup.Rules.Gentle = step.Rules()
	p.KeepAnswers(answers)
}

// Rename changes one of the people's names.
func (p *Profile) Rename(person int, name string) {
	answers := p.Answers
	p.Setup.Names[person], *answers.Names()[person] = name, name
	p.KeepAnswers(answers)
}

// Choices returns those that were last played, unless they cannot be played now.
func (p *Profile) Choices() match.Choices {
	if last := p.Remembered.Play; last != nil && !p.Setup.With(*last).NeedsLobby() {
		if _, _, err := p.Setup.With(*last).Spec().Start(); err == nil {
			return *last
		}
	}
	return p.Setup.Choices()
}
