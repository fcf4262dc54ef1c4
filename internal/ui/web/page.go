//go:build js

package web

import (
	"strings"
	"syscall/js"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/script"
	"snakegame/internal/view"
)

// listenToPage follows what happens to the page as a whole.
func (f *frontEnd) listenToPage(offer func(file js.Value) string) {
	// A hidden page gets no frames and may never run again, so the pause, which saves the game, cannot wait for one.
	hold := func(js.Value) {
		f.speaker.mixer.SetFocus(false)
		f.take(input.Input{Action: input.AutoPause})
		f.frame()
	}
	script.Listen(global, "blur", hold)
	script.Listen(global, "pagehide", hold)
	script.Listen(global, "focus", func(js.Value) { f.speaker.mixer.SetFocus(true) })
	script.Listen(document, "visibilitychange", func(e js.Value) {
		hold(e)
		f.speaker.mixer.SetFocus(!document.Get("hidden").Bool())
	})
	refit := script.Func(func(js.Value) {
		f.fit()
		f.frame() // a canvas that is resized goes black
	})
	global.Get("ResizeObserver").New(refit).Call("observe", f.display.canvas)
	global.Call("addEventListener", "resize", refit) // which is all that a move to a denser screen sends
	script.Listen(f.display.canvas, "contextrestored", func(js.Value) { f.painter.Invalidate() })
	script.Listen(document, "fullscreenchange", func(js.Value) {
		if document.Get("fullscreenElement").Truthy() != f.prefs.Fullscreen { // as when the browser has taken Esc for itself
			f.take(input.Input{Action: input.Fullscreen})
		}
	})

	chooser := element("chooser")
	script.Listen(chooser, "change", func(js.Value) {
		if file := chooser.Get("files").Index(0); file.Truthy() {
			f.take(input.Input{Action: input.FileChosen, Text: offer(file)})
		}
		chooser.Set("value", "") // so that the same file can be picked again
	})
}

// followPage does what a view asks for beyond its picture.
func (f *frontEnd) followPage(v *view.View) {
	if v.Caption != f.caption {
		f.caption = v.Caption
		document.Set("title", v.Caption)
		element("licences").Set("hidden", !f.history.atHome)
	}
	if code := locale.Code(); code != f.language {
		f.language = code
		document.Get("documentElement").Set("lang", strings.ReplaceAll(code, "_", "-"))
		element("licences").Set("textContent", locale.T("Licences"))
		element("apology").Set("textContent", locale.T("The game could not go on. All that it has stored is safe."))
		element("reload").Set("textContent", locale.T("Try again"))
	}
	if v.Preferences.Fullscreen != f.prefs.Fullscreen {
		setFullscreen(v.Preferences.Fullscreen)
	}
	f.prefs = v.Preferences
	if v.Clipboard != "" {
		f.copy(v.Clipboard)
	}
	if v.Download != nil {
		download(v.Download)
	}
	if v.Reload {
		location.Call("reload")
	}
	if v.ChooseFile {
		element("chooser").Call("click")
	}
}

// CanFillScreen reports whether the browser has a full screen for pages, which an iPhone's has not.
func CanFillScreen() bool { return document.Get("fullscreenEnabled").Truthy() }

func setFullscreen(on bool) {
	if on && CanFillScreen() {
		go script.Await(document.Get("documentElement").Call("requestFullscreen")) // if it refuses, the page stays as it is
	} else if !on && document.Get("fullscreenElement").Truthy() {
		document.Call("exitFullscreen")
	}
}

func download(file *view.File) {
	bytes := global.Get("Uint8Array").New(len(file.Text))
	js.CopyBytesToJS(bytes, []byte(file.Text))
	// As text/plain, a phone would add .txt to the name of a replay.
	blob := global.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"})
	link := document.Call("createElement", "a")
	link.Set("href", global.Get("URL").Call("createObjectURL", blob))
	link.Set("download", file.Name)
	link.Call("click")
}

// Address returns the page's address, and what followed its #. That is then taken off, so that a reload leads home.
func Address() (page, fragment string) {
	page, fragment = pageAddress(), location.Get("hash").String()
	browserHistory.Call("replaceState", historyDepth(), "", page)
	return page, fragment[min(1, len(fragment)):]
}

func pageAddress() string { return location.Get("origin").String() + location.Get("pathname").String() }
