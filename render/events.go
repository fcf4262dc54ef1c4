package render

import (
	"image"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/play"
)

// mouseID stands beside the fingers' ids.
const mouseID = -1

// napTime is how often the gamepads are asked while the game stands still.
const napTime = 50 * time.Millisecond

func (w *frontEnd) Poll(wait time.Duration) []play.Input {
	w.inputs = w.inputs[:0]
	switch {
	case w.moving:
		// Nothing can show before the next frame, so there is no need to wake sooner.
		// Sleeping inside SDL instead would cost far more: it sets Go's monitor thread spinning.
		time.Sleep(min(wait, w.period))
	case w.gamepads.present():
		// SDL would wait by asking the gamepads a thousand times a second.
		w.napUntilEvent(wait)
	default:
		w.take(sdl.WaitEventTimeout(int(wait.Milliseconds())))
	}
	w.takeAll()
	return w.inputs
}

func (w *frontEnd) napUntilEvent(wait time.Duration) {
	for end := time.Now().Add(wait); !w.takeAll() && time.Now().Before(end); {
		time.Sleep(napTime)
	}
}

func (w *frontEnd) takeAll() (took bool) {
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		w.take(event)
		took = true
	}
	return took
}

// take deals with what concerns only the window, and passes the rest on.
func (w *frontEnd) take(event sdl.Event) {
	input := w.translate(event)
	switch input.Action {
	case play.Nothing:
	case play.Mute, play.TogglePad, play.Fullscreen:
		if !input.Repeat {
			w.toggle(input.Action)
		}
	default:
		w.inputs = append(w.inputs, input)
	}
}

func (w *frontEnd) toggle(action play.Action) {
	switch action {
	case play.Mute:
		w.garden.Muted = !w.garden.Muted
		w.speaker.hush()
	case play.TogglePad:
		w.garden.Pad = !w.garden.Pad
	case play.Fullscreen:
		w.toggleFullscreen()
	}
}

func (w *frontEnd) translate(event sdl.Event) play.Input {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		return play.Input{Action: play.Close}
	case *sdl.WindowEvent:
		return w.windowEvent(e)
	case *sdl.RenderEvent:
		w.garden.Invalidate() // the GPU has lost the picture
	case *sdl.KeyboardEvent:
		w.garden.Gamepad = false
		return keyInput(w.keys, e)
	case *sdl.MouseButtonEvent:
		return w.mouseButton(e)
	case *sdl.MouseMotionEvent:
		return w.garden.Drag(mouseID, w.mousePixel(e.X, e.Y))
	case *sdl.TouchFingerEvent:
		return w.finger(e)
	case *sdl.ControllerDeviceEvent:
		return w.gamepads.plug(e)
	case *sdl.ControllerButtonEvent:
		w.garden.Gamepad = true
		return w.gamepads.button(e)
	case *sdl.ControllerAxisEvent:
		input := w.gamepads.stick(e)
		w.garden.Gamepad = w.garden.Gamepad || input.Action == play.Steer
		return input
	}
	return play.Input{}
}

func (w *frontEnd) windowEvent(e *sdl.WindowEvent) play.Input {
	switch e.Event {
	case sdl.WINDOWEVENT_FOCUS_LOST, sdl.WINDOWEVENT_MINIMIZED:
		return play.Input{Action: play.Hold}
	case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_SIZE_CHANGED:
		w.garden.Invalidate()
	case sdl.WINDOWEVENT_MOVED:
		w.readRefreshRate() // it may be on another display
	}
	return play.Input{}
}

func (w *frontEnd) mouseButton(e *sdl.MouseButtonEvent) play.Input {
	switch {
	case e.Button != sdl.BUTTON_LEFT:
		return play.Input{}
	case e.State == sdl.PRESSED:
		return w.garden.Press(mouseID, w.mousePixel(e.X, e.Y))
	}
	return w.garden.Release(mouseID, w.mousePixel(e.X, e.Y))
}

// mousePixel scales the mouse's place, since on a HiDPI display it is not in pixels.
func (w *frontEnd) mousePixel(x, y int32) image.Point {
	width, height := w.sdl.GetSize()
	return image.Pt(int(x)*w.pixels.X/int(max(width, 1)), int(y)*w.pixels.Y/int(max(height, 1)))
}

func (w *frontEnd) finger(e *sdl.TouchFingerEvent) play.Input {
	id, at := int(e.FingerID), image.Pt(int(e.X*float32(w.pixels.X)), int(e.Y*float32(w.pixels.Y)))
	switch e.Type {
	case sdl.FINGERDOWN:
		return w.garden.Press(id, at)
	case sdl.FINGERMOTION:
		return w.garden.Drag(id, at)
	}
	// The joystick waits for the finger to lift, as making room for it moves the buttons.
	if !w.touched {
		w.touched, w.garden.Pad = true, true
	}
	return w.garden.Release(id, at)
}
