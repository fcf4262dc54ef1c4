package app

import (
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// setupScreen is Play: the choices for a match, beside a demo of it.
type setupScreen struct {
	draft     *draft
	profile   *profile.Profile
	choices   match.Choices
	windowed  bool
	byTouch   func() bool
	nameEntry func(view.Item, func(string)) menu.Control
	contest   func(match.Setup)
}

func (a *App) openSetup() {
	s := &setupScreen{profile: a.profile, choices: a.profile.Choices(), windowed: a.host.Windowed, byTouch: a.byTouch, nameEntry: a.nameEntry, contest: a.openContest}
	s.draft = &draft{display: a.display, stack: a.stack, choices: &s.choices, spec: func() match.Spec { return s.setup().Spec() }, play: func(spec match.Spec) {
		a.profile.Preferences.Pad = a.profile.Preferences.Pad || s.setup().Preset.Pad
		s.keepChoices()
		_ = a.Play(spec)
	}}
	list := a.stack.NewList(s.page)
	list.FocusLast()
	a.stack.Open(draftScreen{list, s.draft})
}

func (s *setupScreen) setup() match.Setup { return s.profile.Setup.With(s.choices) }

func (s *setupScreen) page() menu.Page {
	p, setup := menu.List(locale.T("screen|Play")), s.setup()
	p.Add(s.playersChoice())
	for person := range setup.People() {
		p.Add(s.nameEntry(nameItem(setup, person), func(name string) { s.profile.Rename(person, name) }))
	}
	p.Add(s.modeChoice(setup))
	p.Add(speedChoice(setup.Rules, &s.profile.Setup.Rules.Speed))
	p.Add(s.draft.twistsEntry())
	p.Add(s.rivalChoice(setup.Rules.Mode))
	p.Add(s.peacockChoice(setup.Rules.Mode))
	p.Add(s.wallsChoice())
	p.Add(s.boardChoice())
	p.Add(s.presetChoice(setup))
	p.Add(
		menu.Button("Back", view.Back, input.Back, func() { s.keepChoices(); s.draft.stack.Back() }),
		menu.Button("Contest", view.Contest, input.Nothing, func() { s.keepChoices(); s.contest(setup) }),
		s.draft.startButton(),
	)
	return p
}

func (s *setupScreen) keepChoices() {
	choices, offered := new(s.choices), s.profile.Setup
	if s.choices == offered.Choices() {
		choices = nil // so that a later change to the settings file shows
	}
	s.profile.Remember(func(r *store.Remembered) { r.Play = choices })
	s.profile.KeepMode(offered.Rules.Mode)
	s.profile.KeepSpeed(offered.Rules.Speed)
}
