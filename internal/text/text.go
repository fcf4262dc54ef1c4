// Package text makes a player's text safe, fits text to a width, and finds the
// word that a player probably meant to type.
package text

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Score spells a score with no needless decimals: 7, 12.5.
func Score(score float64) string { return strconv.FormatFloat(score, 'f', -1, 64) }

// Wrap breaks text between words into lines that fit. A word that does not fit has a line to itself.
func Wrap(text string, fits func(line string) bool) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Title returns text with a capital first letter.
func Title(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
