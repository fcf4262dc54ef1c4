package cells

import (
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/view/theme"
)

// The terminal's own colours, by their usual names.
const (
	Black   = tcell.ColorBlack
	Red     = tcell.ColorMaroon
	Green   = tcell.ColorGreen
	Yellow  = tcell.ColorOlive
	Blue    = tcell.ColorNavy
	Magenta = tcell.ColorPurple
	Cyan    = tcell.ColorTeal
	White   = tcell.ColorSilver
)

var basicColors = map[string]tcell.Color{
	"black": Black, "red": Red, "green": Green, "yellow": Yellow,
	"blue": Blue, "magenta": Magenta, "cyan": Cyan, "white": White,
}

// Ink is how text is drawn. With no Back, what lies beneath shows through.
type Ink struct {
	Fore, Back tcell.Color
	Bold       bool
	// Solid fills the cell with Fore and cuts the text out of it in Back.
	// It is reverse video, so it stands out where there is no colour too.
	Solid bool
	Dim   bool // fainter, for terminals that have no faint colours
}

// Painted returns the ink with the colours that a player chose.
func (i Ink) Painted(paint theme.Paint) Ink {
	if paint.Back.Chosen() {
		if i.Solid {
			i.Fore, i.Solid = i.Back, false
		}
		i.Back = colorOf(paint.Back)
	}
	if paint.Fore.Chosen() {
		i.Fore = colorOf(paint.Fore)
	}
	return i
}

func colorOf(chosen theme.Color) tcell.Color {
	if basic, ok := basicColors[chosen.Name]; ok {
		return basic
	}
	return tcell.FromImageColor(chosen.RGB)
}

func (i Ink) background() tcell.Color {
	if i.Solid {
		return i.Fore
	}
	return i.Back
}

// Style returns the ink as a terminal of so many colours takes it.
func (i Ink) Style(colors int) tcell.Style {
	style := tcell.StyleDefault.Bold(i.Bold).Reverse(i.Solid).Dim(i.Dim && colors < RichColors)
	if colors == 0 {
		return style
	}
	// Many terminals show bold black as grey.
	return style.Bold(i.Bold && i.Fore != Black).Foreground(i.Fore).Background(i.Back)
}

// Abilities is what a terminal can show.
type Abilities struct {
	Colors  int
	Unicode bool
	InTmux  bool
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
