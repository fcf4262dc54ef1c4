package text

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// ShortName returns the fullest form of a name that fits: "Ann Marie Lee", "Ann M. L." or "Ann". A number at its end always stays,
// since it may be all that tells "Player 2" from "Player 3". If no form fits, it returns the shortest, for the caller to cut.
func ShortName(name string, fits func(form string) bool) string {
	if fits(name) {
		return name
	}
	words := strings.Fields(name)
	if len(words) < 2 {
		return name
	}
	first, rest, number := words[0], words[1:], ""
	if last := rest[len(rest)-1]; strings.TrimFunc(last, unicode.IsDigit) == "" {
		rest, number = rest[:len(rest)-1], last
	}
	initials := first
	for _, word := range rest {
		initials += " " + initial(word) + "."
	}
	for _, form := range [...]string{initials, first} {
		if form = strings.TrimSpace(form + " " + number); fits(form) {
			return form
		}
	}
	if number != "" {
		return initial(first) + number
	}
	return first
}

func initial(word string) string {
	word = cmp.Or(strings.TrimLeftFunc(word, unicode.IsPunct), word)
	letter, _, _, _ := uniseg.FirstGraphemeClusterInString(word, -1)
	return letter
}
