// Package scores keeps the high-score file: every game, best first, as
// tab-separated UTF-8.
//
//	# SnakeGame scores, format 1
//	score	name	mode	speed	rules	length	date
//	12.5	Ann	both	slow	standard	28	2026-12-25
//
// The reader also takes that file as a spreadsheet saves it, and the
// "name:12.500000" lines of SnakePeacock. Saving keeps comments, added columns
// and lines that cannot be read. A file of a newer format, or one that is no
// score file, is an error and is never overwritten.
//
// A file is never held whole: Select reads it for the games that are wanted, and a Draft notes only where each line belongs.
package scores

import (
	"io"
	"os"

	"snakegame/internal/store/storage"
)

// A score file past either limit is refused.
const (
	MaxBytes = 128 << 20
	maxLines = 2_000_000
)

// HasFormatLine reports whether the file at path starts with the line that
// marks a score file, of this format or any other.
func HasFormatLine(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 256))
	return err == nil && formatLinePattern.MatchString(storage.Decode(start))
}

// Update changes the file at path, under its lock.
func Update(files storage.Storage, path string, change func(*Draft) error) error {
	return storage.Rewrite(files, path, MaxBytes, func(old storage.Text) (storage.Contents, error) {
		draft, err := NewDraft(path, old)
		if err != nil {
			return nil, err
		}
		if err := change(draft); err != nil {
			return nil, err
		}
		return draft.Contents()
	})
}

// Imported says what Import did.
type Imported struct {
	Added    int
	Known    int      // games that the file had already
	Warnings []string // about both files

	Mistakes     int   // lines of the source that could not be fully read
	MistakeLines []int // the numbers of the first of them
}

// Import merges the games of the file source into the one at path. Importing again adds nothing.
func Import(files storage.Storage, path, source string) (imported Imported, err error) {
	text, err := files.Read(source, MaxBytes)
	if err != nil {
		return Imported{}, err
	}
	err = Update(files, path, func(draft *Draft) (err error) {
		imported, err = draft.AddMissing(source, storage.TextOf(text))
		return err
	})
	if err != nil {
		return Imported{}, err
	}
	saved, _ := Select(files, []string{path}, Least) // sorting has moved the lines that its warnings point to
	imported.Warnings = append(imported.Warnings, saved.Warnings()...)
	return imported, nil
}
