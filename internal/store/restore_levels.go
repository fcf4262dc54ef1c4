package store

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"snakegame/internal/locale"
	"snakegame/internal/match/level"
	"snakegame/internal/store/archive"
	"snakegame/internal/store/levels"
)

// mergeLevels adds the own levels that are not here under any name. One whose name another has is given a number.
// It returns the ids that they have here, where those differ from the backup's.
func (r *restoring) mergeLevels() map[string]string {
	if r.from.levels == nil {
		return nil
	}
	idsByText, taken, err := r.levelFiles()
	if r.fail(err); err != nil {
		return nil
	}
	awaited := map[string]bool{}
	for _, file := range r.from.levels {
		awaited[levels.ID(file.Name)] = true
	}
	renamed, numbered := map[string]string{}, map[string]int{}
	for _, file := range r.from.levels {
		id, name := levels.ID(file.Name), path.Base(file.Name)
		if same := idsByText[legible(file.Text)]; same != nil {
			if !slices.Contains(same, id) {
				renamed[id] = same[0]
			}
			continue
		}
		for taken[levels.ID(name)] || levels.ID(name) != id && awaited[levels.ID(name)] {
			stem := fmt.Sprintf("%.20s", id) // an id is cut like a name, and must keep its number
			numbered[stem]++
			name = fmt.Sprintf("%s-%d%s", stem, numbered[stem]+1, level.Extension)
		}
		if taken[levels.ID(name)] = true; r.addLevel(file, name) && levels.ID(name) != id {
			renamed[id] = levels.ID(name)
			r.Notes = append(r.Notes, locale.T("You have another level called {level}, so the backup's is now {name}.", locale.Text("level", id), locale.Text("name", renamed[id])))
		}
	}
	return renamed
}

// levelFiles returns the ids of the own levels that are here, be they playable or not.
func (r *restoring) levelFiles() (idsByText map[string][]string, ids map[string]bool, err error) {
	folder, err := r.Places.Levels.Path()
	if err != nil {
		return nil, nil, err
	}
	entries, err := r.Storage.List(folder)
	idsByText, ids = map[string][]string{}, map[string]bool{}
	for _, entry := range entries {
		if id := levels.ID(entry.Name); levels.IsFile(entry.Name) {
			ids[id] = true
			if text, err := r.Storage.Read(filepath.Join(folder, entry.Name), levels.MaxBytes); err == nil {
				idsByText[legible(text)] = append(idsByText[legible(text)], id)
			}
		}
	}
	return idsByText, ids, err
}

// legible leaves out the bytes that are not UTF-8, which a comment may have and a browser does not keep.
func legible(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(strings.ToValidUTF8(text, ""), string(utf8.RuneError), ""))
}

func (r *restoring) addLevel(file archive.File, name string) bool {
	added := r.write(r.Places.Levels.Join(name), func(path string) error {
		return r.Storage.Update(path, levels.MaxBytes, func(old string) (string, error) {
			if old != "" {
				return "", fmt.Errorf("%s holds another level", path)
			}
			return file.Text, nil
		})
	})
	if added {
		r.Gains[GainedLevels]++
	}
	return added
}
