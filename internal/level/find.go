package level

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"snakegame/internal/scores"
	"snakegame/internal/suggest"
	"snakegame/internal/textfile"
)

const (
	extension = ".nsnake"
	maxBytes  = 2 << 20
)

// ErrUnknown is matched by the error for a name that is neither a level's nor a file's.
var ErrUnknown = errors.New("there is no level")

//go:embed levels/*.nsnake
var embedded embed.FS

// builtIn returns the game's own levels, which are played in order of their goals.
var builtIn = sync.OnceValue(func() []*Level {
	var levels []*Level
	files, _ := fs.Glob(embedded, "levels/*")
	for _, file := range files {
		text, _ := embedded.ReadFile(file)
		l, err := parse(file, slug(filepath.Base(file)), textfile.Decode(text))
		if err != nil {
			panic(err)
		}
		levels = append(levels, l)
	}
	slices.SortStableFunc(levels, func(a, b *Level) int { return a.Goal - b.Goal })
	return levels
})

// List returns the built-in levels in order, then the player's own from folder
// by the names of their files, and an error for each file that it left out.
func List(folder string) (levels []*Level, problems []error) {
	levels = slices.Clone(builtIn())
	paths, err := filesIn(folder)
	if err != nil {
		problems = append(problems, err)
	}
	for _, path := range paths {
		l, err := load(path)
		switch {
		case err != nil:
			problems = append(problems, err)
		case indexOf(levels, l.ID) >= 0:
			problems = append(problems, fmt.Errorf("%s: another level is already called %s; rename the file", path, l.ID))
		default:
			levels = append(levels, l)
		}
	}
	return levels, problems
}

// Find returns a level by its id or name in any letter case, be it built in or
// in the player's folder, or else by the path of its file.
func Find(name, folder string) (*Level, error) {
	info, err := os.Stat(name)
	isFile := err == nil && !info.IsDir()
	if strings.ContainsAny(name, "/"+string(filepath.Separator)) || isFile && filepath.Ext(name) != "" {
		return load(name)
	}
	id := slug(name)
	if i := indexOf(builtIn(), id); i >= 0 {
		return builtIn()[i], nil
	}
	paths, _ := filesIn(folder)
	for _, path := range paths {
		if idOf(path) == id {
			return load(path)
		}
	}
	if isFile {
		return load(name)
	}

	levels, _ := List(folder)
	var ids []string
	for _, l := range levels {
		if slug(l.Name) == id {
			return l, nil
		}
		ids = append(ids, l.ID)
	}
	return nil, fmt.Errorf(`%w or file called %.40q: did you mean %s? "SnakeGame levels" lists them all`, ErrUnknown, name, suggest.Nearest(id, ids))
}

// Next returns the level that List puts after the one with this id, or nil if there is none.
func Next(id, folder string) *Level {
	levels, _ := List(folder)
	if i := indexOf(levels, id); i >= 0 && i+1 < len(levels) {
		return levels[i+1]
	}
	return nil
}

func indexOf(levels []*Level, id string) int {
	return slices.IndexFunc(levels, func(l *Level) bool { return l.ID == id })
}

func load(path string) (*Level, error) {
	text, err := textfile.Read(path, maxBytes)
	if err != nil {
		return nil, err
	}
	l, err := parse(path, idOf(path), text)
	if err != nil {
		return nil, err
	}
	l.Path = path
	return l, nil
}

// filesIn returns the paths of the levels in a folder, which need not exist.
func filesIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list your own levels: %w", err)
	}
	var paths []string
	for _, entry := range entries {
		if name := plainName(entry.Name()); strings.HasSuffix(name, extension) && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths, nil
}

// idOf never gives a player's file the id of a built-in level, under which its scores would rank.
func idOf(path string) string {
	id := cmp.Or(slug(filepath.Base(path)), "level")
	if indexOf(builtIn(), id) >= 0 {
		return "my-" + id
	}
	return id
}

// slug makes one harmless word of a level's or a file's name.
func slug(name string) string {
	words := strings.Fields(scores.CleanName(strings.TrimSuffix(plainName(name), extension)))
	return strings.Join(words, "-")
}

// plainName undoes the letter case of a file's name, and the .txt that some editors add to it.
func plainName(name string) string { return strings.TrimSuffix(strings.ToLower(name), ".txt") }
