// Package virtualpad plugs SDL's virtual joysticks in and out, for tests.
// The bindings lack them, and a test file cannot use cgo.
package virtualpad

/*
#cgo pkg-config: sdl2
#include <SDL.h>
*/
import "C"

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

// Pad is a virtual device. SDL sees what is done to it when it next asks its joysticks.
type Pad struct {
	t  testing.TB
	id sdl.JoystickID
}

// Gamepad plugs in a device whose buttons and axes are numbered as SDL's CONTROLLER constants are.
func Gamepad(t testing.TB) Pad { return plug(t, C.SDL_JOYSTICK_TYPE_GAMECONTROLLER) }

// Unknown plugs in a device of which SDL can tell nothing.
func Unknown(t testing.TB) Pad { return plug(t, C.SDL_JOYSTICK_TYPE_UNKNOWN) }

// FlightStick plugs in a joystick that is no gamepad.
func FlightStick(t testing.TB) Pad { return plug(t, C.SDL_JOYSTICK_TYPE_FLIGHT_STICK) }

func plug(t testing.TB, kind C.SDL_JoystickType) Pad {
	t.Helper()
	const axes, buttons, hats = 6, 15, 0
	index := C.SDL_JoystickAttachVirtual(kind, axes, buttons, hats)
	Pad{t: t}.check(index)
	return Pad{t, sdl.JoystickGetDeviceInstanceID(int(index))}
}

// Unplug takes the device away.
func (p Pad) Unplug() {
	p.t.Helper()
	for index := range sdl.NumJoysticks() {
		if sdl.JoystickGetDeviceInstanceID(index) == p.id {
			p.check(C.SDL_JoystickDetachVirtual(C.int(index)))
			return
		}
	}
	p.t.Fatal("the pad is not plugged in")
}

// Button presses or releases a button: state is sdl.PRESSED or sdl.RELEASED.
func (p Pad) Button(button, state uint8) {
	p.t.Helper()
	p.check(C.SDL_JoystickSetVirtualButton(p.opened(), C.int(button), C.Uint8(state)))
}

// Axis moves a stick or a trigger.
func (p Pad) Axis(axis uint8, value int16) {
	p.t.Helper()
	p.check(C.SDL_JoystickSetVirtualAxis(p.opened(), C.int(axis), C.Sint16(value)))
}

// opened never opens the device itself, so that a test fails if the game has not.
func (p Pad) opened() *C.SDL_Joystick {
	p.t.Helper()
	joystick := C.SDL_JoystickFromInstanceID(C.SDL_JoystickID(p.id))
	if joystick == nil {
		p.t.Fatal("the game has not opened the pad")
	}
	return joystick
}

func (p Pad) check(result C.int) {
	p.t.Helper()
	if result < 0 {
		p.t.Fatal(sdl.GetError())
	}
}
