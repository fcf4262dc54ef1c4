package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

const (
	jsonFormat = 1
	jsonBytes  = 1 << 20
)

// versioned starts each JSON file, so that a newer one is known and left alone.
type versioned struct {
	Format int `json:"format"`
}

func (v versioned) version() int { return v.Format }

// jsonFile is the contents of a file that starts with versioned.
type jsonFile interface{ version() int }

// readJSON returns what a file holds. A missing file holds the zero value.
func readJSON[File jsonFile](s Store, place folders.Place, limit int64) (file File, err error) {
	path, err := place.Path()
	if err != nil {
		return file, nil // with no home folder there is none
	}
	contents, err := s.Storage.Read(path, limit)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return file, err
	}
	return parseJSON[File](path, contents)
}

func parseJSON[File jsonFile](path, contents string) (File, error) {
	file, err := decodeJSON[File](path, contents)
	if isDamage(err) {
		err = fmt.Errorf("%w; mend it, or the game will set it aside and begin a new one", err)
	}
	return file, err
}

// decodeJSON is parseJSON for a file that is not the game's own, and so gives no advice on damage.
func decodeJSON[File jsonFile](path, contents string) (File, error) {
	var file, none File
	if strings.TrimSpace(contents) == "" {
		return none, nil
	}
	var version versioned
	err := json.Unmarshal([]byte(contents), &version)
	if version.version() > jsonFormat {
		return none, fmt.Errorf("%s is in format %d, newer than this game's format %d, so it is left alone; upgrade SnakeGame", path, version.Format, jsonFormat)
	}
	if err = cmp.Or(text.CheckUTF8(contents), err); err == nil {
		err = json.Unmarshal([]byte(contents), &file)
	}
	if err != nil {
		return none, storage.Damaged{Reason: fmt.Errorf("%s is damaged (%s)", path, describeDamage(contents, err))}
	}
	return file, nil
}

// describeDamage gives the line, and no names of Go types.
func describeDamage(contents string, err error) string {
	lineAt := func(offset int64) int {
		return 1 + strings.Count(contents[:max(0, min(int(offset), len(contents))-1)], "\n")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Sprintf("line %d: %v", lineAt(syntax.Offset), err)
	}
	if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("line %d: the %.40s does not belong there", lineAt(misfit.Offset), misfit.Value)
	}
	return err.Error()
}

func updateJSON[File jsonFile](files storage.Storage, path string, change func(*File) error) error {
	return files.Update(path, jsonBytes, func(old string) (string, error) {
		file, err := parseJSON[File](path, old)
		if err == nil {
			err = change(&file)
		}
		if err != nil {
			return "", err
		}
		contents, err := json.MarshalIndent(file, "", "  ")
		return string(contents) + "\n", err
	})
}
