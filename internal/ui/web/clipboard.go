//go:build js

package web

import (
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/script"
)

var copyDialog = element("copy")

// copy shows the text for copying by hand where the browser refuses.
func (f *frontEnd) copy(text string) {
	clipboard := navigator.Get("clipboard")
	if !clipboard.Truthy() { // a page without HTTPS can copy only what is selected
		if showToCopy(text); document.Call("execCommand", "copy").Truthy() {
			copyDialog.Call("close")
			f.take(input.Input{Action: input.Copied, Text: text})
		}
		return
	}
	written := clipboard.Call("writeText", text)
	go func() {
		if _, err := script.Await(written); err != nil {
			showToCopy(text)
		} else {
			f.take(input.Input{Action: input.Copied, Text: text})
		}
	}()
}

func showToCopy(text string) {
	element("copy-advice").Set("textContent", locale.T("This browser does not let the game copy. You can copy it from here."))
	element("copy-done").Set("textContent", locale.T("Done"))
	element("copy-text").Set("value", text)
	copyDialog.Call("showModal")
	element("copy-text").Call("select")
}
