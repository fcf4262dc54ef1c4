//go:build js

package web

import (
	"fmt"
	"strings"
	"syscall/js"

	"snakegame/internal/input"
	"snakegame/internal/script"
	"snakegame/internal/view"
)

// textField is an unseen twin of the field on screen. A phone brings up its keyboard only for such a thing.
type textField struct {
	element js.Value
	shown   *view.Field // as it was last on screen, or nil
}

// listenToField sends the whole text each time, since a phone's keyboard rewrites words as it corrects them.
func (f *frontEnd) listenToField() {
	f.field.element = element("field")
	send := func(composition string) {
		value, atEnd := strings.CutSuffix(f.field.element.Get("value").String(), composition)
		if !atEnd {
			composition = ""
		}
		f.field.shown = &view.Field{Text: value, Composing: composition}
		f.take(input.Input{Action: input.Retyped, Text: value})
		f.take(input.Input{Action: input.Composing, Text: composition})
	}
	script.Listen(f.field.element, "input", func(e js.Value) {
		if e.Get("isComposing").Truthy() && e.Get("data").Truthy() {
			send(e.Get("data").String())
		} else {
			send("")
		}
	})
	script.Listen(f.field.element, "compositionend", func(js.Value) { send("") })
	for _, event := range []string{"resize", "scroll"} {
		script.Listen(global.Get("visualViewport"), event, func(js.Value) { f.field.makeRoom() })
	}
}

// makeRoom keeps the picture to what a phone's keyboard leaves in view, since the page itself stays as large as it was.
func (t *textField) makeRoom() {
	root, viewport := document.Get("documentElement"), global.Get("visualViewport")
	var above, below float64
	if document.Get("activeElement").Equal(t.element) && viewport.Get("scale").Float() == 1 {
		above = viewport.Get("offsetTop").Float()
		below = root.Get("clientHeight").Float() - above - viewport.Get("height").Float()
	}
	root.Get("style").Call("setProperty", "--hidden-above", fmt.Sprint(above, "px"))
	root.Get("style").Call("setProperty", "--hidden-below", fmt.Sprint(below, "px"))
}

func (t *textField) focused() bool { return t.shown != nil }

func (t *textField) bringUpKeyboard() {
	t.element.Call("blur")
	t.element.Call("focus", map[string]any{"preventScroll": true})
}

func (t *textField) follow(v *view.View) {
	if v.Typing() != t.focused() {
		if t.element.Set("disabled", !v.Typing()); v.Typing() {
			t.element.Call("setAttribute", "aria-label", v.Page.Title)
			t.bringUpKeyboard()
		} else {
			t.element.Call("blur")
		}
		t.makeRoom()
	}
	if !v.Typing() {
		t.shown = nil
	} else if field := *v.Page.Field; t.shown == nil || field != *t.shown && field.Composing == "" { // setting the value would end a composition
		t.shown = &field
		if t.element.Set("value", field.Text); field.Selected {
			t.element.Call("select")
		}
	}
}
