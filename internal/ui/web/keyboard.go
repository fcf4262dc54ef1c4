//go:build js

package web

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode"
	"unicode/utf8"

	"snakegame/internal/input"
	"snakegame/internal/script"
	"snakegame/internal/ui/outline"
)

// keyNames has the keys whose names in a browser are not the keymap's, even in lower case.
var keyNames = map[string]string{
	" ": "space", "minus": "-", "equal": "=", "bracketleft": "[", "bracketright": "]", "backslash": `\`, "semicolon": ";",
	"quote": "'", "backquote": "`", "comma": ",", "period": ".", "slash": "/", "add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": ".",
}

var (
	arrowKeys   = []string{"up", "down", "left", "right"}
	editingKeys = []string{"space", "backspace", "delete", "dead"}
	// fieldKeys go to the screens even while the text field takes the others.
	fieldKeys = append([]string{"enter", "escape", "tab"}, arrowKeys...)
)

// inputMethodKey is the code of a key that an input method has taken. In Safari, only this marks the Enter that ends its work.
const inputMethodKey = 229

func (f *frontEnd) listenToKeys() {
	script.Listen(global, "keydown", func(e js.Value) {
		in := keyInput(f.prefs.Keys, e)
		composing := e.Get("isComposing").Truthy() || e.Get("keyCode").Int() == inputMethodKey
		switch key := keyName(e.Get("key").String()); {
		case copyDialog.Get("open").Truthy():
			return
		case f.field.focused() && (!slices.Contains(fieldKeys, key) || composing):
			if composing || utf8.RuneCountInString(key) == 1 || slices.Contains(editingKeys, key) {
				focus(f.field.element) // wherever Tab or the arrows have led
			}
			return
		case in == (input.Input{}) || key == "enter" && e.Get("target").Equal(element("licences")):
			return
		case key == "tab" && f.tabMovesFocus(in, e):
			f.take(input.Input{Device: input.Keyboard})
			return
		case f.field.focused() && slices.Contains(arrowKeys, key):
			focus(f.display.canvas) // from where it follows the game's focus again
			f.reader.focus = outline.Board
		}
		// A character would start Firefox's Quick Find. The other keys with no job stay the browser's, such as F5.
		if in.Action != input.Nothing || utf8.RuneCountInString(in.Letter) == 1 {
			e.Call("preventDefault")
		}
		f.takeGesture(in)
	})
}

// tabMovesFocus reports whether Tab is left to the browser, which leads through the controls and out of the page.
// Another job that the player has given it holds in a game. Shift and Tab is a way out even then.
func (f *frontEnd) tabMovesFocus(in input.Input, e js.Value) bool {
	rebound := in.Action != input.NextControl && in.Action != input.Nothing
	return e.Get("shiftKey").Truthy() || !f.awaitsKey && !(rebound && f.inGame)
}

func keyInput(keys input.Keymap, e js.Value) (in input.Input) {
	code, printed := e.Get("code").String(), keyName(e.Get("key").String())
	digit, onKeypad := strings.CutPrefix(code, "Numpad")
	switch {
	case e.Get("altKey").Truthy() && printed == "enter":
		in.Action = input.Fullscreen
	case e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy() || e.Get("metaKey").Truthy():
		return in // the browser's
	case onKeypad && len(digit) == 1 && unicode.IsDigit(rune(digit[0])):
		in = keys.LookupKeypad(digit)
	case code == "": // a phone's own keyboard has no places
		in = keys.LookupPlaced(printed, printed)
	default:
		in = keys.LookupPlaced(keyName(code), printed)
	}
	if e.Get("shiftKey").Truthy() {
		in = in.Shifted()
	}
	in.Repeat = e.Get("repeat").Truthy()
	return in
}

// keyName turns a browser's code or value for a key into the keymap's name.
func keyName(name string) string {
	for _, prefix := range []string{"Key", "Digit", "Numpad", "Arrow"} {
		name = strings.TrimPrefix(name, prefix)
	}
	if name = strings.ToLower(name); keyNames[name] != "" {
		return keyNames[name]
	}
	return name
}
