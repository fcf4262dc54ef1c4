// Package pseudo is a made-up language for tests. It is English made 40% longer, as other languages often are,
// and with every entry of the template between two marks, so words that are shown outside them never went through the catalogue.
package pseudo

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/locale"
)

// The marks, which the window's font has too.
const Open, Close = "«", "»"

var (
	entry = regexp.MustCompile(`(?m)^msgid "(.+)"\n(?:msgstr ""|msgid_plural "(.+)"\nmsgstr\[0\] ""\nmsgstr\[1\] "")$`)
	// A piece is a value's name, an escape or one character.
	piece = regexp.MustCompile(`\{\w+\}|\\.|.`)
)

// Use has the game speak the language until the test ends. The whole process does, so the test must not be parallel.
func Use(t testing.TB) {
	t.Helper()
	file, err := File()
	devtest.Must(t, err)
	locale.Use(file)
	t.Cleanup(func() { locale.Use(nil) })
}

// File returns the language as a .po file.
func File() ([]byte, error) {
	template, err := os.ReadFile(filepath.Join(devtest.Root(), "internal/locale/messages.pot"))
	return translate(template), err
}

func translate(template []byte) []byte {
	return entry.ReplaceAllFunc(template, func(empty []byte) []byte {
		filled := string(empty)
		for _, english := range entry.FindStringSubmatch(filled)[1:] {
			filled = strings.Replace(filled, ` ""`, ` "`+lengthen(english)+`"`, 1)
		}
		return []byte(filled)
	})
}

// lengthen doubles letters at even intervals until, with the marks, there are 40% more characters. The values grow by themselves.
func lengthen(english string) string {
	pieces := piece.FindAllString(english, -1)
	isLetter := func(p string) bool { return len(p) == 1 && 'a' <= p[0] && p[0] <= 'z' }
	letters, characters := 0, 0
	for _, p := range pieces {
		if isLetter(p) {
			letters++
		}
		if p[0] != '{' {
			characters++
		}
	}
	extra, passed := max(0, (characters*4+9)/10-utf8.RuneCountInString(Open+Close)), 0
	for i, p := range pieces {
		if isLetter(p) {
			pieces[i] = strings.Repeat(p, 1+(passed+1)*extra/letters-passed*extra/letters)
			passed++
		}
	}
	return Open + strings.Join(pieces, "") + Close
}
