//go:build js

package web

import (
	"image"
	"math"
	"syscall/js"

	"snakegame/internal/input"
	"snakegame/internal/script"
)

// wheelNotch is about how far a browser scrolls for one, in CSS pixels.
const wheelNotch = 60

// The click that a browser makes of a pointer comes within this many milliseconds of its lifting.
const clickDelay = 50

// listenToPointers listens to the canvas and to the elements that lie over it alike.
func (f *frontEnd) listenToPointers() {
	stage, pointers := element("stage"), &f.painter.Pointers
	id := func(e js.Value) int { return e.Get("pointerId").Int() }
	// A browser makes a pointer up for a screen reader's click, and the click stands for it.
	// Such a pointer cannot be captured, or lands on a control that is out of sight.
	isReal := func(e js.Value) bool { return stage.Call("hasPointerCapture", id(e)).Bool() }
	script.Listen(stage, "pointerdown", func(e js.Value) {
		if target := f.reader.targetOf(e); e.Get("button").Int() != 0 || target.Focusable && target.Area.Empty() {
			return
		}
		if script.Try(func() { stage.Call("setPointerCapture", id(e)) }) == nil && isReal(e) {
			global.Call("focus") // for a page within another
			f.take(pointers.Press(id(e), f.pixel(e)))
		}
	})
	script.Listen(stage, "pointermove", func(e js.Value) {
		in := pointers.Move(id(e), f.pixel(e))
		if in.Action != input.Nothing {
			in = in.From(deviceOf(e))
		}
		f.take(in)
	})
	script.Listen(stage, "pointerup", func(e js.Value) {
		in := pointers.Release(id(e), f.pixel(e))
		if in == (input.Input{}) && !isReal(e) {
			return
		}
		if f.releasedAt = e.Get("timeStamp").Float(); in.Action == input.EditText {
			f.field.bringUpKeyboard()
		}
		f.takeGesture(in.From(deviceOf(e)))
	})
	script.Listen(stage, "pointercancel", func(e js.Value) { pointers.Release(id(e), f.pixel(e)) })

	var rolled float64 // in notches; a touchpad sends small parts of one
	script.Listen(stage, "wheel", func(e js.Value) {
		var notches float64
		notches, rolled = math.Modf(rolled + e.Get("deltaY").Float()/wheelNotch)
		f.painter.Scroll(int(notches))
		f.askForFrame()
	})
	script.Listen(stage, "touchstart", func(e js.Value) {
		if f.running { // when two fingers are two thumbs that steer, and must not zoom
			e.Call("preventDefault")
		}
	})
	// These would zoom at a double tap, select, open a menu, or take the focus from the text field.
	for _, event := range []string{"touchend", "mousedown", "contextmenu"} {
		script.Listen(stage, event, func(e js.Value) {
			if e.Get("cancelable").Bool() { // the end of a pinch is not
				e.Call("preventDefault")
			}
		})
	}
	// The stage misses a tap's end if the tap removes its control, and the click then lands on whatever has appeared there.
	script.Listen(document, "click", func(e js.Value) {
		if e.Get("isTrusted").Bool() && f.followsPointer(e) {
			e.Call("preventDefault")
		}
	})
}

// followsPointer reports whether a click is only the echo of a pointer that has already acted.
func (f *frontEnd) followsPointer(click js.Value) bool {
	return click.Get("timeStamp").Float()-f.releasedAt < clickDelay
}

// pixel returns where a pointer's event lies on the surface.
func (f *frontEnd) pixel(event js.Value) image.Point {
	box := f.display.canvas.Call("getBoundingClientRect")
	along := func(axis, edge string) int {
		return int((event.Get(axis).Float() - box.Get(edge).Float()) * f.display.density)
	}
	return image.Pt(along("clientX", "left"), along("clientY", "top"))
}

func deviceOf(e js.Value) input.Device {
	if e.Get("pointerType").String() == "mouse" {
		return input.Mouse
	}
	return input.Touch
}
