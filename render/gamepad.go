package render

import (
	"fmt"
	"strings"
	"time"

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

// usualButtons are those of a PlayStation's pad, which most others copy.
const usualButtons = "x:b0,a:b1,b:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,"

// knowsNewPads is false for the SDL in the Windows build, whose list of gamepads ends in 2020.
var knowsNewPads = sdl.VERSION_ATLEAST(2, 0, 14)

// searchPeriod is how often SDL looks for a first gamepad, which takes several calls to the system.
const searchPeriod = 250 * time.Millisecond

type gamepads struct {
	input.Pads
	askedAt time.Time
}

// ask has SDL read the gamepads, and find any that has been plugged in.
func (g *gamepads) ask() {
	if g.Present() || time.Since(g.askedAt) >= searchPeriod {
		g.askedAt = time.Now()
		sdl.JoystickUpdate()
	}
}

// startGamepads makes SDL announce the gamepads present, and any that come later.
func startGamepads() error {
	return quietly(func() error { return sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER) })
}

// adopt takes a joystick that SDL does not know for a gamepad of the usual kind.
func (g *gamepads) adopt(index int) {
	if knowsNewPads || sdl.IsGameController(index) || sdl.JoystickGetDeviceType(index) != sdl.JOYSTICK_TYPE_UNKNOWN {
		return
	}
	model := modelOf(sdl.JoystickGetDeviceGUID(index))
	sdl.GameControllerAddMapping(model[:4] + "0000" + model[8:] + ",Gamepad," + usualButtons) // a mapping leaves out the checksum of the name
	g.open(index)
}

// modelOf spells out a GUID, which the bindings' JoystickGetGUIDString cuts short.
func modelOf(guid sdl.JoystickGUID) string { return strings.Trim(fmt.Sprintf("%x", guid), "{}") }

func (g *gamepads) open(index int) {
	if controller := sdl.GameControllerOpen(index); controller != nil {
		g.Plug(int(controller.Joystick().InstanceID()), modelOf(controller.Joystick().GUID()))
	}
}

func (g *gamepads) plug(e *sdl.ControllerDeviceEvent) input.Input {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		g.open(int(e.Which))
	case sdl.CONTROLLERDEVICEREMOVED:
		if controller := sdl.GameControllerFromInstanceID(e.Which); controller != nil {
			controller.Close()
		}
		g.Unplug(int(e.Which))
		return input.Input{Action: input.AutoPause}
	}
	return input.Input{}
}

func (g *gamepads) button(e *sdl.ControllerButtonEvent) input.Input {
	player := g.Player(int(e.Which))
	if player < 0 || e.State != sdl.PRESSED {
		return input.Input{}
	}
	return input.Button(player, gamepadButtons[e.Button])
}

func (g *gamepads) stick(e *sdl.ControllerAxisEvent) input.Input {
	player := g.Player(int(e.Which))
	if player < 0 {
		return input.Input{}
	}
	stick := &g.Pads[player].Stick
	switch e.Axis {
	case sdl.CONTROLLER_AXIS_LEFTX:
		stick.X = int(e.Value)
	case sdl.CONTROLLER_AXIS_LEFTY:
		stick.Y = int(e.Value)
	}
	return stick.Moved(player)
}
