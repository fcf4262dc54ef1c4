package view

import (
	"strings"
	"unicode/utf8"

	"snakegame/internal/locale"
)

// Together spells the keys as one word, such as "WASD", unless some have names. Sign gives what stands for each.
func (h KeyHelp) Together(sign func(key string) string) string {
	var signs []string
	for _, key := range h.Keys {
		signs = append(signs, sign(key))
	}
	if word := strings.Join(signs, ""); utf8.RuneCountInString(word) <= len(signs) {
		return word
	}
	return strings.TrimSpace(strings.Join(signs, " "))
}

// Brief returns what a strip has room to say in so many lines: its problem, or else each whole sentence that still fits.
func (p *Page) Brief(most int, wrap func(string) []string) (lines []string) {
	if p.Problem != "" {
		lines = wrap(p.Problem)
		return lines[:min(len(lines), max(most, 0))]
	}
	said := ""
	for _, sentence := range p.Lines {
		if more := wrap(locale.Sentences(said, sentence)); len(more) <= most {
			said, lines = locale.Sentences(said, sentence), more
		}
	}
	return lines
}
