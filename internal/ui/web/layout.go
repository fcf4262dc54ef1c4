//go:build js

package web

import (
	"syscall/js"
	"unicode/utf8"

	"snakegame/internal/input"
	"snakegame/internal/script"
)

// azerty is the one common layout that moves WASD about, so any of these keys gives the others away.
var azerty = input.Layout{"q": "a", "w": "z", "a": "q", "z": "w"}

// listenToLayout finds out what is printed on the keys. Chromium tells, and in other browsers each key shows it when it is pressed.
func (f *frontEnd) listenToLayout() {
	script.Listen(global, "keydown", func(e js.Value) {
		position, printed := keyName(e.Get("code").String()), keyName(e.Get("key").String())
		modified := e.Get("shiftKey").Truthy() || e.Get("altKey").Truthy() || e.Call("getModifierState", "AltGraph").Truthy()
		if modified || len(position) != 1 || utf8.RuneCountInString(printed) != 1 {
			return
		}
		if azerty[position] == printed {
			for position, printed := range azerty {
				f.take(f.layout.Note(position, printed))
			}
		}
		f.take(f.layout.Note(position, printed))
	})
	if keyboard := navigator.Get("keyboard"); keyboard.Truthy() {
		go f.readLayout(keyboard)
	}
}

func (f *frontEnd) readLayout(keyboard js.Value) {
	layout, err := script.Await(keyboard.Call("getLayoutMap"))
	if err != nil { // as for a page within another
		return
	}
	keys := global.Get("Array").Call("from", layout)
	for i := range keys.Length() {
		f.take(f.layout.Note(keyName(keys.Index(i).Index(0).String()), keyName(keys.Index(i).Index(1).String())))
	}
}
