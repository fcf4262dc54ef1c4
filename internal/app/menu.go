package app

import (
	"slices"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

// control is an item of a page, and what it does.
type control struct {
	view.Item
	shortcut input.Input    // presses it wherever the focus is; may be zero
	press    func()         // may be nil
	adjust   func(step int) // takes left and right; may be nil
	main     bool           // the focus comes to it first, from another row
}

// page is what a screen has to say, made afresh whenever it is needed.
type page struct {
	view.Page
	rows [][]control
}

func (p *page) add(controls ...control) {
	if len(controls) > 0 {
		p.rows = append(p.rows, controls)
	}
}

func (p page) count() int { return len(slices.Concat(p.rows...)) }

// addGrid adds controls in rows of so many.
func (p *page) addGrid(columns int, controls ...control) {
	p.rows = slices.AppendSeq(p.rows, slices.Chunk(controls, columns))
}

// button returns a control that an action presses too, and names its key for the device in use.
func (a *App) button(label string, picture view.Picture, action input.Action, press func()) control {
	return a.buttonFor(input.Input{Action: action}, view.Item{Label: label, Picture: picture}, press)
}

func (a *App) buttonFor(shortcut input.Input, item view.Item, press func()) control {
	if shortcut.Action != input.Nothing {
		item.Key = a.keyFor(shortcut)
	}
	return control{Item: item, shortcut: shortcut, press: press}
}

func (a *App) keyFor(in input.Input) string {
	switch {
	case a.device == input.Touch:
		return ""
	case a.device == input.Gamepad && in.Action == input.Back:
		return input.ButtonFor(input.Input{Action: input.Home}) // which goes back wherever Back does
	case a.device == input.Gamepad:
		return input.ButtonFor(in)
	}
	return a.Preferences.Keys.Label(in)
}

// choice returns a control that steps through values, from the present one.
func choice[Value comparable](item view.Item, present Value, values []Value, set func(Value)) control {
	item.Kind = view.Choice
	adjust := func(step int) { set(stepFrom(present, values, step)) }
	return control{Item: item, adjust: adjust, press: func() { adjust(1) }}
}

func stepFrom[Value comparable](present Value, values []Value, step int) Value {
	return values[(max(slices.Index(values, present), 0)+step+len(values))%len(values)]
}

// menu is the focus on a page, and the one place that moves it and presses controls.
type menu struct {
	focus      int // counts the controls row by row
	generation int
}

// noFocus is for a card over a game, where the arrows steer and so cannot choose a button.
const noFocus = -1

func (a *App) newMenu(focus int) menu { return menu{focus, a.nextGeneration()} }

// menuKeys work on every page, so that no choice of bindings can lock a player out of changing them.
var menuKeys = map[string]input.Input{
	"up": input.Steering(0, entities.Up), "down": input.Steering(0, entities.Down),
	"left": input.Steering(0, entities.Left), "right": input.Steering(0, entities.Right),
	"enter": {Action: input.Confirm}, "escape": {Action: input.Back},
}

// menuScreen is a screen with no game to steer, on which the menuKeys hold.
type menuScreen interface{ usesMenuKeys() }

func (*sheet) usesMenuKeys()  {}
func (*home) usesMenuKeys()   {}
func (*result) usesMenuKeys() {}

func withMenuKeys(in input.Input) input.Input {
	if fixed, ok := menuKeys[in.Key]; ok {
		in.Action, in.Direction, in.Player = fixed.Action, fixed.Direction, 0
	}
	return in
}

// handle acts on an input, and reports whether it meant anything on the page.
func (m *menu) handle(p page, in input.Input) bool {
	controls := slices.Concat(p.rows...)
	m.settle(controls)
	byShortcut := slices.IndexFunc(controls, func(c control) bool {
		return in.Action != input.Nothing && c.shortcut.Action == in.Action && (in.Action != input.Steer || c.shortcut.Direction == in.Direction)
	})
	pointed := in.Item < len(controls) && controls[in.Item].Pressable()
	switch {
	case in.Repeat && in.Action != input.Steer:
	case byShortcut >= 0:
		controls[byShortcut].press()
	case in.Action == input.Hover && pointed:
		m.focus = in.Item
	case (in.Action == input.Click || in.Action == input.ClickLess) && pointed:
		m.focus = in.Item
		controls[m.focus].activate(in.Action == input.ClickLess)
	case in.Action == input.NextControl:
		m.focus = (m.focus + 1) % len(controls)
		m.settle(controls)
	case m.focus == noFocus:
		return false
	case in.Action == input.Confirm || in.Action == input.Pause && p.Layout != view.Card:
		controls[m.focus].activate(false)
	case in.Action == input.Steer && in.Direction.Offset().X != 0 && controls[m.focus].adjust != nil:
		controls[m.focus].adjust(in.Direction.Offset().X)
	case in.Action == input.Steer || in.Action == input.Scroll:
		m.move(p.rows, in.Direction.Offset(), in.Action == input.Steer && !in.Repeat)
	default:
		return false
	}
	return true
}

func (c control) activate(backwards bool) {
	if backwards && c.adjust != nil {
		c.adjust(-1)
	} else if c.press != nil {
		c.press()
	}
}

// view returns the page with the focus marked.
func (m *menu) view(p page) *view.Page {
	p.Generation = m.generation
	m.settle(slices.Concat(p.rows...))
	count := 0
	for _, controls := range p.rows {
		var row []view.Item
		for _, c := range controls {
			c.Focused = count == m.focus
			row, count = append(row, c.Item), count+1
		}
		p.Rows = append(p.Rows, row)
	}
	return &p.Page
}
