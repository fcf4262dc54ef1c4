// Package menu is pages of controls, and the focus that moves over them. It knows nothing of the game.
package menu

import (
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/view"
)

// Page is what a screen has to say, made afresh whenever it is needed.
type Page struct {
	view.Page
	rows [][]Control
}

// List starts a page that scrolls.
func List(title string) Page { return Page{Page: view.Page{Layout: view.List, Title: title}} }

// Card starts a page that lies over a game.
func Card(title string) Page { return Page{Page: view.Page{Title: title}} }

// Add adds a row, unless it is empty.
func (p *Page) Add(controls ...Control) {
	if len(controls) > 0 {
		p.rows = append(p.rows, controls)
	}
}

// AddGrid adds controls in rows of so many.
func (p *Page) AddGrid(columns int, controls ...Control) {
	p.rows = slices.AppendSeq(p.rows, slices.Chunk(controls, columns))
}

// Controls returns them all, row by row, as the focus counts them.
func (p Page) Controls() []Control { return slices.Concat(p.rows...) }

// Control is an item of a page, and what it does.
type Control struct {
	view.Item
	Shortcut input.Input    // presses it wherever the focus is; may be zero
	Press    func()         // may be nil
	Adjust   func(step int) // takes left and right; may be nil
	Main     bool           // the focus comes to it first, from another row
}

// Button returns a control that an action presses too, unless that is input.Nothing.
func Button(label locale.Message, picture view.Picture, shortcut input.Action, press func(), values ...locale.Value) Control {
	return Control{Item: view.Item{Label: locale.T(label, values...), Picture: picture}, Shortcut: input.Input{Action: shortcut}, Press: press}
}

// Entry returns a label over a note, with a value at the end.
func Entry(picture view.Picture, label, value, note string) view.Item {
	return view.Item{Kind: view.Entry, Picture: picture, Label: label, Value: value, Note: note}
}

// Stepper returns a control with arrows, which a press steps forwards.
func Stepper(item view.Item, adjust func(step int)) Control {
	item.Kind = view.Choice
	return Control{Item: item, Adjust: adjust, Press: func() { adjust(1) }}
}

// Choice returns a control that steps a variable through some values.
func Choice[Value comparable](item view.Item, chosen *Value, values []Value) Control {
	return Stepper(item, func(step int) { *chosen = Step(*chosen, values, step) })
}

// Option returns one of a row of pictures. The focus enters the row at the one that is on.
func Option(picture view.Picture, label string, on bool, choose func()) Control {
	return Control{Item: view.Item{Kind: view.Option, Picture: picture, Label: label, On: on}, Press: choose, Main: on}
}

// Heading returns a label over the rows that follow.
func Heading(label, note, value string) Control {
	return Control{Item: view.Item{Kind: view.Heading, Label: label, Note: note, Value: value}}
}

// Switch returns a choice of on or off.
func Switch(picture view.Picture, label, note locale.Message, on bool, set func(bool)) Control {
	item := Entry(picture, locale.T(label), terms.Switch(on), locale.T(note))
	if item.Switch = view.SwitchedOff; on {
		item.Switch = view.SwitchedOn
	}
	return Stepper(item, func(int) { set(!on) })
}

// Step returns the value after or before the present one, going round at the ends.
func Step[Value comparable](present Value, values []Value, step int) Value {
	return values[(max(slices.Index(values, present), 0)+step+len(values))%len(values)]
}

func (c Control) activate(backwards bool) {
	if backwards && c.Adjust != nil {
		c.Adjust(-1)
	} else if c.Press != nil {
		c.Press()
	}
}
