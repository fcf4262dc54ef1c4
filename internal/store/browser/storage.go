//go:build js

package browser

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"snakegame/internal/script"
	"snakegame/internal/store/storage"
)

const scoresPath = Folder + "/scores.txt"

// Storage is a storage.Storage. Its methods wait for the browser, so no event's handler may call them.
type Storage struct {
	database database
	picked   js.Value // a File
	persist  sync.Once
}

// Offer makes a file that the player has picked readable, and returns its path.
func (s *Storage) Offer(file js.Value) string {
	s.picked = file
	return file.Get("name").String()
}

// Read limits only a picked file, since the game itself has written the others.
func (s *Storage) Read(path string, limit int64) (string, error) {
	if s.isPicked(path) {
		data, err := s.ReadBytes(path, limit)
		return storage.Decode(data), err
	}
	record, err := s.database.request("readonly", "get", path)
	if err == nil && !record.Truthy() {
		err = cannot("read", path, fs.ErrNotExist)
	}
	return textOf(record), err
}

func (s *Storage) ReadBytes(path string, limit int64) ([]byte, error) {
	if !s.isPicked(path) {
		text, err := s.Read(path, limit)
		return []byte(text), err
	}
	data, err := readFile(s.picked, limit)
	return data, cannot("read", path, err)
}

func (s *Storage) isPicked(path string) bool {
	return s.picked.Truthy() && path == s.picked.Get("name").String()
}

func readFile(file js.Value, limit int64) ([]byte, error) {
	if file.Get("size").Float() > float64(limit) {
		return nil, storage.TooLarge(limit)
	}
	buffer, err := script.Await(file.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}

func (s *Storage) Write(path string, data []byte) error {
	record := newRecord(path, string(data))
	journalErr := addToJournal(record)
	_, err := s.database.request("readwrite", "put", record, path)
	if err == errLost && journalErr == nil {
		return nil
	}
	removeFromJournal(path)
	return err
}

// Update starts again if another tab has written meanwhile. Change may read other texts, so it cannot run within the transaction.
func (s *Storage) Update(path string, limit int64, change func(old string) (string, error)) error {
	for unchanged := false; !unchanged; {
		old, err := s.Read(path, limit)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		text, err := change(old)
		if err != nil {
			return err
		}
		if int64(len(text)) > limit {
			return cannot("save", path, storage.TooLarge(limit))
		}
		err = s.database.transact("readwrite", func(table js.Value) {
			putIf(table, newRecord(path, text), func(stored js.Value) bool {
				unchanged = textOf(stored) == old
				return unchanged
			})
		})
		if err != nil {
			return err
		}
	}
	if path == scoresPath {
		s.persist.Do(askToPersist)
	}
	return nil
}

// askToPersist asks the browser never to clear the site by itself. Firefox passes the question on to the player, so it waits for a score.
func askToPersist() {
	if manager := js.Global().Get("navigator").Get("storage"); manager.Truthy() && manager.Get("persist").Truthy() {
		go script.Await(manager.Call("persist")) // a no changes nothing
	}
}

func (s *Storage) Copy(from, to string) error {
	text, err := s.Read(from, math.MaxInt64)
	if err != nil {
		return err
	}
	return s.Update(to, math.MaxInt64, func(earlier string) (string, error) { return cmp.Or(earlier, text), nil })
}

func (s *Storage) Backdate(path string, modified time.Time) error {
	text, err := s.Read(path, math.MaxInt64)
	if err != nil {
		return err
	}
	record := newRecord(path, text)
	record.Set("modified", modified.UnixMilli())
	return s.database.transact("readwrite", func(table js.Value) {
		putIf(table, record, func(stored js.Value) bool { return textOf(stored) == text })
	})
}

func (s *Storage) Remove(path string) error {
	removeFromJournal(path)
	_, err := s.database.request("readwrite", "delete", path)
	return err
}

func (*Storage) Claim(path string) (release func(), ok bool) { return lock("claim " + path) }

func (s *Storage) List(folder string) (entries []storage.Entry, err error) {
	inFolder := js.Global().Get("IDBKeyRange").Call("bound", folder+"/", folder+"/\uffff")
	records, err := s.database.request("readonly", "getAll", inFolder)
	if err != nil {
		return nil, err
	}
	for i := range records.Length() {
		record := records.Index(i)
		name := strings.TrimPrefix(record.Get("path").String(), folder+"/")
		entries = append(entries, storage.Entry{Name: name, Modified: modifiedAt(record)})
	}
	return entries, nil
}

func cannot(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
