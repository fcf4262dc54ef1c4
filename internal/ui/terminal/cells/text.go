package cells

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"snakegame/internal/text"
)

// Printable leaves out all that a terminal might obey rather than show, but
// spares the joiners and tags that emoji and some scripts are spelt with.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.In(r, unicode.Join_Control, unicode.Other_Grapheme_Extend) {
			return r
		}
		return -1
	}, text)
}

// firstCharacter parts text after one character as a reader sees it.
func firstCharacter(text string) (character, rest string, width int) {
	character, rest, width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	// Terminals give a column to some signs that uniseg gives none, such as the long a of Tamil and Bengali.
	for _, r := range character {
		if unicode.Is(unicode.Other_Grapheme_Extend, r) && unicode.In(r, unicode.Mc, unicode.Lm) {
			width++
		}
	}
	return character, rest, width
}

// Width returns the columns that text takes.
func Width(text string) (width int) {
	for text = Printable(text); text != ""; {
		_, rest, columns := firstCharacter(text)
		text, width = rest, width+columns
	}
	return width
}

// Cut parts text after as many whole characters as fit in width.
func Cut(text string, width int) (fitting, rest string) {
	text = Printable(text)
	for rest = text; rest != ""; {
		_, after, columns := firstCharacter(rest)
		if width -= columns; width < 0 {
			break
		}
		rest = after
	}
	return text[:len(text)-len(rest)], rest
}

// Shorten makes text fit in width, and marks it if it was cut.
func Shorten(text string, width int) string {
	if Width(text) <= width {
		return text
	}
	fitting, _ := Cut(text, width-1)
	return fitting + "~"
}

func spaces(count int) string { return strings.Repeat(" ", max(0, count)) }

// PadRight makes text at least so wide, with spaces after it.
func PadRight(text string, width int) string { return text + spaces(width-Width(text)) }

// PadLeft does so with spaces before it.
func PadLeft(text string, width int) string { return spaces(width-Width(text)) + text }

// Fit makes text exactly so wide.
func Fit(text string, width int) string { return PadRight(Shorten(text, width), width) }

// Centre is fit with the text in the middle.
func Centre(text string, width int) string {
	return Fit(spaces((width-Width(text))/2)+text, width)
}

// Wrap breaks a paragraph into lines between words, or within a word that is too long.
func Wrap(paragraph string, width int) []string {
	var lines []string
	for _, rest := range text.Wrap(paragraph, func(line string) bool { return Width(line) <= width }) {
		for piece, rest := Cut(rest, width); piece != ""; piece, rest = Cut(rest, width) {
			lines = append(lines, piece)
		}
	}
	return lines
}
