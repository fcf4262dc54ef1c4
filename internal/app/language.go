package app

import (
	"slices"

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
	jobs.Load(p.Jobs, p.Languages.Languages, func(all []locale.Language, err error) {
		s := &languageScreen{profile: p, stack: stack, all: all}
		s.list = stack.OpenList(s.page)
		s.list.Focus = slices.IndexFunc(s.page().Controls(), func(c menu.Control) bool { return c.On })
		s.list.Complain(err)
		var legible []locale.Language // which may take a search for fonts
		p.Jobs.Later(func() { legible = p.Languages.Legible(all) }, func() { s.all = legible })
	})
}

func (s *languageScreen) page() menu.Page {
	chosen, isChosen := locale.Find(s.all, s.profile.Preferences.Language)
	p := menu.List(locale.T("Language"))
	p.Add(s.choice(locale.Auto, view.Item{Label: locale.T("The system's language"), Picture: view.Language, On: !isChosen}))
	var choices []menu.Control
	for _, language := range s.all {
		choices = append(choices, s.choice(language.Code, view.Item{Label: language.Name, On: language == chosen}))
	}
	p.AddGrid(2, choices...)
	p.Add(s.stack.BackButton())
	return p
}

func (s *languageScreen) choice(code string, item view.Item) menu.Control {
	item.Kind, item.Exclusive = view.Toggle, true
	return menu.Control{Item: item, Press: func() {
		s.profile.Speak(code, func(loaded bool, err error) {
			if loaded {
				s.profile.SetPreference(func(r *store.Remembered) { r.Language = code })
			}
			s.list.Complain(err)
		})
	}}
}
