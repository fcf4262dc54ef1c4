// Package text makes a player's text safe, fits text to a width, and finds the
// word that a player probably meant to type.
package text

import (
	"fmt"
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

// All lists words as a sentence does: "a, b and c".
func All(words []string) string { return list(words, " and ") }

// Either lists words to choose from: "a, b or c".
func Either(words []string) string { return list(words, " or ") }

func list(words []string, lastJoint string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + lastJoint + words[last]
}

// Count returns a number of things, such as "1 day" or "2 days".
func Count(count int, singular string) string { return fmt.Sprint(count, " ", Noun(count, singular)) }

// Noun returns the singular or the plural, to suit a number.
func Noun(count int, singular string) string {
	if count == 1 {
		return singular
	}
	return singular + "s"
}
