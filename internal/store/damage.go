package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"

	"snakegame/internal/locale"
	"snakegame/internal/store/storage"
)

// mending is a Storage whose updates set a damaged file aside, whole, and begin a new one.
// It is for the game's own files, and never for one that the player has named.
type mending struct {
	storage.Storage
	notices *[]string // gets a sentence for each such file
}

func (m mending) Update(path string, limit int64, change func(old string) (string, error)) error {
	return m.Rewrite(path, limit, storage.Whole(change))
}

func (m mending) Rewrite(path string, limit int64, change storage.Change) error {
	var damaged uint32
	err := storage.Rewrite(m.Storage, path, limit, func(old storage.Text) (storage.Contents, error) {
		contents, err := change(old)
		if isDamage(err) {
			damaged = old.Checksum()
		}
		return contents, err
	})
	if !isDamage(err) {
		return err
	}
	return m.setAside(path, damaged, func() error {
		return storage.Rewrite(m.Storage, path, limit, func(old storage.Text) (storage.Contents, error) {
			if old.Checksum() == damaged { // or another program has begun the new one
				old = storage.TextOf("")
			}
			return change(old)
		})
	})
}

// setAside copies a file before it is replaced. The copy is named after its checksum, so that doing this twice makes one.
func (m mending) setAside(path string, checksum uint32, replace func() error) error {
	aside := fmt.Sprintf("%s.damaged-%08x", path, checksum)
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

// removeDamaged sets aside a file that no update would come across.
func (s Store) removeDamaged(path, text string, notices *[]string) error {
	return mending{s.Storage, notices}.setAside(path, storage.TextOf(text).Checksum(), func() error { return s.remove(path) })
}

func (s Store) recoverAnswers(notices *[]string) {
	path, _ := s.Places.Answers.Path()
	if text, _ := s.Storage.Read(path, answersBytes); text != "" && !json.Valid([]byte(text)) {
		_ = s.removeDamaged(path, text, notices) // or it is ignored
	}
}

func isDamage(err error) bool { return errors.As(err, &storage.Damaged{}) }
