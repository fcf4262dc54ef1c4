// Package storagetest is a storage for tests.
package storagetest

import (
	"cmp"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"snakegame/internal/store/storage"
)

// Memory is a storage.Storage with no disk under it, which can be made to fail or to stall.
type Memory struct {
	sync.Mutex
	Texts    map[string]string
	Refuse   error     // for every write
	Modified time.Time // of every text
	// Before is asked ahead of each write or removal, and may refuse it. It may be nil.
	Before func(path string) error

	updating sync.Mutex
}

func (m *Memory) Read(path string, _ int64) (string, error) {
	m.Lock()
	defer m.Unlock()
	if text, ok := m.Texts[path]; ok {
		return text, nil
	}
	return "", fs.ErrNotExist
}

func (m *Memory) ReadBytes(path string, limit int64) ([]byte, error) {
	text, err := m.Read(path, limit)
	return []byte(text), err
}

func (m *Memory) Backdate(string, time.Time) error { return nil }

func (m *Memory) Write(path string, data []byte) error {
	m.Lock()
	defer m.Unlock()
	err := cmp.Or(m.Refuse, m.ask(path))
	if err == nil {
		m.Texts[path] = string(data)
	}
	return err
}

func (m *Memory) Update(path string, limit int64, change func(string) (string, error)) error {
	m.updating.Lock()
	defer m.updating.Unlock()
	old, _ := m.Read(path, limit)
	text, err := change(old)
	if err != nil {
		return err
	}
	return m.Write(path, []byte(text))
}

func (m *Memory) Copy(from, to string) error {
	text, _ := m.Read(from, 0)
	return m.Update(to, 0, func(earlier string) (string, error) { return cmp.Or(earlier, text), nil })
}

func (m *Memory) Remove(path string) error {
	m.Lock()
	defer m.Unlock()
	err := m.ask(path)
	if err == nil {
		delete(m.Texts, path)
	}
	return err
}

func (m *Memory) ask(path string) error {
	if m.Before == nil {
		return nil
	}
	return m.Before(path)
}

func (m *Memory) Claim(string) (release func(), ok bool) { return func() {}, true }

func (m *Memory) List(folder string) (entries []storage.Entry, _ error) {
	m.Lock()
	defer m.Unlock()
	for _, path := range slices.Sorted(maps.Keys(m.Texts)) {
		if filepath.Dir(path) == folder {
			entries = append(entries, storage.Entry{Name: filepath.Base(path), Modified: m.Modified})
		}
	}
	return entries, nil
}
