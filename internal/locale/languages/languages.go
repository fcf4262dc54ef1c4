// Package languages is the translations that are compiled into the desktop's game, and the system's choice among them.
// A language is one .po file in this folder. The web page leaves the package out, and fetches the one file that it needs.
package languages

import (
	"embed"
	"io"
	"io/fs"

	"snakegame/internal/locale"
)

// headerBytes is more than the header of any file takes.
const headerBytes = 2 << 10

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
		header, err := io.ReadAll(io.LimitReader(file, headerBytes))
		if err != nil {
			return nil, err
		}
		all = append(all, locale.LanguageOf(header))
	}
	return all, err
}

// Read returns a language's file, for locale.Use.
func Read(code string) ([]byte, error) { return files.ReadFile(code + ".po") }
