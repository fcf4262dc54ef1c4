// Package pseudo is a made-up language for tests. It is English with every entry of the template
// between two marks, so words that are shown outside them never went through the catalogue.
package pseudo

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/locale"
)

// The marks, which the window's font has too.
const Open, Close = "«", "»"

var (
	singular = regexp.MustCompile(`(?m)^(msgid "(.+)"\n)msgstr ""$`)
	plural   = regexp.MustCompile(`(?m)^(msgid "(.+)"\nmsgid_plural "(.+)"\n)msgstr\[0\] ""\nmsgstr\[1\] ""$`)
)

// Use has the game speak the language until the test ends. The whole process does, so the test must not be parallel.
func Use(t testing.TB) {
	t.Helper()
	template, err := os.ReadFile(filepath.Join(devtest.Root(), "internal/locale/messages.pot"))
	devtest.Must(t, err)
	locale.Use(translate(template))
	t.Cleanup(func() { locale.Use(nil) })
}

func translate(template []byte) []byte {
	const one, many = `"` + Open + "${2}" + Close + `"`, `"` + Open + "${3}" + Close + `"`
	po := singular.ReplaceAll(template, []byte("${1}msgstr "+one))
	return plural.ReplaceAll(po, []byte("${1}msgstr[0] "+one+"\nmsgstr[1] "+many))
}
