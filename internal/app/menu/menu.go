package menu

import (
	"slices"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

// Menu is the focus on a page, and the one place that moves it and presses controls.
type Menu struct {
	Focus      int // counts the controls row by row
	generation int
	devices    *Devices
}

// NoFocus is for a card over a game, where the arrows steer and so cannot choose a button.
const NoFocus = -1

// New returns the focus on a page that has just come up.
func New(devices *Devices, focus int) Menu { return Menu{focus, view.NextGeneration(), devices} }

// fixedKeys work on every page, so that no choice of bindings can lock a player out of changing them.
var fixedKeys = map[string]input.Input{
	"up": input.Steering(0, entities.Up), "down": input.Steering(0, entities.Down),
	"left": input.Steering(0, entities.Left), "right": input.Steering(0, entities.Right),
	"enter": {Action: input.Confirm}, "escape": {Action: input.Back},
}

// WithFixedKeys has the arrows, Enter and Esc mean what they do in a menu, whatever they are bound to.
func WithFixedKeys(in input.Input) input.Input {
	if fixed, ok := fixedKeys[in.Key]; ok {
		in.Action, in.Direction, in.Player = fixed.Action, fixed.Direction, 0
	}
	return in
}

// Handle acts on an input.
func (m *Menu) Handle(p Page, in input.Input) {
	controls := p.Controls()
	m.settle(controls)
	byShortcut := slices.IndexFunc(controls, func(c Control) bool {
		return in.Action != input.Nothing && c.Shortcut.Action == in.Action && (in.Action != input.Steer || c.Shortcut.Direction == in.Direction)
	})
	pointed := in.Item < len(controls) && controls[in.Item].Pressable()
	switch {
	case in.Repeat && in.Action != input.Steer:
	case byShortcut >= 0:
		controls[byShortcut].Press()
	case in.Action == input.Hover && pointed:
		m.Focus = in.Item
	case (in.Action == input.Click || in.Action == input.ClickLess) && pointed:
		m.Focus = in.Item
		controls[m.Focus].activate(in.Action == input.ClickLess)
	case in.Action == input.NextControl:
		m.Focus = (m.Focus + 1) % len(controls)
		m.settle(controls)
	case in.Action == input.PreviousControl:
		m.retreat(controls)
	case m.Focus == NoFocus:
	case in.Action == input.Confirm || in.Action == input.Pause && p.Layout != view.Card:
		controls[m.Focus].activate(false)
	case in.Action == input.Steer && in.Direction.Offset().X != 0 && controls[m.Focus].Adjust != nil:
		controls[m.Focus].Adjust(in.Direction.Offset().X)
	case in.Action == input.Steer || in.Action == input.Scroll:
		m.move(p.rows, in.Direction.Offset(), in.Action == input.Steer && !in.Repeat)
		if reached := controls[m.Focus]; reached.Kind == view.Option && in.Direction.Offset().X != 0 {
			reached.Press() // as with radio buttons
		}
	}
}

// View returns the page with the focus marked, and each shortcut's key for the device in use.
func (m *Menu) View(p Page) *view.Page {
	p.Generation = m.generation
	m.settle(p.Controls())
	count := 0
	for _, controls := range p.rows {
		var row []view.Item
		for _, c := range controls {
			if c.Focused, c.ReadOnly = count == m.Focus, c.Press == nil; c.Shortcut.Action != input.Nothing {
				c.Key = m.devices.KeyFor(c.Shortcut)
			}
			row, count = append(row, c.Item), count+1
		}
		p.Rows = append(p.Rows, row)
	}
	return &p.Page
}
