//go:build js

package web

import (
	"syscall/js"

	"snakegame/internal/input"
	"snakegame/internal/script"
	"snakegame/internal/view"
)

// history keeps a spare entry in the browser's history, so that its Back leaves a screen before it leaves the game.
type history struct{ hasSpare, atHome bool }

func (f *frontEnd) listenToHistory() {
	script.Listen(global, "popstate", func(js.Value) {
		if !f.history.hasSpare || global.Get("location").Get("hash").String() != "" { // a link has been opened
			return
		}
		if f.history.hasSpare = false; f.history.atHome {
			global.Get("history").Call("back")
		} else {
			f.take(input.Input{Action: input.Home}) // as a gamepad's B: it pauses, or goes back a screen
		}
	})
}

func (h *history) follow(v *view.View) {
	if v.Page != nil {
		h.atHome = v.Page.Layout == view.TitleScreen
	} else {
		h.atHome = v.Status == nil
	}
	if !h.atHome && !h.hasSpare {
		h.hasSpare = true
		global.Get("history").Call("pushState", nil, "")
	}
}
