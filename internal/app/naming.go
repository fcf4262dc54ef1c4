package app

import (
	"cmp"
	"strings"

	"github.com/rivo/uniseg"

	"snakegame/internal/input"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

var letterRows = [...]string{"abcdefghij", "klmnopqrst", "uvwxyz-.'_", "0123456789"}

// naming is the screen on which a name is typed, or picked letter by letter.
type naming struct {
	*sheet
	title   string
	field   view.Field
	shifted bool // the next letter has the other case than a word's start or middle would give it
	ownKeys bool // a phone shows its own keyboard, so the letters are left out
	keep    func(name string)
}

func (a *App) openNaming(title, name string, keep func(string)) {
	n := &naming{title: title, field: view.Field{Text: name, Selected: true}, keep: keep}
	n.ownKeys = a.Browser != nil && a.byThumb()
	n.sheet = a.newSheet(n.page)
	if a.device != input.Gamepad {
		n.focusOnDone()
	}
	a.open(n)
}

func (n *naming) focusOnDone() { n.focus = n.page().count() - 1 }

func (*naming) takesKeys() {}

func (n *naming) page() page {
	p := sheetPage(n.title)
	p.Field = new(n.field)
	cancel, done := n.button("Cancel", view.Back, input.Back, n.back), n.button("Done", "", input.Nothing, n.done)
	if n.ownKeys {
		p.add(cancel, done)
		return p
	}
	n.addLetters(&p)
	p.add(cancel, n.button("Delete", "", input.Nothing, n.erase), done)
	return p
}

func (n *naming) addLetters(p *page) {
	startsWord := n.field.Selected || n.field.Text == "" || strings.HasSuffix(n.field.Text, " ")
	for _, letters := range letterRows {
		if startsWord != n.shifted {
			letters = strings.ToUpper(letters)
		}
		var row []control
		for _, letter := range strings.Split(letters, "") {
			row = append(row, control{Item: view.Item{Kind: view.Letter, Label: letter}, press: func() { n.write(letter) }})
		}
		p.add(row...)
	}
	key := func(label string, press func()) control {
		return control{Item: view.Item{Kind: view.Letter, Label: label}, press: press}
	}
	p.add(key("Shift", func() { n.shifted = !n.shifted }), key("Space", func() { n.write(" ") }))
}

func (n *naming) handle(in input.Input) {
	_, movesTheFocus := menuKeys[in.Key]
	switch {
	case in.Action == input.Retyped:
		n.field = view.Field{}
		fallthrough
	case in.Text != "":
		n.write(in.Text)
		n.focusOnDone()
	case in.Key == "backspace" || in.Key == "delete" || in.Device == input.Gamepad && in.Action == input.Save:
		n.erase()
	case in.Device == input.Gamepad && in.Action == input.Pause:
		n.done()
	case in.Key == "" || in.Key == "tab" || movesTheFocus:
		n.sheet.handle(in)
	}
}

func (n *naming) write(typed string) {
	if n.field.Selected {
		n.field = view.Field{}
	}
	n.shifted = false
	name := text.CleanName(n.field.Text + typed)
	// Cleaning takes a last space away, but a word may yet follow it.
	if strings.HasSuffix(typed, " ") && text.CleanName(name+" x") == name+" x" {
		name += " "
	}
	n.field.Text = name
}

// erase takes away the selection, or the last character as a reader sees it.
func (n *naming) erase() {
	last := 0
	for characters := uniseg.NewGraphemes(n.field.Text); !n.field.Selected && characters.Next(); {
		last, _ = characters.Positions()
	}
	n.field = view.Field{Text: n.field.Text[:last]}
}

func (n *naming) done() {
	n.keep(cmp.Or(text.CleanName(n.field.Text), text.DefaultName))
	n.back()
}

// nameEntry makes an item show a person's name, and change it.
func (a *App) nameEntry(person int, item view.Item) control {
	item.Kind, item.Value = view.Entry, a.Setup.Names[person]
	return control{Item: item, press: func() {
		a.openNaming(item.Label, item.Value, func(name string) {
			answers := a.Answers
			a.Setup.Names[person], *answers.Names()[person] = name, name
			a.KeepAnswers(answers)
		})
	}}
}
