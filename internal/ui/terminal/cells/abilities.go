package cells

import (
	"strings"
	"unicode"
)

// Abilities is what a terminal can show.
type Abilities struct {
	Colors  int
	Unicode bool
}

// RichColors is how many colours show a theme as it is, and not in the terminal's own eight.
const RichColors = 256

// Rich reports whether there are at least RichColors.
func (a Abilities) Rich() bool { return a.Colors >= RichColors }

// Spell replaces what the terminal may be unable to read.
func (a Abilities) Spell(text string) string {
	return strings.Map(func(r rune) rune {
		if !a.Unicode && r > unicode.MaxASCII {
			return '?'
		}
		return r
	}, text)
}
