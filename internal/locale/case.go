package locale

import (
	"unicode"
	"unicode/utf8"

	"snakegame/internal/text"
)

// Title is T for a message that begins a label. The catalogue spells a term as it is
// in mid-sentence, since a capital can be added in any language but not taken away.
func Title(m Message, values ...Value) string { return text.Title(T(m, values...)) }

// Sentence gives a clause, such as an error, its capital and its full stop.
func Sentence(clause string) string {
	if last, _ := utf8.DecodeLastRuneInString(clause); clause == "" || unicode.Is(unicode.Sentence_Terminal, last) {
		return text.Title(clause)
	}
	return Title("{clause}.", Text("clause", clause))
}
