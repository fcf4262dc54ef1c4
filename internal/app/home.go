package app

import (
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// A screen with fewer rows of room than this has its entries in two columns.
const tallRoom = 19

// home is the screen from which every other is reached.
type home struct {
	menu     menu.Menu
	backdrop *stage.Backdrop
	entries  []menu.Control // none until it is known whether there is anything to continue
	quit     func()         // nil on a web page, which cannot end
}

// Home shows the home screen, in place of all others.
func (a *App) Home() {
	h := &home{menu: menu.New(a.devices, 0), backdrop: a.stack.Backdrop}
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
		if h.quit != nil {
			h.add("Quit", view.Quit, h.quit)
		}
	})
}

func (h *home) add(label locale.Message, picture view.Picture, open func()) {
	h.entries = append(h.entries, menu.Button(label, picture, input.Nothing, open))
}

func (h *home) page() menu.Page {
	p := menu.Page{Page: view.Page{Layout: view.TitleScreen, Title: locale.T("SnakeGame")}}
	if h.backdrop.Display.Room.Y >= tallRoom {
		p.AddGrid(1, h.entries...)
	} else {
		first := len(h.entries) % 2 // an odd one has the top row to itself
		p.Add(h.entries[:first]...)
		p.AddGrid(2, h.entries[first:]...)
	}
	return p
}

func (*home) Keys() screen.KeyUse { return screen.KeyUse{Menu: true} }

func (h *home) Handle(in input.Input) {
	switch ends := h.quit != nil && !in.Repeat; {
	case ends && in.Action == input.Quit:
		h.quit()
	case ends && in.Action == input.Back:
		h.menu.Focus = len(h.entries) - 1 // Quit
	default:
		h.menu.Handle(h.page(), in)
	}
}

func (h *home) Advance() { h.backdrop.Demo().Play() }

func (h *home) Show(v *view.View) {
	demo := h.backdrop.Demo()
	v.Caption, v.Board, v.Moving = screen.Caption(locale.T("Home")), demo.Board(), demo.Moving()
	if h.entries != nil {
		v.Page = h.menu.View(h.page())
	}
}
