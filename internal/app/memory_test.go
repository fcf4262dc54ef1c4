package app

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"sync"
	"time"

	"snakegame/internal/store/storage"
)

// memory is a storage.Storage with no disk under it, which can be made to fail or to stall.
type memory struct {
	sync.Mutex
	texts  map[string]string
	refuse error // for every write
	// before is asked ahead of each write or removal, and may refuse it. It may be nil.
	before func(path string) error
}

func (m *memory) Read(path string, _ int64) (string, error) {
	m.Lock()
	defer m.Unlock()
	if text, ok := m.texts[path]; ok {
		return text, nil
	}
	return "", fs.ErrNotExist
}

func (m *memory) ReadBytes(path string, limit int64) ([]byte, error) {
	text, err := m.Read(path, limit)
	return []byte(text), err
}

func (m *memory) Backdate(string, time.Time) error { return nil }

func (m *memory) Write(path string, data []byte) error {
	m.Lock()
	defer m.Unlock()
	err := cmp.Or(m.refuse, m.ask(path))
	if err == nil {
		m.texts[path] = string(data)
	}
	return err
}

func (m *memory) Update(path string, limit int64, change func(string) (string, error)) error {
	old, _ := m.Read(path, limit)
	text, err := change(old)
	if err != nil {
		return err
	}
	return m.Write(path, []byte(text))
}

func (m *memory) Copy(from, to string) error {
	text, _ := m.Read(from, 0)
	return m.Update(to, 0, func(earlier string) (string, error) { return cmp.Or(earlier, text), nil })
}

func (m *memory) Remove(path string) error {
	m.Lock()
	defer m.Unlock()
	err := m.ask(path)
	if err == nil {
		delete(m.texts, path)
	}
	return err
}

func (m *memory) ask(path string) error {
	if m.before == nil {
		return nil
	}
	return m.before(path)
}

func (m *memory) Claim(string) (release func(), ok bool) { return func() {}, true }

func (m *memory) List(folder string) (entries []storage.Entry, _ error) {
	m.Lock()
	defer m.Unlock()
	for path := range m.texts {
		if filepath.Dir(path) == folder {
			entries = append(entries, storage.Entry{Name: filepath.Base(path)})
		}
	}
	return entries, nil
}
