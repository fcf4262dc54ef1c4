package render

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/entities"
	"snakegame/internal/input"
)

func tap(pad sdl.JoystickID, button uint8) []sdl.Event {
	return events(
		&sdl.ControllerButtonEvent{Type: sdl.CONTROLLERBUTTONDOWN, Which: pad, Button: button, State: sdl.PRESSED},
		&sdl.ControllerButtonEvent{Type: sdl.CONTROLLERBUTTONUP, Which: pad, Button: button, State: sdl.RELEASED},
	)
}

func tilt(pad sdl.JoystickID, axis uint8, values ...int16) (all []sdl.Event) {
	for _, value := range values {
		all = append(all, &sdl.ControllerAxisEvent{Type: sdl.CONTROLLERAXISMOTION, Which: pad, Axis: axis, Value: value})
	}
	return all
}

func TestGamepadButtonsActOncePerPress(t *testing.T) {
	r := newRig(t)
	for button, want := range map[uint8]input.Input{
		sdl.CONTROLLER_BUTTON_DPAD_UP: steers(0, entities.Up), sdl.CONTROLLER_BUTTON_DPAD_DOWN: steers(0, entities.Down),
		sdl.CONTROLLER_BUTTON_DPAD_LEFT: steers(0, entities.Left), sdl.CONTROLLER_BUTTON_DPAD_RIGHT: steers(0, entities.Right),
		sdl.CONTROLLER_BUTTON_A: does(input.Confirm), sdl.CONTROLLER_BUTTON_START: does(input.Pause), sdl.CONTROLLER_BUTTON_BACK: does(input.Quit),
		sdl.CONTROLLER_BUTTON_B: does(input.Home), sdl.CONTROLLER_BUTTON_X: does(input.Save), sdl.CONTROLLER_BUTTON_Y: does(input.Again),
		sdl.CONTROLLER_BUTTON_LEFTSHOULDER: does(input.NextMode), sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: does(input.NextSpeed),
	} {
		r.expect(sdl.GameControllerGetStringForButton(sdl.GameControllerButton(button)), tap(70, button), want)
	}
	r.expect("an unbound button", tap(70, sdl.CONTROLLER_BUTTON_GUIDE))
}

func TestTheStickSteersWithoutChatter(t *testing.T) {
	const x, y = sdl.CONTROLLER_AXIS_LEFTX, sdl.CONTROLLER_AXIS_LEFTY
	r := newRig(t)
	r.expect("drift", tilt(70, x, 3000, -7000, 0))
	r.expect("a shaky push", tilt(70, x, 9000, 17000, 15000, 17000, 32767), steers(0, entities.Right))
	r.expect("a second push", tilt(70, x, 0, 23000), steers(0, entities.Right))
	r.expect("wavering on the diagonal", tilt(70, y, -22000, -24000, -22000, -24000))
	r.expect("rolling on", tilt(70, x, 5000), steers(0, entities.Up))
	r.expect("flicking across", tilt(70, y, 32767, 0), steers(0, entities.Down))
	r.expect("the far end", tilt(70, x, -32768, 0), steers(0, entities.Left))
	r.expect("a trigger", tilt(70, sdl.CONTROLLER_AXIS_TRIGGERLEFT, 32767))
}

func TestTwoGamepadsKeepTheirPlayersThroughUnplugging(t *testing.T) {
	const first, second, spare, up = 74, 71, 79, sdl.CONTROLLER_BUTTON_DPAD_UP
	r := newRig(t)
	r.expect("the first pad", tap(first, up), steers(0, entities.Up))
	r.expect("the second pad", tap(second, up), steers(1, entities.Up))
	r.expect("the second stick", tilt(second, sdl.CONTROLLER_AXIS_LEFTX, 30000), steers(1, entities.Right))
	r.expect("the first stick", tilt(first, sdl.CONTROLLER_AXIS_LEFTX, 30000), steers(0, entities.Right))
	r.expect("unplugging", events(&sdl.ControllerDeviceEvent{Type: sdl.CONTROLLERDEVICEREMOVED, Which: first}), does(input.Hold))
	r.expect("the pad that is left", tap(second, up), steers(1, entities.Up))
	r.expect("a spare pad", tap(spare, up), steers(0, entities.Up))
}

func TestInputsSayWhichDeviceIsInUse(t *testing.T) {
	r := newRig(t)
	for what, test := range map[string]struct {
		events []sdl.Event
		device input.Device
	}{
		"a button":  {tap(70, sdl.CONTROLLER_BUTTON_A), input.Gamepad},
		"a key":     {stroke(sdl.SCANCODE_UP, sdl.K_UP), input.Keyboard},
		"the stick": {tilt(70, sdl.CONTROLLER_AXIS_LEFTX, 2000, 30000, 0), input.Gamepad},
		"a finger":  {r.tapAt(r.pixels.Div(2)), input.Touch},
	} {
		if got := r.send(test.events...); len(got) != 1 || got[0].Device != test.device {
			t.Errorf("%s gave %+v", what, got)
		}
	}
}
