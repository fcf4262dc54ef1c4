package text

import (
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// DefaultName is the name of a player who gives none.
const DefaultName = "Player"

const (
	maxNameLength = 32
	// maxNameRunes keeps a name small, since one character can carry any number of marks.
	maxNameRunes = 4 * maxNameLength
)

var escapeSequence = regexp.MustCompile(strings.Join([]string{
	`(\x1b\[\[?|\x{9b})[0-?]*[ -/]*[@-~]`,     // colours, arrow and function keys
	`\x1b[\]PX^_][^\x07\x1b]*(\x07|\x1b\\|$)`, // strings, such as a window title
	`\x1b[NO][ -~]`,   // keypad keys
	`\x1b[ -/]*[0-~]`, // all the rest
}, "|"))

// CleanName makes a name safe to store and show. It removes escape sequences,
// control characters, marks that change the direction of text and surrounding
// space, and keeps at most 32 characters as a reader counts them. The result may be empty.
func CleanName(name string) string { return shorten(Clean(name), maxNameRunes) }

// CleanKey is CleanName for a name under which something is stored. Its limit of 32 code points cannot change.
func CleanKey(name string) string { return shorten(Clean(name), maxNameLength) }

// Clean is CleanName for a text of any length.
func Clean(text string) string {
	if strings.ContainsFunc(text, harmful) {
		text = strings.Map(func(r rune) rune {
			switch {
			case r == '\t':
				return ' '
			case harmful(r):
				return -1
			}
			return r
		}, escapeSequence.ReplaceAllString(text, ""))
	}
	return strings.TrimSpace(text)
}

// Harmless returns a writer for a console. It shows a replacement character for anything that Clean would remove,
// but for line ends and tabs, so that no text from a file or a file's name can command a terminal.
func Harmless(console io.Writer) io.Writer {
	return transform.NewWriter(console, runes.Map(func(r rune) rune {
		if harmful(r) && r != '\n' && r != '\t' {
			return utf8.RuneError
		}
		return r
	}))
}

// harmful spares the joiners that emoji and some scripts are spelt with.
func harmful(r rune) bool {
	const zeroWidthSpace, byteOrderMark = '\u200B', '\uFEFF'
	if r <= unicode.MaxLatin1 {
		return unicode.IsControl(r)
	}
	return r == utf8.RuneError || r == zeroWidthSpace || r == byteOrderMark ||
		unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// shorten keeps a name's worth of characters, in at most so many code points.
// It never parts a letter from its accent or cuts an emoji in half.
func shorten(text string, room int) string {
	if utf8.RuneCountInString(text) <= maxNameLength {
		return text
	}
	end := 0
	for clusters, count := uniseg.NewGraphemes(text), 0; count < maxNameLength && clusters.Next(); count++ {
		if room -= len(clusters.Runes()); room < 0 {
			break
		}
		_, end = clusters.Positions()
	}
	return strings.TrimSpace(text[:end])
}
