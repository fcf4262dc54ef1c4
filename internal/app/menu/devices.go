package menu

import (
	"slices"
	"strings"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/locale"
)

// Devices is what the player is using, so that a page names the right keys and buttons.
type Devices struct {
	Last       input.Device
	Controller input.Controller // the gamepad, if that was last, or else the first keys
	Keys       *input.Keymap
	Layout     input.Layout
}

// Printed returns the keymap by what the player's own keys say.
func (d *Devices) Printed() input.Keymap { return d.Layout.Relabel(*d.Keys) }

// Note takes an input that came from a device.
func (d *Devices) Note(in input.Input) {
	if d.Last, d.Controller = in.Device, (input.Controller{}); in.Device == input.Gamepad {
		d.Controller = in.Controller()
	}
}

// KeyFor returns the key or the gamepad's button for an input, or "".
func (d *Devices) KeyFor(in input.Input) string {
	switch {
	case d.Last == input.Touch:
		return ""
	case d.Last == input.Gamepad && in.Action == input.Back:
		return input.ButtonFor(input.Input{Action: input.Home}) // which goes back wherever Back does
	case d.Last == input.Gamepad:
		return input.ButtonFor(in)
	}
	return d.Printed().Label(in)
}

// SteeringKeys returns one set of keys: up, left, down and right.
func (d *Devices) SteeringKeys(set int) (keys []string) {
	printed := d.Printed()
	for _, way := range [...]entities.Direction{entities.Up, entities.Left, entities.Down, entities.Right} {
		keys = append(keys, printed.Label(input.Steering(set, way)))
	}
	return keys
}

// Swipes reports whether a controller is a finger, which counts as the first set of keys.
func (d *Devices) Swipes(c input.Controller) bool {
	return d.Last == input.Touch && c == input.Controller{}
}

// Name returns what people call a controller: "WASD", "arrows", "swipes" or "gamepad 2".
func (d *Devices) Name(c input.Controller) string {
	if d.Swipes(c) {
		return locale.T("swipes")
	}
	if c.Gamepad {
		return locale.T("gamepad {number}", locale.Int("number", c.Number+1))
	}
	keys := d.SteeringKeys(c.Number)
	switch together := strings.Join(keys, ""); {
	case slices.EqualFunc(keys, []string{"up", "left", "down", "right"}, func(label, key string) bool { return label == input.Printed(key) }):
		return locale.T("arrows")
	case len(together) == len(keys):
		return together
	}
	return strings.Join(keys, " ")
}
