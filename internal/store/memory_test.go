package store

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"snakegame/internal/dev/storagetest"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
)

var errRefused = errors.New("refused")

// memory is a storage whose writes can be watched and refused.
type memory struct {
	storagetest.Memory
	refuse func(path string) bool // is asked before each write or removal; may be nil
	deaf   bool                   // it answers no read, as for a web page that is being closed
}

func inMemory(texts map[string]string) (Store, *memory) {
	m := &memory{}
	m.Texts, m.Modified = map[string]string{}, noon
	maps.Copy(m.Texts, texts)
	m.Before = func(path string) error {
		if m.refuse != nil && m.refuse(path) {
			return errRefused
		}
		return nil
	}
	return Store{Storage: m, Places: folders.AllIn("home"), Record: "asked.replay", LocalScores: "local.txt"}, m
}

func (m *memory) all() map[string]string { return maps.Clone(m.Texts) }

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

func (m *memory) Read(path string, limit int64) (string, error) {
	m.answer()
	return m.Memory.Read(path, limit)
}

func (m *memory) ReadBytes(path string, limit int64) ([]byte, error) {
	m.answer()
	return m.Memory.ReadBytes(path, limit)
}

func (m *memory) Copy(from, to string) error {
	m.answer()
	return m.Memory.Copy(from, to)
}

func (m *memory) Update(path string, limit int64, change func(string) (string, error)) error {
	m.answer()
	return m.Memory.Update(path, limit, change)
}

func (m *memory) Claim(path string) (release func(), ok bool) {
	m.answer()
	return m.Memory.Claim(path)
}

func (m *memory) List(folder string) ([]storage.Entry, error) {
	m.answer()
	return m.Memory.List(folder)
}
