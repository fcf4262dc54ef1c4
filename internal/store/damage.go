package store

import (
	"errors"
	"fmt"
	"hash/crc32"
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

func isDamage(err error) bool { return errors.As(err, &storage.Damaged{}) }
