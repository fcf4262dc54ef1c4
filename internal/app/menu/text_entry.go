package menu

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

var letterRows = [...]string{"abcdefghij", "klmnopqrst", "uvwxyz-.'_", "0123456789"}

// longestAddress is in characters.
const longestAddress = 200

// TextEntry is a name or an address that is being typed, or picked letter by letter.
type TextEntry struct {
	view.Field
	// AddressKeys, if set, make it an address, and are the rows of its keyboard.
	AddressKeys []string

	shifted bool // the next letter has the other case than a word's start or middle would give it
}

// AddLetters adds a keyboard for those who have none.
func (e *TextEntry) AddLetters(p *Page) {
	key := func(label string, press func()) Control {
		return Control{Item: view.Item{Kind: view.Letter, Label: label}, Press: press}
	}
	addRow := func(letters string) {
		var row []Control
		for letter := range strings.SplitSeq(letters, "") {
			row = append(row, key(letter, func() { e.write(letter) }))
		}
		p.Add(row...)
	}
	if e.AddressKeys != nil {
		for _, letters := range e.AddressKeys {
			addRow(letters)
		}
		return
	}
	startsWord := e.Selected || e.Text == "" || strings.HasSuffix(e.Text, " ")
	for _, letters := range letterRows {
		if startsWord != e.shifted {
			letters = strings.ToUpper(letters)
		}
		addRow(letters)
	}
	p.Add(key(locale.T("Shift"), func() { e.shifted = !e.shifted }), key(locale.T("Space"), func() { e.write(" ") }))
}

// Type takes the text of an input, and reports whether it had any.
func (e *TextEntry) Type(in input.Input) bool {
	switch {
	case in.Action == input.Composing:
		if e.Composing = text.Clean(in.Text); e.Selected && e.Composing != "" {
			e.Text, e.Selected = "", false
		}
		return true
	case in.Action == input.Retyped:
		e.Field = view.Field{}
	case in.Text == "":
		return false
	}
	e.write(in.Text)
	return true
}

// Commit keeps what an input method was composing, as it stands.
func (e *TextEntry) Commit() {
	if e.Composing != "" {
		e.write(e.Composing)
	}
}

// LeavesToMenu reports whether an input still works the page while text is typed.
func (*TextEntry) LeavesToMenu(in input.Input) bool {
	_, fixed := fixedKeys[in.Key]
	return fixed || in.Key == "" || in.Key == "tab"
}

func (e *TextEntry) write(typed string) {
	if e.Composing = ""; e.Selected {
		e.Field = view.Field{}
	}
	if e.AddressKeys != nil {
		address := []rune(text.Clean(e.Text + typed))
		e.Text = string(address[:min(len(address), longestAddress)])
		return
	}
	e.shifted = false
	name := text.CleanName(e.Text + typed)
	// Cleaning takes a last space away, but a word may yet follow it.
	if last, _ := utf8.DecodeLastRuneInString(typed); unicode.Is(unicode.Zs, last) {
		if spaced := name + string(last); text.CleanName(spaced+"x") == spaced+"x" {
			name = spaced
		}
	}
	e.Text = name
}

// Erase takes away the selection, or the last character as a reader sees it.
func (e *TextEntry) Erase() {
	last := 0
	for characters := uniseg.NewGraphemes(e.Text); !e.Selected && characters.Next(); {
		last, _ = characters.Positions()
	}
	e.Field = view.Field{Text: e.Text[:last]}
}
