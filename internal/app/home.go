package app

import (
	"snakegame/internal/input"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// A screen with fewer rows of room than this has its entries in two columns.
const tallRoom = 19

// home is the screen from which every other is reached.
type home struct {
	*App
	menu
	saves    []store.Recorded
	problems []error
	loaded   bool // until then it is not known whether there is anything to continue
}

// Home shows the home screen, in place of all others.
func (a *App) Home() {
	h := &home{App: a, menu: a.newMenu(0)}
	a.screens = []screen{h}
	a.guests.dismiss()
	var saves []store.Recorded
	var problems []error
	a.await(func() { saves, problems = a.Store.SavedGames() }, func() { h.saves, h.problems, h.loaded = saves, problems, true })
}

func (h *home) page() page {
	entry := func(label string, picture view.Picture, open func()) control {
		return h.button(label, picture, input.Nothing, open)
	}
	var entries []control
	if len(h.saves) > 0 {
		entries = append(entries, entry("Continue", view.Continue, func() { h.openSaves(h.saves, h.problems) }))
	}
	entries = append(entries,
		entry("Play", view.Play, h.openSetup),
		entry("Levels", view.Levels, h.openLevels),
		entry("Daily", view.Daily, h.openDaily),
		entry("Party", view.Party, h.openLobby),
		entry("Scores", view.Trophy, h.openScores),
		entry("Replays", view.Replay, h.openReplays),
		entry("Settings", view.Settings, h.openSettings),
		entry("Help", view.Help, h.openHelp),
	)
	if h.Browser == nil {
		entries = append(entries, entry("Quit", view.Quit, h.quit))
	}
	p := page{Page: view.Page{Layout: view.TitleScreen, Title: gameName}}
	if h.room.Y >= tallRoom {
		p.addGrid(1, entries...)
	} else {
		first := len(entries) % 2 // an odd one has the top row to itself
		p.add(entries[:first]...)
		p.addGrid(2, entries[first:]...)
	}
	return p
}

func (h *home) handle(in input.Input) {
	switch {
	case h.Browser != nil:
		h.menu.handle(h.page(), in)
	case in.Action == input.Quit && !in.Repeat:
		h.quit()
	case in.Action == input.Back && !in.Repeat:
		h.focus = h.page().count() - 1 // Quit
	default:
		h.menu.handle(h.page(), in)
	}
}

func (h *home) advance() {
	h.fitBackdrop()
	h.backdrop.play()
}

func (h *home) show(v *view.View) {
	h.fitBackdrop()
	v.Caption, v.Board, v.Moving = caption("Home"), h.backdrop.board(), h.backdrop.moving()
	if h.loaded {
		v.Page = h.view(h.page())
	}
}
