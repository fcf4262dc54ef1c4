package render

import (
	"image"
	"time"

	"snakegame/internal/input"

	"github.com/veandco/go-sdl2/sdl"
)

// mouseID stands beside the fingers' ids.
const mouseID = -1

// napTime is how often the gamepads are asked while the game stands still.
const napTime = 50 * time.Millisecond

// canSleep is false for the SDL in the Windows build, which waits for an event by looking a thousand times a second.
var canSleep = sdl.VERSION_ATLEAST(2, 0, 16)

func (w *frontEnd) Poll(wait time.Duration) []input.Input {
	w.inputs = w.inputs[:0]
	switch room := w.painter.Room(w.pixels); {
	case room != w.room:
		w.room = room
		w.readLayout() // for the first frame
		w.inputs = append(w.inputs, input.Input{Action: input.BoardRoom, Size: room})
	case w.moving:
		// Nothing can show before the next frame, so there is no need to wake sooner.
		nap(min(wait, w.period))
	case w.gamepads.Present():
		// A gamepad must be asked, and cannot wake SDL.
		w.napUntilEvent(wait, napTime)
	case !canSleep:
		w.napUntilEvent(wait, w.period)
	default:
		w.take(sdl.WaitEventTimeout(int(wait.Milliseconds())))
	}
	w.takeAll()
	return w.inputs
}

func (w *frontEnd) napUntilEvent(wait, period time.Duration) {
	for end := time.Now().Add(wait); !w.takeAll() && time.Now().Before(end); {
		nap(period)
	}
}

func (w *frontEnd) takeAll() (took bool) {
	w.gamepads.ask()
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		w.take(event)
		took = true
	}
	return took
}

func (w *frontEnd) take(event sdl.Event) {
	if in := w.translate(event); in != (input.Input{}) {
		w.inputs = append(w.inputs, in)
		w.speaker.mixer.Stir()
	}
}

func (w *frontEnd) translate(event sdl.Event) input.Input {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		return input.Input{Action: input.SaveAndExit}
	case *sdl.WindowEvent:
		return w.windowEvent(e)
	case *sdl.RenderEvent:
		w.painter.Invalidate() // the GPU has lost the picture
	case *sdl.KeyboardEvent:
		return w.key(e)
	case *sdl.CommonEvent:
		if e.Type == sdl.KEYMAPCHANGED {
			w.readLayout()
		}
	case *sdl.TextInputEvent:
		return w.typing.commit(e.GetText())
	case *sdl.TextEditingEvent:
		return w.typing.edit(e)
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			return input.Input{Action: input.FileChosen, Text: e.File}
		}
	case *sdl.MouseWheelEvent:
		w.painter.Scroll(-int(e.Y))
	case *sdl.MouseButtonEvent:
		return w.mouseButton(e)
	case *sdl.MouseMotionEvent:
		// A mouse that the window opens under has not moved, and must not take the focus.
		if in := w.painter.Pointers.Move(mouseID, w.mousePixel(e.X, e.Y)); in.Action != input.Nothing && (in.Action != input.Hover || e.XRel != 0 || e.YRel != 0) {
			return in.From(input.Mouse)
		}
	case *sdl.TouchFingerEvent:
		return w.finger(e)
	case *sdl.AudioDeviceEvent:
		// sdl2-compat does not say which device has gone, so any is taken for ours.
		if e.Type == sdl.AUDIODEVICEREMOVED && e.IsCapture == 0 {
			w.speaker.release()
		}
	case *sdl.JoyDeviceAddedEvent:
		w.gamepads.adopt(int(e.Which))
	case *sdl.ControllerDeviceEvent:
		return w.gamepads.plug(e)
	case *sdl.ControllerButtonEvent:
		return w.gamepads.button(e)
	case *sdl.ControllerAxisEvent:
		return w.gamepads.stick(e)
	}
	return input.Input{}
}

func (w *frontEnd) windowEvent(e *sdl.WindowEvent) input.Input {
	switch e.Event {
	case sdl.WINDOWEVENT_FOCUS_LOST, sdl.WINDOWEVENT_MINIMIZED:
		w.speaker.mixer.SetFocus(false)
		return input.Input{Action: input.AutoPause}
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		w.speaker.mixer.SetFocus(true)
	case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_SIZE_CHANGED:
		w.painter.Invalidate()
	case sdl.WINDOWEVENT_RESIZED:
		if size := image.Pt(int(e.Data1), int(e.Data2)); w.noteResize(size) {
			return input.Input{Action: input.Resize, Size: size}
		}
	case sdl.WINDOWEVENT_MOVED:
		w.readRefreshRate() // it may be on another display
	}
	return input.Input{}
}

func (w *frontEnd) mouseButton(e *sdl.MouseButtonEvent) input.Input {
	switch {
	case e.Button != sdl.BUTTON_LEFT:
		return input.Input{}
	case e.State == sdl.PRESSED:
		return w.painter.Pointers.Press(mouseID, w.mousePixel(e.X, e.Y)).From(input.Mouse)
	}
	return w.painter.Pointers.Release(mouseID, w.mousePixel(e.X, e.Y)).From(input.Mouse)
}

// mousePixel scales the mouse's place, since on a HiDPI display it is not in pixels.
func (w *frontEnd) mousePixel(x, y int32) image.Point {
	width, height := w.sdl.GetSize()
	return image.Pt(int(x)*w.pixels.X/int(max(width, 1)), int(y)*w.pixels.Y/int(max(height, 1)))
}

func (w *frontEnd) finger(e *sdl.TouchFingerEvent) input.Input {
	id, at := int(e.FingerID), image.Pt(int(e.X*float32(w.pixels.X)), int(e.Y*float32(w.pixels.Y)))
	switch e.Type {
	case sdl.FINGERDOWN:
		return w.painter.Pointers.Press(id, at)
	case sdl.FINGERMOTION:
		return w.painter.Pointers.Move(id, at)
	}
	// Only a finger that lifts is known as one. The joystick then comes out, and making room for it moves the buttons.
	return w.painter.Pointers.Release(id, at).From(input.Touch)
}
