package app

import (
	"cmp"

	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// typing is the screen on which a name or a room's address is typed, or picked letter by letter.
type typing struct {
	*screen.List
	stack   *screen.Stack
	title   string
	advice  []string
	onward  locale.Message // the label of its last button
	entry   menu.TextEntry
	ownKeys bool // a phone shows its own keyboard, so the letters are left out
	done    func()
}

// nameEntry makes an item show a name, and change it.
func (a *App) nameEntry(item view.Item, keep func(name string)) menu.Control {
	name := item.Value
	item.Value = match.ShownName(name)
	return menu.Control{Item: item, Press: func() {
		n := &typing{title: item.Label, onward: "Done", entry: menu.TextEntry{Field: view.Field{Text: item.Value, Selected: true}}}
		n.done = func() {
			if typed := text.CleanName(n.entry.Text); typed != item.Value {
				name = cmp.Or(typed, text.DefaultName)
			}
			keep(name)
			a.stack.Back()
		}
		a.openTyping(n)
	}}
}

func (a *App) openTyping(n *typing) {
	n.stack, n.List, n.ownKeys = a.stack, a.stack.NewList(n.page), a.host.Browser != nil && a.byTouch()
	if a.devices.Last != input.Gamepad {
		n.FocusLast()
	}
	a.stack.Open(n)
}

func (*typing) Keys() screen.KeyUse { return screen.KeyUse{Menu: true, Typing: true} }

func (n *typing) page() menu.Page {
	p := menu.List(n.title)
	p.Lines, p.Field = n.advice, new(n.entry.Field)
	cancel, done := menu.Button("Cancel", view.Back, input.Back, n.stack.Back), menu.Button(n.onward, "", input.Nothing, n.done)
	if n.ownKeys {
		p.Add(cancel, done)
		return p
	}
	n.entry.AddLetters(&p)
	p.Add(cancel, menu.Button("Delete", "", input.Nothing, n.entry.Erase), done)
	return p
}

func (n *typing) Handle(in input.Input) {
	if n.entry.Type(in) {
		n.Problem = ""
		n.FocusLast()
		return
	}
	if in.Device != 0 && in.Action != input.Hover {
		n.entry.Commit()
	}
	switch {
	case in.Key == "backspace" || in.Key == "delete" || in.Device == input.Gamepad && in.Action == input.Save:
		n.entry.Erase()
	case in.Device == input.Gamepad && in.Action == input.Pause:
		n.done()
	case n.entry.LeavesToMenu(in):
		n.List.Handle(in)
	}
}
