//go:build js

package web

import (
	"math"
	"syscall/js"

	"snakegame/internal/input"
	"snakegame/internal/script"
)

// wheelNotch is about how far a browser scrolls for one, in CSS pixels.
const wheelNotch = 60

func (f *frontEnd) listenToPointers() {
	target, pointers := f.display.canvas, &f.painter.Pointers
	id := func(e js.Value) int { return e.Get("pointerId").Int() }
	script.Listen(target, "pointerdown", func(e js.Value) {
		if e.Get("button").Int() == 0 {
			global.Call("focus") // for a page within another
			target.Call("setPointerCapture", id(e))
			f.take(pointers.Press(id(e), f.display.pixel(e)))
		}
	})
	script.Listen(target, "pointermove", func(e js.Value) {
		in := pointers.Move(id(e), f.display.pixel(e))
		if in.Action != input.Nothing {
			in = in.From(deviceOf(e))
		}
		f.take(in)
	})
	script.Listen(target, "pointerup", func(e js.Value) {
		in := pointers.Release(id(e), f.display.pixel(e)).From(deviceOf(e))
		if in.Action == input.EditText {
			f.field.bringUpKeyboard()
		}
		f.takeGesture(in)
	})
	script.Listen(target, "pointercancel", func(e js.Value) { pointers.Release(id(e), f.display.pixel(e)) })

	var rolled float64 // in notches; a touchpad sends small parts of one
	script.Listen(target, "wheel", func(e js.Value) {
		var notches float64
		notches, rolled = math.Modf(rolled + e.Get("deltaY").Float()/wheelNotch)
		f.painter.Scroll(int(notches))
		f.askForFrame()
	})
	// These would zoom, select, open a menu, or take the focus from the text field.
	for _, event := range []string{"touchstart", "touchend", "mousedown", "contextmenu"} {
		script.Listen(target, event, func(e js.Value) { e.Call("preventDefault") })
	}
}

func deviceOf(e js.Value) input.Device {
	if e.Get("pointerType").String() == "mouse" {
		return input.Mouse
	}
	return input.Touch
}
