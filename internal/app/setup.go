package app

import (
	"snakegame/internal/app/view"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
)

// setupScreen is Play: the choices for a match, beside a demo of it.
type setupScreen struct {
	*sheet
	*draft
}

// draft is the choices that are being made, which Play shares with its page of twists.
type draft struct {
	choices match.Choices
	preview *demo
	fault   error // why the choices cannot be played; there is then no preview
}

func (a *App) openSetup() {
	s := &setupScreen{draft: &draft{choices: a.choices()}}
	s.sheet = a.newSheet(s.page)
	s.refresh()
	s.focus = s.page().count() - 1 // Start
	a.open(s)
}

// choices returns the last that were played, unless they cannot be played now.
func (a *App) choices() match.Choices {
	if last := a.Remembered.Play; last != nil {
		if _, _, err := a.Setup.With(*last).Spec().Start(); err == nil {
			return *last
		}
	}
	return a.Setup.Choices()
}

func (s *setupScreen) spec() match.Spec { return s.Setup.With(s.choices).Spec() }

func (s *setupScreen) refresh() { s.preview, s.fault = s.newDemo(s.spec()) }

func (s *setupScreen) advance() {
	if s.preview != nil {
		s.preview.play()
	}
}

func (s *setupScreen) show(v *view.View) {
	s.sheet.show(v)
	if s.fault != nil {
		v.Page.Problem = sentence(s.fault.Error())
		return
	}
	v.Page.Preview, v.Moving = s.preview.board(), s.preview.moving()
}

func (s *setupScreen) page() page {
	p, setup := sheetPage("Play"), s.Setup.With(s.choices)
	p.HasPreview = true
	p.add(s.playersChoice())
	for player := range setup.People() {
		p.add(s.nameEntry(player, setup.People()))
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

func (s *setupScreen) startButton() control {
	start := s.button("Start", view.Play, input.Nothing, s.start)
	start.main = true
	return start
}

func (s *setupScreen) start() {
	if s.Play(s.spec()) != nil {
		return // the page says why
	}
	s.Preferences.Pad = s.Preferences.Pad || s.Setup.With(s.choices).Preset.Pad
	s.keepChoices()
}

func (s *setupScreen) keepChoices() {
	choices, answers := new(s.choices), s.Answers
	if *choices == s.Setup.Choices() {
		choices = nil // so that a later change to the settings file shows
	}
	s.remember(func(r *store.Remembered) { r.Play = choices })
	answers.Mode, answers.Speed = s.Setup.Rules.Mode, s.Setup.Rules.Speed
	s.KeepAnswers(answers)
}
