package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Wrap breaks text into lines that fit, at spaces and where else Unicode allows. A piece that does not fit has a line to itself.
func Wrap(text string, fits func(line string) bool) []string {
	var lines []string
	for word := range strings.FieldsFuncSeq(text, breaks) {
		joint := " "
		for _, piece := range pieces(word) {
			if last := len(lines) - 1; last >= 0 && fits(lines[last]+joint+piece) {
				lines[last] += joint + piece
			} else {
				lines = append(lines, piece)
			}
			joint = ""
		}
	}
	return lines
}

// breaks spares the spaces that hold a number together, or French punctuation to its word.
func breaks(r rune) bool { return unicode.IsSpace(r) && r != '\u00A0' && r != '\u202F' }

// pieces cuts a word wherever a line may end, but never between two characters of ASCII: options, paths and links stay whole.
// So does a Korean word, since Korean has spaces.
func pieces(word string) (pieces []string) {
	if strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		return []string{word}
	}
	for piece, state := "", -1; word != ""; {
		var segment string
		segment, word, _, state = uniseg.FirstLineSegmentInString(word, state)
		if piece += segment; word == "" || max(piece[len(piece)-1], word[0]) >= utf8.RuneSelf && !isOrphan(word) {
			pieces, piece = append(pieces, piece), ""
		}
	}
	return pieces
}

// isOrphan reports whether the end of a word is one letter, which looks lost on a line of its own.
func isOrphan(end string) bool {
	first := strings.IndexFunc(end, unicode.IsLetter)
	return first >= 0 && first == strings.LastIndexFunc(end, unicode.IsLetter)
}
