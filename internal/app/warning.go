package app

import (
	"time"

	"snakegame/internal/view"
)

const warningTime = 7 * time.Second

// warning is the one of the report's warnings that is on show, where there is no console to print them on.
type warning struct {
	shown int // how many have had their turn
	until time.Time
}

// Warn tells the player of something that went wrong, but does not stop the game.
func (a *App) Warn(err error) { a.report.warn(err.Error()) }

func (a *App) showWarning(v *view.View) {
	w, all := &a.warning, a.report.Warnings
	if a.NoConsole && w.shown < len(all) && !a.now.Before(w.until) {
		// Those that come together mostly have one cause, so the last speaks for them.
		w.shown, w.until = len(all), a.now.Add(warningTime)
	}
	switch {
	case !a.now.Before(w.until):
	case v.Page == nil || v.Page.Layout == view.TitleScreen:
		v.Hint = &view.Item{Label: sentence(all[w.shown-1]), Picture: view.Help}
	case v.Page.Problem == "":
		v.Page.Problem = sentence(all[w.shown-1])
	}
}
