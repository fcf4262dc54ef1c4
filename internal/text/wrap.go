package text

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Wrap breaks text into lines that fit, where Unicode allows a break. A word that does not fit has a line to itself.
func Wrap(text string, fits func(line string) bool) []string {
	var lines []string
	for _, word := range words(strings.Join(strings.Fields(text), " ")) {
		if last := len(lines) - 1; last >= 0 && fits(strings.TrimSpace(lines[last]+word)) {
			lines[last] += word
		} else {
			lines = append(lines, word)
		}
	}
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}

// words cuts text wherever a line may end, but never between two marks of ASCII: options, paths and links stay whole.
func words(text string) (words []string) {
	for word, state := "", -1; text != ""; {
		var segment string
		segment, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		word += segment
		if last := word[len(word)-1]; text == "" || last == ' ' || max(last, text[0]) >= utf8.RuneSelf {
			words, word = append(words, word), ""
		}
	}
	return words
}
