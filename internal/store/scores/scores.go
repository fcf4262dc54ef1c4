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
package scores

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"sort"

	"snakegame/internal/store/storage"
)

// A score file past either limit is refused.
const (
	MaxBytes = 128 << 20
	maxLines = 2_000_000
)

// maxWarnings keeps a badly damaged file from flooding the console.
const maxWarnings = 20

// Table is the contents of a score file.
type Table struct {
	Entries List     // the games of all groups
	Marks   []string // of the games whose rows are here, while the rest of them is being stored; each is one word

	path         string
	extraColumns string   // titles of the columns that a player added
	above, below []string // the lines that are no games, before and after them
	warnings     []string
	warnedLines  []int
	unlisted     int // mistakes past maxWarnings
}

func (t *Table) warn(line int, cause error) {
	if len(t.warnings) == maxWarnings {
		t.unlisted++
		return
	}
	t.warnings = append(t.warnings, fmt.Sprintf("%s:%d: %v", t.path, line, cause))
	t.warnedLines = append(t.warnedLines, line)
}

// Warnings describes the lines that could not be fully read, each as
// "path:line: cause".
func (t *Table) Warnings() []string {
	warnings := slices.Clone(t.warnings)
	if t.unlisted > 0 {
		warnings = append(warnings, fmt.Sprintf("%s: %d more lines have mistakes", t.path, t.unlisted))
	}
	return warnings
}

// Load reads a score file. A missing or empty one gives an empty table.
func Load(files storage.Storage, path string) (*Table, error) { return LoadTop(files, path, 0) }

// LoadTop is Load for only the best games of each group, or all of them if top is 0. It never holds many more than those.
func LoadTop(files storage.Storage, path string, top int) (*Table, error) {
	text, err := files.Read(path, MaxBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseTop(path, text, top)
}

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

// Add puts games in their places, each after its equals.
func (t *Table) Add(games ...Entry) error {
	for _, game := range games {
		if !(game.Score >= 0 && game.Score <= maxNumber) || game.Length < 0 {
			return fmt.Errorf("cannot store a score of %v with a length of %d", game.Score, game.Length)
		}
		game = game.cleaned()
		at := sort.Search(len(t.Entries), func(i int) bool { return byRank(t.Entries[i], game) > 0 })
		t.Entries = slices.Insert(t.Entries, at, game)
	}
	return nil
}

// Merge returns a table for showing that has the games of several, each once, and all their warnings. Any may be nil.
// A game that one of them holds n times is there n times.
func Merge(tables ...*Table) *Table {
	tables = slices.DeleteFunc(slices.Clone(tables), func(t *Table) bool { return t == nil })
	if len(tables) == 1 {
		return tables[0]
	}
	merged := &Table{}
	for _, t := range tables {
		merged.Entries = append(merged.Entries, t.Entries.without(merged.Entries)...)
		merged.warnings = append(merged.warnings, t.Warnings()...)
	}
	merged.Entries.sort()
	return merged
}

// AddMissing adds the games of another table that this one lacks, and returns their number.
// A game that the other holds n times is here at least n times afterwards.
func (t *Table) AddMissing(other *Table) int {
	missing := other.Entries.without(t.Entries)
	t.Entries = append(t.Entries, missing...)
	t.Entries.sort()
	t.extraColumns = cmp.Or(t.extraColumns, other.extraColumns)
	return len(missing)
}

// Imported says what Import did.
type Imported struct {
	Added    int
	Known    int      // games that the table had already
	Warnings []string // about both files

	Mistakes     int   // lines of the source that could not be fully read
	MistakeLines []int // the numbers of the first of them
}

// Import merges the games of the file source into the one at path. Importing again adds nothing.
func Import(files storage.Storage, path, source string) (Imported, error) {
	text, err := files.Read(source, MaxBytes)
	if err != nil {
		return Imported{}, err
	}
	incoming, err := Parse(source, text)
	if err != nil {
		return Imported{}, err
	}
	added := 0
	table, err := Update(files, path, func(t *Table) error {
		added = t.AddMissing(incoming)
		return nil
	})
	if err != nil {
		return Imported{}, err
	}
	return Imported{
		Added:    added,
		Known:    len(incoming.Entries) - added,
		Warnings: append(incoming.Warnings(), table.Warnings()...),

		Mistakes:     len(incoming.warnings) + incoming.unlisted,
		MistakeLines: incoming.warnedLines,
	}, nil
}

// Update changes the file at path, under its lock, and returns the table as saved.
func Update(files storage.Storage, path string, change func(*Table) error) (table *Table, err error) {
	err = files.Update(path, MaxBytes, func(old string) (string, error) {
		if table, err = Parse(path, old); err != nil {
			return "", err
		}
		if err := change(table); err != nil {
			return "", err
		}
		text := table.Format()
		if len(table.warnings) > 0 {
			// Sorting has moved the lines that the warnings point to.
			table, err = Parse(path, text)
			return text, err
		}
		_, err := countLines(path, text)
		return text, err
	})
	return table, err
}
