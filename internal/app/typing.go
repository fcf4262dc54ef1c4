package app

import (
	"cmp"

	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// naming is the screen on which a name is typed, or picked letter by letter.
type naming struct {
	*screen.List
	stack   *screen.Stack
	title   string
	entry   menu.TextEntry
	ownKeys bool // a phone shows its own keyboard, so the letters are left out
	keep    func(name string)
}

// nameEntry makes an item show a name, and change it.
func (a *App) nameEntry(item view.Item, keep func(name string)) menu.Control {
	return menu.Control{Item: item, Press: func() {
		n := &naming{stack: a.stack, title: item.Label, ownKeys: a.host.Browser != nil && a.byTouch(), keep: keep}
		n.entry.Field, n.List = view.Field{Text: item.Value, Selected: true}, a.stack.NewList(n.page)
		if a.devices.Last != input.Gamepad {
			n.FocusLast()
		}
		a.stack.Open(n)
	}}
}

func (*naming) Keys() screen.KeyUse { return screen.KeyUse{Menu: true, Typing: true} }

func (n *naming) page() menu.Page {
	p := menu.List(n.title)
	p.Field = new(n.entry.Field)
	cancel, done := menu.Button("Cancel", view.Back, input.Back, n.stack.Back), menu.Button("Done", "", input.Nothing, n.done)
	if n.ownKeys {
		p.Add(cancel, done)
		return p
	}
	n.entry.AddLetters(&p)
	p.Add(cancel, menu.Button("Delete", "", input.Nothing, n.entry.Erase), done)
	return p
}

func (n *naming) Handle(in input.Input) {
	switch {
	case n.entry.Type(in):
		n.FocusLast()
	case in.Key == "backspace" || in.Key == "delete" || in.Device == input.Gamepad && in.Action == input.Save:
		n.entry.Erase()
	case in.Device == input.Gamepad && in.Action == input.Pause:
		n.done()
	case n.entry.LeavesToMenu(in):
		n.List.Handle(in)
	}
}

func (n *naming) done() {
	n.keep(cmp.Or(text.CleanName(n.entry.Text), text.DefaultName))
	n.stack.Back()
}
