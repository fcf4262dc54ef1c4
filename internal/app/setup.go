package app

import (
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// setupScreen is Play: the choices for a match, beside a demo of it.
type setupScreen struct{ draftScreen }

func (a *App) openSetup() {
	s := &setupScreen{}
	s.sheet, s.draft = a.newSheet(s.page), &draft{choices: new(a.choices()), spec: func() match.Spec { return s.setup().Spec() }, started: s.begun}
	s.refresh()
	s.focus = s.page().count() - 1 // Start
	a.open(s)
}

// choices returns the last that were played, unless they cannot be played now.
func (a *App) choices() match.Choices {
	if last := a.Remembered.Play; last != nil && !a.Setup.With(*last).NeedsLobby() {
		if _, _, err := a.Setup.With(*last).Spec().Start(); err == nil {
			return *last
		}
	}
	return a.Setup.Choices()
}

func (s *setupScreen) setup() match.Setup { return s.Setup.With(*s.choices) }

func (s *setupScreen) page() page {
	p, setup := sheetPage("Play"), s.setup()
	p.HasPreview = true
	p.add(s.playersChoice())
	for player := range setup.People() {
		p.add(s.nameEntry(player, nameItem(player, setup.People())))
	}
	p.add(s.modeChoice(setup))
	p.add(s.speedChoice(setup.Rules))
	p.add(s.twistsEntry())
	p.add(s.rivalChoice(setup.Rules.Mode))
	p.add(s.peacockChoice(setup.Rules.Mode))
	p.add(s.wallsChoice())
	p.add(s.boardChoice())
	p.add(s.presetChoice(setup))
	p.add(s.button("Back", view.Back, input.Back, func() { s.keepChoices(); s.back() }), s.button("Contest", view.Contest, input.Nothing, s.openContest), s.startButton())
	return p
}

func (s *setupScreen) begun() {
	s.Preferences.Pad = s.Preferences.Pad || s.setup().Preset.Pad
	s.keepChoices()
}

func (s *setupScreen) keepChoices() {
	choices, answers := new(*s.choices), s.Answers
	if *choices == s.Setup.Choices() {
		choices = nil // so that a later change to the settings file shows
	}
	s.remember(func(r *store.Remembered) { r.Play = choices })
	answers.Mode, answers.Speed = s.Setup.Rules.Mode, s.Setup.Rules.Speed
	s.KeepAnswers(answers)
}
