package app

import (
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/locale"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// languageScreen lists the languages, each in its own name, so that a player who cannot read the present one finds theirs.
type languageScreen struct {
	profile *profile.Profile
	stack   *screen.Stack
	list    *screen.List
	all     []locale.Language
}

func openLanguages(p *profile.Profile, stack *screen.Stack) {
	jobs.Load(p.Jobs, stack.Host.Languages.Languages, func(all []locale.Language, err error) {
		s := &languageScreen{profile: p, stack: stack, all: all}
		s.list = stack.OpenList(s.page)
		s.list.Complain(err)
		for i, language := range all {
			if s.chosen(language) {
				s.list.Focus = i + 1
			}
		}
	})
}

func (s *languageScreen) chosen(l locale.Language) bool {
	return l == locale.Current() && s.profile.Preferences.Language != locale.Auto
}

func (s *languageScreen) page() menu.Page {
	p := menu.List(locale.T("Language"))
	p.Add(s.choice(locale.T("The system's language"), locale.Auto, s.profile.Preferences.Language == locale.Auto))
	var choices []menu.Control
	for _, language := range s.all {
		choices = append(choices, s.choice(language.Name, language.Code, s.chosen(language)))
	}
	p.AddGrid(2, choices...)
	p.Add(s.stack.BackButton())
	return p
}

func (s *languageScreen) choice(label, code string, on bool) menu.Control {
	return menu.Control{Item: view.Item{Kind: view.Toggle, Picture: view.Language, Label: label, On: on}, Press: func() {
		speak(s.profile, s.list, s.stack.Host.Languages, code, func() {
			s.profile.SetPreference(func(r *store.Remembered) { r.Language = code })
		})
	}}
}

// speak changes the language and goes on, or else has the list say why it cannot.
func speak(p *profile.Profile, list *screen.List, languages locale.Library, choice string, then func()) {
	jobs.Load(p.Jobs, func() ([]byte, error) { return languages.Open(choice) }, func(file []byte, err error) {
		// The system's language is a fair choice even while English has to stand in for it.
		if err == nil || choice == locale.Auto {
			locale.Use(file)
			then()
		}
		list.Complain(err)
	})
}
