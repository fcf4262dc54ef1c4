package app

import (
	"cmp"
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// setupScreen is Play: the choices for a match, beside a demo of it.
type setupScreen struct {
	draft     *draft
	profile   *profile.Profile
	choices   match.Choices
	records   map[string]store.ContestRecord
	windowed  bool
	byTouch   func() bool
	nameEntry func(view.Item, func(string)) menu.Control
}

func (a *App) openSetup() {
	jobs.Load(a.jobs, a.store.Contests, func(records map[string]store.ContestRecord, err error) {
		s := &setupScreen{profile: a.profile, choices: a.profile.Choices(), records: records, windowed: a.host.Windowed, byTouch: a.byTouch, nameEntry: a.nameEntry}
		s.draft = &draft{
			display: a.display, stack: a.stack, choices: &s.choices,
			spec: func() match.Spec { return a.profile.Dress(s.setup().Spec()) },
			play: func(match.Spec) { s.keepChoices(); a.playChosen(s.setup()) },
		}
		list := a.stack.NewList(s.page)
		list.FocusLast()
		list.Complain(err)
		a.stack.Open(draftScreen{list, s.draft})
	})
}

// playChosen leads to Play if the setup cannot be played, since that says why.
func (a *App) playChosen(setup match.Setup) {
	a.profile.Preferences.Pad = a.profile.Preferences.Pad || setup.Preset.Pad
	if a.Play(setup.Spec()) != nil {
		a.openSetup()
	}
}

func (s *setupScreen) setup() match.Setup { return s.profile.Setup.With(s.choices) }

func (s *setupScreen) page() menu.Page {
	p, setup := menu.List(locale.T("screen|Play")), s.setup()
	s.addRival(&p, setup.Rules.Mode)
	s.addPeacock(&p, setup.Rules.Mode)
	p.Add(s.draft.speedChoice(s.profile.KeepSpeedStep))
	p.Add(s.draft.twistsEntry())
	p.Add(s.finishChoice(setup))
	p.Add(s.moreEntry(setup))
	p.Add(menu.Button("Back", view.Back, input.Back, func() { s.keepChoices(); s.draft.stack.Back() }), s.draft.startButton())
	return p
}

var rivalPictures = map[string]view.Picture{"easy": view.EasyRival, "normal": view.NormalRival, "hard": view.HardRival}

func (s *setupScreen) addRival(p *menu.Page, mode game.Mode) {
	note := locale.Message("The food is all yours")
	if mode.HasRival() {
		note = terms.Rivals[s.choices.Rival].Summary
	}
	options := []menu.Control{menu.Option(view.Nobody, locale.T("no rival|Off"), !mode.HasRival(), func() {
		if s.invite(false, mode.HasPeacock()); s.choices.Players == 1 {
			s.choices.Race = 0
		}
	})}
	for _, level := range ai.RivalLevels() {
		option := menu.Option(rivalPictures[level], locale.Title(terms.Rivals[level].Name), mode.HasRival() && level == s.choices.Rival, func() {
			s.choices.Rival = level
			s.invite(true, mode.HasPeacock())
		})
		option.Won = s.records[level].Wins > 0
		options = append(options, option)
	}
	p.Add(menu.Heading(locale.T("Rival"), locale.T(note), ""))
	p.Add(options...)
}

func (s *setupScreen) addPeacock(p *menu.Page, mode game.Mode) {
	var note locale.Message
	option := func(picture view.Picture, term terms.Term, present, wild bool) menu.Control {
		on := present == mode.HasPeacock() && wild == s.choices.WildPeacock
		if on {
			note = term.Summary
		}
		return menu.Option(picture, locale.T(term.Name), on, func() {
			s.choices.WildPeacock = wild
			s.invite(mode.HasRival(), present)
		})
	}
	options := []menu.Control{
		option(view.Nobody, terms.Term{Name: "no peacock|Off", Summary: "Nothing hunts in the garden"}, false, s.choices.WildPeacock),
		option(view.FairPeacock, terms.Term{Name: "peacock|Fair", Summary: "Deadly, but leaves you time to escape"}, true, false),
		option(view.WildPeacock, terms.Term{Name: "peacock|Wild", Summary: "Deadly, and walks at random"}, true, true),
	}
	p.Add(menu.Heading(locale.T("Peacock"), locale.T(note), ""))
	p.Add(options...)
}

// invite chooses the mode by who is in the garden. A preset that brings another mode gives way.
func (s *setupScreen) invite(rival, peacock bool) {
	modes := game.Modes()
	mode := modes[slices.IndexFunc(modes, func(m game.Mode) bool { return m.HasRival() == rival && m.HasPeacock() == peacock })]
	if s.profile.Setup.Rules.Mode = mode; s.setup().Rules.Mode != mode {
		s.choosePreset(s.profile.Setup.Preset.Name)
	}
}

// finishChoice brings the rival in, if there is nobody else to race.
func (s *setupScreen) finishChoice(setup match.Setup) menu.Control {
	item := menu.Entry(view.Race, locale.T("Finish line"), locale.T("finish line|None"), locale.T("Play for points, as long as you last"))
	if race := s.choices.Race; race > 0 {
		item.Value, item.Note = locale.T("Race to {foods}", locale.Int("foods", race)), s.raceNote(setup.Spec())
	}
	return menu.Stepper(item, func(step int) {
		if s.choices.Race = menu.Step(s.choices.Race, append([]int{0}, match.RaceLengths()...), step); s.choices.Race > 0 && s.choices.Players == 1 {
			s.invite(true, setup.Rules.Mode.HasPeacock())
		}
	})
}

func (s *setupScreen) raceNote(spec match.Spec) string {
	record := s.records[spec.Rival]
	switch races := record.Wins + record.Losses; {
	case !spec.IsContest():
		return locale.T("Be first to that many foods. Not in your record")
	case races > 0:
		return locale.T(terms.Rivals[spec.Rival].Record, locale.Int("wins", record.Wins), locale.Int("races", races))
	}
	return locale.T("Be first to eat that many foods")
}

func (s *setupScreen) moreEntry(setup match.Setup) menu.Control {
	note := cmp.Or(locale.Sentence(locale.List(unusualChoices(setup)...)), locale.T("Two players, edges, boards and curious presets"))
	return menu.Control{Item: menu.Entry(view.More, locale.T("More"), "", note), Press: func() {
		s.draft.stack.Open(draftScreen{s.draft.stack.NewList(s.morePage), s.draft})
	}}
}

func (s *setupScreen) keepChoices() {
	choices, offered := new(s.choices), s.profile.Setup
	if s.choices == offered.Choices() {
		choices = nil // so that a later change to the settings file shows
	}
	s.profile.Remember(func(r *store.Remembered) { r.Play = choices })
	s.profile.KeepMode(offered.Rules.Mode)
}
