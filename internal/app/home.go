package app

import (
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/reward"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// home is the screen from which every other is reached.
type home struct {
	menu    menu.Menu
	stack   *screen.Stack
	profile *profile.Profile
	to      destinations
	reload  func()

	*progress // nil until the files have been read
}

// destinations are where the home screen leads.
type destinations struct {
	play, resume, saves, setup, name, snakes, levels, daily, party, scores, replays, settings, help func()

	quit func() // nil on a web page, which cannot end
}

// progress is what the home screen knows of the player.
type progress struct {
	reward.Collection
	saves    []store.Recorded
	problems []error     // with the saves
	chosen   match.Setup // what the large button plays
}

// Home shows the home screen, in place of all others.
func (a *App) Home() {
	const largeButton = 1 // after the portrait
	h := &home{menu: menu.New(a.devices, largeButton), stack: a.stack, profile: a.profile}
	h.to = destinations{
		play: func() { a.playChosen(h.chosen) }, resume: func() { a.resumeNewest(h.saves) }, saves: func() { a.openSaves(h.saves, h.problems) },
		setup: a.openSetup, name: a.openName, snakes: func() { a.openSnakes(0, nil) }, levels: a.openLevels, daily: a.openDaily, party: a.openLobby,
		scores: a.openScores, replays: a.openReplays, settings: a.openSettings, help: a.openHelp,
	}
	if a.host.Browser == nil {
		h.to.quit = a.quit
	}
	h.reload = func() { a.loadProgress(func(p *progress) { h.progress = p }) }
	a.stack.Only(h)
	h.reload()
}

func (a *App) loadProgress(then func(*progress)) {
	a.loadCollection(func(c reward.Collection) {
		p := &progress{Collection: c, chosen: a.profile.Setup.With(a.profile.Choices())}
		a.jobs.Await(func() { p.saves, p.problems = a.store.SavedGames() }, func() {
			if len(p.saves) == 0 && len(p.problems) > 0 {
				a.host.Warn(p.problems[0].Error())
			}
			then(p)
		})
	})
}

// resumeNewest falls back on the list of saves, which says why the game cannot go on.
func (a *App) resumeNewest(saves []store.Recorded) {
	a.keeper.Reopen(saves[0], a.Resume, func(err error) { a.openSaves(saves, []error{err}) })
}

// problemsPage gives the latest warnings in full, since each has only passed by.
func (h *home) problemsPage() menu.Page {
	const most = 4
	p, told := menu.List(locale.T("Problems")), h.stack.Host.Told()
	p.Lines = told[max(0, len(told)-most):]
	p.Add(h.stack.BackButton())
	return p
}

func (h *home) Return() { h.reload() }

func (*home) Keys() screen.KeyUse { return screen.KeyUse{Menu: true} }

func (h *home) Handle(in input.Input) {
	switch ends := h.to.quit != nil && !in.Repeat; {
	case ends && in.Action == input.Quit:
		h.to.quit()
	case ends && in.Action == input.Back:
		h.menu.Focus = len(h.page().Controls()) - 1 // Quit
	default:
		h.menu.Handle(h.page(), in)
	}
}

func (h *home) Advance() { h.stack.Backdrop.Demo().Play() }

func (h *home) Show(v *view.View) {
	demo := h.stack.Backdrop.Demo()
	v.Caption, v.Board, v.Moving = screen.Caption(locale.T("Home")), demo.Board(), demo.Moving()
	if h.progress != nil {
		v.Page = h.menu.View(h.page())
	}
}
