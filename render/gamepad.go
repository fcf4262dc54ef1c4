package render

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/input"
)

var gamepadButtons = map[uint8]string{
	sdl.CONTROLLER_BUTTON_DPAD_UP: input.ArrowUp, sdl.CONTROLLER_BUTTON_DPAD_RIGHT: input.ArrowRight,
	sdl.CONTROLLER_BUTTON_DPAD_DOWN: input.ArrowDown, sdl.CONTROLLER_BUTTON_DPAD_LEFT: input.ArrowLeft,
	sdl.CONTROLLER_BUTTON_A: "A", sdl.CONTROLLER_BUTTON_B: "B", sdl.CONTROLLER_BUTTON_X: "X", sdl.CONTROLLER_BUTTON_Y: "Y",
	sdl.CONTROLLER_BUTTON_START: "Start", sdl.CONTROLLER_BUTTON_BACK: "Back",
	sdl.CONTROLLER_BUTTON_LEFTSHOULDER: "LB", sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB", sdl.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
}

type gamepad struct {
	id    sdl.JoystickID
	stick input.Stick // the left one
}

// gamepads are in the players' order. An unplugged one leaves a nil, so the others keep their snakes.
type gamepads []*gamepad

// startGamepads makes SDL announce the gamepads present, and any that come later.
func startGamepads() error {
	return quietly(func() error { return sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER) })
}

func (g gamepads) present() bool {
	return slices.ContainsFunc(g, func(pad *gamepad) bool { return pad != nil })
}

// seat returns a gamepad's player, giving a new one the first free place.
func (g *gamepads) seat(id sdl.JoystickID) int {
	seat := slices.IndexFunc(*g, func(pad *gamepad) bool { return pad != nil && pad.id == id })
	if seat >= 0 {
		return seat
	}
	if seat = slices.Index(*g, nil); seat < 0 {
		seat, *g = len(*g), append(*g, nil)
	}
	(*g)[seat] = &gamepad{id: id}
	return seat
}

func (g *gamepads) plug(e *sdl.ControllerDeviceEvent) input.Input {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		if controller := sdl.GameControllerOpen(int(e.Which)); controller != nil {
			g.seat(controller.Joystick().InstanceID())
		}
	case sdl.CONTROLLERDEVICEREMOVED:
		if controller := sdl.GameControllerFromInstanceID(e.Which); controller != nil {
			controller.Close()
		}
		seat := g.seat(e.Which)
		(*g)[seat] = nil
		return input.Input{Action: input.AutoPause}
	}
	return input.Input{}
}

func (g *gamepads) button(e *sdl.ControllerButtonEvent) input.Input {
	if e.State != sdl.PRESSED {
		return input.Input{}
	}
	return input.Button(g.seat(e.Which), gamepadButtons[e.Button])
}

func (g *gamepads) stick(e *sdl.ControllerAxisEvent) input.Input {
	seat := g.seat(e.Which)
	pad := (*g)[seat]
	switch e.Axis {
	case sdl.CONTROLLER_AXIS_LEFTX:
		pad.stick.X = int(e.Value)
	case sdl.CONTROLLER_AXIS_LEFTY:
		pad.stick.Y = int(e.Value)
	}
	return pad.stick.Moved(seat)
}
