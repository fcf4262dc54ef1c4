// Package text makes a player's text safe, fits text to a width, and finds the
// word that a player probably meant to type.
package text

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Score spells a score with no needless decimals: 7, 12.5.
func Score(score float64) string { return strconv.FormatFloat(score, 'f', -1, 64) }

// ErrNotUTF8 is the error for a line in another encoding.
var ErrNotUTF8 = errors.New("this is not UTF-8 text; save the file as UTF-8")

// CheckUTF8 refuses a line that was saved in another encoding. A zero byte is how UTF-16 looks without its mark.
func CheckUTF8(line string) error {
	if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
		return ErrNotUTF8
	}
	return nil
}

// Title returns text with a capital first letter.
func Title(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
