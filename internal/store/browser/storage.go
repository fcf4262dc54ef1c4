//go:build js

// Package browser keeps the game's texts in a web browser, where all the tabs of a site share them.
package browser

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall/js"
	"time"

	"snakegame/internal/script"
	"snakegame/internal/store/storage"
)

// Folder holds all that is stored. A file that the player picks has a bare name, so the two never meet.
const Folder = "snakegame"

// Storage is a storage.Storage. Its methods wait for the browser, so no event's handler may call them.
type Storage struct {
	database database
	picked   js.Value // a File
}

// Offer makes a file that the player has picked readable, and returns its path.
func (s *Storage) Offer(file js.Value) string {
	s.picked = file
	return file.Get("name").String()
}

func (s *Storage) Read(path string, limit int64) (text string, err error) {
	if s.picked.Truthy() && path == s.picked.Get("name").String() {
		text, err = readFile(s.picked, limit)
	} else {
		text, err = s.read(path)
	}
	return text, cannot("read", path, err)
}

// read needs no limit, since the game itself has written the text.
func (s *Storage) read(path string) (string, error) {
	record, err := s.database.transact("readonly", func(table js.Value) js.Value { return table.Call("get", path) })
	if err != nil {
		return "", err
	}
	if !record.Truthy() {
		return "", fs.ErrNotExist
	}
	return record.Get("text").String(), nil
}

func readFile(file js.Value, limit int64) (string, error) {
	if file.Get("size").Float() > float64(limit) {
		return "", storage.TooLarge(limit)
	}
	buffer, err := script.Await(file.Call("arrayBuffer"))
	if err != nil {
		return "", err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return storage.Decode(data), nil
}

func (s *Storage) Write(path string, data []byte) error {
	record := map[string]any{"path": path, "text": string(data), "modified": time.Now().UnixMilli()}
	_, err := s.database.transact("readwrite", func(table js.Value) js.Value { return table.Call("put", record, path) })
	return cannot("save", path, err)
}

func (s *Storage) Update(path string, limit int64, change func(old string) (string, error)) error {
	unlock, _ := lock("update "+path, true)
	defer unlock()
	old, err := s.read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return cannot("save", path, err)
	}
	text, err := change(old)
	if err != nil {
		return err
	}
	if int64(len(text)) > limit {
		return cannot("save", path, storage.TooLarge(limit))
	}
	return s.Write(path, []byte(text))
}

func (s *Storage) Remove(path string) error {
	_, err := s.database.transact("readwrite", func(table js.Value) js.Value { return table.Call("delete", path) })
	return err
}

func (*Storage) Claim(path string) (release func(), ok bool) { return lock("claim "+path, false) }

func (s *Storage) List(folder string) (entries []storage.Entry, err error) {
	inFolder := js.Global().Get("IDBKeyRange").Call("bound", folder+"/", folder+"/\uffff")
	records, err := s.database.transact("readonly", func(table js.Value) js.Value { return table.Call("getAll", inFolder) })
	if err != nil {
		return nil, err
	}
	for i := range records.Length() {
		record := records.Index(i)
		name := strings.TrimPrefix(record.Get("path").String(), folder+"/")
		entries = append(entries, storage.Entry{Name: name, Modified: time.UnixMilli(int64(record.Get("modified").Float()))})
	}
	return entries, nil
}

// cannot names no file where the whole storage is at fault, since the player has never seen one.
func cannot(verb, path string, err error) error {
	if err == nil || err == errFull || err == errForbidden {
		return err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, shown(path), err)
}

func shown(path string) string { return strings.TrimPrefix(path, Folder+"/") }
