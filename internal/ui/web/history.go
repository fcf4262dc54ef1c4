//go:build js

package web

import (
	"cmp"
	"strings"
	"syscall/js"

	"snakegame/internal/input"
	"snakegame/internal/script"
	"snakegame/internal/view"
)

var browserHistory, location = global.Get("history"), global.Get("location")

// history keeps a spare entry in the browser's history, so that its Back leaves a screen before it leaves the game.
// The state of each entry is how many of the game's own lie before it, which outlasts a reload.
type history struct {
	depth  int
	atHome bool
	shown  string // the link that the spare entry has been given
}

var roomLink string

// ShowLink puts a room's link in the address bar, so that a reload leads back there. It goes with "", or at the home screen.
func ShowLink(link string) { roomLink = link }

// Visit leaves the game for another page.
func Visit(link string) { location.Call("assign", link) }

func historyDepth() int {
	if state := browserHistory.Get("state"); state.Type() == js.TypeNumber {
		return state.Int()
	}
	return 0
}

func (f *frontEnd) listenToHistory() {
	h := &f.history
	h.depth = historyDepth()
	// A link that is opened in this very tab does not load the page again by itself.
	script.Listen(global, "hashchange", func(e js.Value) {
		if strings.Contains(e.Get("newURL").String(), "#") {
			browserHistory.Call("replaceState", h.depth+1, "")
			location.Call("reload")
		}
	})
	script.Listen(global, "popstate", func(js.Value) {
		if location.Get("hash").String() != "" {
			return
		}
		wentBack := historyDepth() < h.depth
		h.shown = ""
		if h.depth = historyDepth(); wentBack && h.atHome {
			browserHistory.Call("go", -1-h.depth)
		} else if wentBack {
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
	if !h.atHome && h.depth == 0 {
		h.depth = 1
		browserHistory.Call("pushState", h.depth, "")
	}
	if h.atHome {
		roomLink = ""
	}
	if h.shown != roomLink {
		h.shown = roomLink
		browserHistory.Call("replaceState", h.depth, "", cmp.Or(roomLink, pageAddress()))
	}
}
