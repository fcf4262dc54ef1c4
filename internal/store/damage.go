package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"runtime"
	"strings"

	"snakegame/internal/locale"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

// mending is a Storage whose updates set a damaged file aside, whole, and begin a new one.
// It is for the game's own files, and never for one that the player has named.
type mending struct {
	storage.Storage
	notices *[]string // gets a sentence for each such file
}

func (m mending) Update(path string, limit int64, change func(old string) (string, error)) error {
	var seen string
	err := m.Storage.Update(path, limit, func(old string) (string, error) {
		seen = old
		return change(old)
	})
	if !isDamage(err) {
		return err
	}
	return m.setAside(path, seen, func() error {
		return m.Storage.Update(path, limit, func(old string) (string, error) {
			if old == seen { // or another program has begun the new one
				old = ""
			}
			return change(old)
		})
	})
}

// setAside copies a file before it is replaced. The copy is named after its text, so that doing this twice makes one.
func (m mending) setAside(path, text string, replace func() error) error {
	aside := fmt.Sprintf("%s.damaged-%08x", path, crc32.ChecksumIEEE([]byte(text)))
	if err := m.Copy(path, aside); err != nil {
		return err
	}
	if err := replace(); err != nil {
		return err
	}
	notice := locale.T("The file {file} was damaged, and has been set aside as {copy}.",
		locale.Text("file", filepath.Base(path)), locale.Text("copy", filepath.Base(aside)))
	if runtime.GOOS == "js" { // where a player has no files, and the screens reword the path
		notice = locale.T("Damage was found in {file}, so it has been set aside.", locale.Text("file", path))
	}
	*m.notices = append(*m.notices, notice)
	return nil
}

// setUnreadAside does that for the damaged files that no update would come across: saved games, and the last answers.
func (s Store) setUnreadAside() (notices []string) {
	remove := func(path string, limit int64) {
		text, _ := s.Storage.Read(path, limit)
		_ = mending{s.Storage, &notices}.setAside(path, text, func() error { return s.remove(path) }) // or it is still told of where it is read
	}
	folder, _ := s.Places.Saved.Path()
	entries, _ := s.Storage.List(folder)
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name); folder != "" && strings.HasSuffix(path, replayExtension) {
			if _, err := replay.Load(s.Storage, path); isDamage(err) && !s.inUse(path) {
				remove(path, endedBytes)
			}
		}
	}
	path, _ := s.Places.Answers.Path()
	if text, _ := s.Storage.Read(path, answersBytes); text != "" && !json.Valid([]byte(text)) {
		remove(path, answersBytes)
	}
	return notices
}

func isDamage(err error) bool { return errors.As(err, &storage.Damaged{}) }
