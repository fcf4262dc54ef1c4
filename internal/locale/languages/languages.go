// Package languages is the translations that are compiled into the desktop's game, and the system's choice among them.
// A language is one .po file in this folder. The web page leaves the package out, and fetches the one file that it needs.
package languages

import (
	"bufio"
	"embed"
	"io"
	"io/fs"

	"snakegame/internal/locale"
)

//go:embed *.po
var files embed.FS

// Library returns them all, with the system's languages.
func Library() locale.Library { return locale.Library{System: system(), List: List, Read: Read} }

// List returns every language but English, in the order of their codes.
func List() (all []locale.Language, err error) {
	names, err := fs.Glob(files, "*.po")
	for _, name := range names {
		file, err := files.Open(name)
		if err != nil {
			return nil, err
		}
		all = append(all, locale.LanguageOf(headerOf(file)))
	}
	return all, err
}

// headerOf reads as far as the first blank line, since to parse every file whole would delay the start.
func headerOf(file io.Reader) (header []byte) {
	for lines := bufio.NewScanner(file); lines.Scan() && lines.Text() != ""; {
		header = append(append(header, lines.Bytes()...), '\n')
	}
	return header
}

// Read returns a language's file, for locale.Use.
func Read(code string) ([]byte, error) { return files.ReadFile(code + ".po") }
