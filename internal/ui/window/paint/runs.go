package paint

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/rivo/uniseg"
)

// piece is a part of a line, which is set either in the game's own font or by the host.
type piece struct {
	text string
	own  bool
}

// rightToLeft matches words that read from right to left, with the digits that touch them and what joins them into a name.
var rightToLeft = sync.OnceValue(func() *regexp.Regexp {
	const letter = `[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}\p{Adlam}]`
	return regexp.MustCompile(letter + `(?:[\pM\x{200c}\x{200d}\x{640}\d_]|[-.'’"]? ?` + letter + `)*`)
})

// split cuts a line into pieces that are laid from left to right.
// A right-to-left name is a piece to itself, so it cannot reorder the words and numbers round it.
func split(line string) (pieces []piece) {
	if ownFontHas(line) {
		return []piece{{line, true}}
	}
	start := 0
	for _, name := range rightToLeft().FindAllStringIndex(line, -1) {
		pieces = append(append(pieces, splitByFont(line[start:name[0]])...), piece{line[name[0]:name[1]], false})
		start = name[1]
	}
	return append(pieces, splitByFont(line[start:])...)
}

func splitByFont(line string) (pieces []piece) {
	for line != "" {
		next := firstUnit(line)
		line = line[len(next):]
		if own, last := ownFontHas(next), len(pieces)-1; last >= 0 && pieces[last].own == own {
			pieces[last].text += next
		} else {
			pieces = append(pieces, piece{next, own})
		}
	}
	return pieces
}

// firstUnit returns a line's first character, or its first word if that is in one of the own font's alphabets.
// "Nguyễn" is then all in one font, though only one of its letters is missing.
func firstUnit(line string) string {
	end := strings.IndexFunc(line+" ", func(r rune) bool {
		return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Inherited)
	})
	character, _, _, _ := uniseg.FirstGraphemeClusterInString(line, -1)
	return line[:max(end, len(character))]
}

// RightToLeft reports whether all of a text reads from right to left.
func RightToLeft(text string) bool {
	line := oneLine(text)
	return !ownFontHas(line) && rightToLeft().FindString(line) == line
}
