package store

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
)

var errRefused = errors.New("refused")

// memory is a storage whose writes can be watched and refused.
type memory struct {
	texts  sync.Map
	turns  sync.Mutex
	refuse func(path string) bool // is asked before each write or removal; may be nil
	deaf   bool                   // it answers no read, as for a web page that is being closed
}

func inMemory(texts map[string]string) (Store, *memory) {
	m := &memory{}
	for path, text := range texts {
		m.texts.Store(path, text)
	}
	return Store{Storage: m, Places: folders.AllIn("home"), Record: "asked.replay", LocalScores: "local.txt"}, m
}

func (m *memory) all() map[string]string {
	all := map[string]string{}
	for path, text := range m.texts.Range {
		all[path.(string)] = text.(string)
	}
	return all
}

func (m *memory) mustHold(t *testing.T, when string, want map[string]string) {
	t.Helper()
	got := m.all()
	for _, path := range slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want))) {
		if text, ok := got[path]; text != want[path] || ok && text == "" {
			t.Fatalf("%s, %s holds\n%s\nwant\n%s", when, path, text, want[path])
		}
	}
}

func (m *memory) answer() {
	if m.deaf {
		panic(errRefused)
	}
}

func (m *memory) Read(path string, _ int64) (string, error) {
	m.answer()
	if text, ok := m.texts.Load(path); ok {
		return text.(string), nil
	}
	return "", fs.ErrNotExist
}

func (m *memory) ReadBytes(path string, limit int64) ([]byte, error) {
	text, err := m.Read(path, limit)
	return []byte(text), err
}

func (m *memory) Backdate(string, time.Time) error { return nil }

func (m *memory) Write(path string, data []byte) error {
	if m.refuse != nil && m.refuse(path) {
		return errRefused
	}
	m.texts.Store(path, string(data))
	return nil
}

func (m *memory) Update(path string, limit int64, change func(string) (string, error)) error {
	m.turns.Lock()
	defer m.turns.Unlock()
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
	if m.refuse != nil && m.refuse(path) {
		return errRefused
	}
	m.texts.Delete(path)
	return nil
}

func (m *memory) Claim(string) (release func(), ok bool) {
	m.answer()
	return func() {}, true
}

func (m *memory) List(folder string) (entries []storage.Entry, _ error) {
	m.answer()
	for _, path := range slices.Sorted(maps.Keys(m.all())) {
		if filepath.Dir(path) == folder {
			entries = append(entries, storage.Entry{Name: filepath.Base(path), Modified: noon})
		}
	}
	return entries, nil
}
