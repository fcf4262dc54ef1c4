// Package levels finds the player's own level files, and lists them after the campaign.
package levels

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snakegame/internal/match/level"
	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

// MaxBytes is the most that a level's file may have.
const MaxBytes = 2 << 20

// List returns the campaign's levels in order, then the player's own from folder
// by the names of their files, and an error for each file or line that it left out.
func List(files storage.Storage, folder string) (levels []*level.Level, problems []error) {
	levels = level.Campaign()
	paths, err := filesIn(files, folder)
	if err != nil {
		problems = append(problems, err)
	}
	for _, path := range paths {
		l, err := load(files, path)
		switch {
		case err != nil:
			problems = append(problems, err)
		case indexOf(levels, l.ID) >= 0:
			problems = append(problems, fmt.Errorf("%s: another level is already called %s; rename the file", path, l.ID))
		default:
			levels, problems = append(levels, l), append(problems, l.Ignored...)
		}
	}
	return levels, problems
}

// Find returns a level by its id or name in any letter case, be it built in or
// in the player's folder, or else by the path of its file.
func Find(files storage.Storage, name, folder string) (*level.Level, error) {
	info, err := os.Stat(name)
	isFile := err == nil && !info.IsDir()
	if l := level.BuiltIn(slug(name)); l != nil && !(isFile && (filepath.Ext(name) != "" || strings.Contains(name, "/"))) {
		return l, nil
	}
	if strings.ContainsAny(name, "/"+string(filepath.Separator)) || isFile && filepath.Ext(name) != "" {
		return load(files, name)
	}
	id := slug(name)
	paths, _ := filesIn(files, folder)
	for _, path := range paths {
		if ID(path) == id {
			return load(files, path)
		}
	}
	if isFile {
		return load(files, name)
	}

	levels, _ := List(files, folder)
	// The player's own come first, since they may have had the name before the campaign did.
	for _, l := range slices.Concat(levels[len(level.Campaign()):], level.Campaign()) {
		if slug(l.Name) == id {
			return l, nil
		}
	}
	return nil, fmt.Errorf(`there is no level or file called %.40q%s "SnakeGame levels" lists them all`, name, text.DidYouMean(id, ShortNames(levels)))
}

// Next returns the level that List puts after the one with this id, or nil if there is none.
func Next(files storage.Storage, id, folder string) *level.Level {
	levels, _ := List(files, folder)
	if i := indexOf(levels, id); i >= 0 && i+1 < len(levels) {
		return levels[i+1]
	}
	return nil
}

func indexOf(levels []*level.Level, id string) int {
	return slices.IndexFunc(levels, func(l *level.Level) bool { return l.ID == id })
}

func load(files storage.Storage, path string) (*level.Level, error) {
	text, err := files.Read(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads the text of a level's file.
func Parse(path, text string) (*level.Level, error) { return level.Parse(path, ID(path), text) }

// IsFile reports whether a file of this name in the player's folder is taken for a level.
func IsFile(name string) bool {
	return strings.HasSuffix(plainName(name), level.Extension) && !strings.HasPrefix(name, ".")
}

// filesIn returns the paths of the levels in a folder, which need not exist.
func filesIn(files storage.Storage, folder string) ([]string, error) {
	entries, err := files.List(folder)
	if err != nil {
		return nil, fmt.Errorf("cannot list your own levels: %w", err)
	}
	var paths []string
	for _, entry := range entries {
		if IsFile(entry.Name) {
			paths = append(paths, filepath.Join(folder, entry.Name))
		}
	}
	return paths, nil
}
