package app

import (
	"slices"

	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// A screen with fewer rows of room than this has its entries in two columns.
const tallRoom = 19

// home is the screen from which every other is reached.
type home struct {
	menu    menu.Menu
	stack   *screen.Stack
	entries []menu.Control // none until it is known whether there is anything to continue
	quit    func()         // nil on a web page, which cannot end
}

// Home shows the home screen, in place of all others.
func (a *App) Home() {
	h := &home{menu: menu.New(a.devices, 0), stack: a.stack}
	if a.host.Browser == nil {
		h.quit = a.quit
	}
	a.stack.Only(h)
	jobs.Load(a.jobs, a.store.SavedGames, func(saves []store.Recorded, problems []error) {
		if len(saves) > 0 {
			h.add("Continue", view.Continue, func() { a.openSaves(saves, problems) })
		} else if len(problems) > 0 {
			a.host.Warn(problems[0].Error())
		}
		h.add("screen|Play", view.Play, a.openSetup)
		h.add("Levels", view.Levels, a.openLevels)
		h.add("Daily", view.Daily, a.openDaily)
		h.add("Party", view.Party, a.openLobby)
		h.add("Scores", view.Trophy, a.openScores)
		h.add("Replays", view.Replay, a.openReplays)
		h.add("Settings", view.Settings, a.openSettings)
		h.add("Help", view.Help, a.openHelp)
	})
}

func (h *home) add(label locale.Message, picture view.Picture, open func()) {
	h.entries = append(h.entries, menu.Button(label, picture, input.Nothing, open))
}

func (h *home) page() menu.Page {
	p := menu.Page{Page: view.Page{Layout: view.TitleScreen, Title: locale.T("SnakeGame")}}
	entries := slices.Clone(h.entries)
	if h.stack.Host.Told() != nil {
		entries = append(entries, menu.Button("Problems", view.Help, input.Nothing, func() {
			h.stack.Host.DismissWarnings()
			h.stack.OpenList(h.problemsPage)
		}))
	}
	if h.quit != nil {
		entries = append(entries, menu.Button("Quit", view.Quit, input.Nothing, h.quit))
	}
	if h.stack.Backdrop.Display.Room.Y >= tallRoom {
		p.AddGrid(1, entries...)
	} else {
		first := len(entries) % 2 // an odd one has the top row to itself
		p.Add(entries[:first]...)
		p.AddGrid(2, entries[first:]...)
	}
	return p
}

// problemsPage gives the latest warnings in full, since each has only passed by.
func (h *home) problemsPage() menu.Page {
	const most = 4
	p, told := menu.List(locale.T("Problems")), h.stack.Host.Told()
	p.Lines = told[max(0, len(told)-most):]
	p.Add(h.stack.BackButton())
	return p
}

func (*home) Keys() screen.KeyUse { return screen.KeyUse{Menu: true} }

func (h *home) Handle(in input.Input) {
	switch ends := h.quit != nil && !in.Repeat; {
	case ends && in.Action == input.Quit:
		h.quit()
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
	if h.entries != nil {
		v.Page = h.menu.View(h.page())
	}
}
