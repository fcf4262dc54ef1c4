package render

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/entities"
	"snakegame/internal/play"
	"snakegame/internal/ui/window"
)

// A stick steers past the first of these and must come back inside the second
// to steer the same way again, so that it does not chatter at the threshold.
const stickPushed, stickReleased = 16000, 10000

var gamepadButtons = map[uint8]play.Input{
	sdl.CONTROLLER_BUTTON_DPAD_UP:       {Action: play.Steer, Direction: entities.Up},
	sdl.CONTROLLER_BUTTON_DPAD_RIGHT:    {Action: play.Steer, Direction: entities.Right},
	sdl.CONTROLLER_BUTTON_DPAD_DOWN:     {Action: play.Steer, Direction: entities.Down},
	sdl.CONTROLLER_BUTTON_DPAD_LEFT:     {Action: play.Steer, Direction: entities.Left},
	sdl.CONTROLLER_BUTTON_A:             {Action: play.Confirm},
	sdl.CONTROLLER_BUTTON_B:             {Action: play.ShowPath},
	sdl.CONTROLLER_BUTTON_X:             {Action: play.Save},
	sdl.CONTROLLER_BUTTON_Y:             {Action: play.Again},
	sdl.CONTROLLER_BUTTON_START:         {Action: play.Pause},
	sdl.CONTROLLER_BUTTON_BACK:          {Action: play.Quit},
	sdl.CONTROLLER_BUTTON_LEFTSHOULDER:  {Action: play.NextMode},
	sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: {Action: play.NextSpeed},
}

type gamepad struct {
	id      sdl.JoystickID
	x, y    int // the left stick
	pushing entities.Direction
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

func (g *gamepads) plug(e *sdl.ControllerDeviceEvent) play.Input {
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
		return play.Input{Action: play.Hold}
	}
	return play.Input{}
}

func (g *gamepads) button(e *sdl.ControllerButtonEvent) play.Input {
	if e.State != sdl.PRESSED {
		return play.Input{}
	}
	input := gamepadButtons[e.Button]
	if input.Action == play.Steer {
		input.Player = g.seat(e.Which)
	}
	return input
}

func (g *gamepads) stick(e *sdl.ControllerAxisEvent) play.Input {
	seat := g.seat(e.Which)
	pad := (*g)[seat]
	switch e.Axis {
	case sdl.CONTROLLER_AXIS_LEFTX:
		pad.x = int(e.Value)
	case sdl.CONTROLLER_AXIS_LEFTY:
		pad.y = int(e.Value)
	}
	across, upright := max(pad.x, -pad.x), max(pad.y, -pad.y)
	most, least, direction := max(across, upright), min(across, upright), window.MainDirection(pad.x, pad.y)
	if most < stickReleased {
		pad.pushing = entities.None
	}
	// Near a diagonal the stick keeps its last direction.
	if most < stickPushed || 4*least > 3*most || direction == pad.pushing {
		return play.Input{}
	}
	pad.pushing = direction
	return play.Input{Action: play.Steer, Direction: direction, Player: seat}
}
