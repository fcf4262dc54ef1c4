// Package storage is where the game's texts are kept.
//
// On the Disk, reading takes UTF-8 or marked UTF-16 and stops at a size
// limit. Writing replaces a file in one step, so that a kill, a power cut or a
// full disk leaves the old contents whole. Every error names the file.
package storage

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

// Storage holds texts by path. It may be used from several goroutines and programs at once.
type Storage interface {
	// Read returns a text, as Decode gives it. More than limit bytes are refused.
	// The error for a missing one matches fs.ErrNotExist.
	Read(path string, limit int64) (string, error)
	// ReadBytes is Read for a file that is no text, and decodes nothing.
	ReadBytes(path string, limit int64) ([]byte, error)
	// Write replaces a text, or leaves it as it was.
	Write(path string, data []byte) error
	// Update replaces a text with what change makes of it. Updates of one text take
	// turns, so none is lost. A missing text counts as empty, and neither may be longer
	// than limit bytes. An error from change is returned as it is, and nothing is written.
	// In a browser, change is called again if another tab has got in first.
	Update(path string, limit int64, change func(old string) (string, error)) error
	// Copy keeps a second copy of a text, byte for byte. One that is there already stays as it is.
	Copy(from, to string) error
	// Backdate sets the time at which a text was modified.
	Backdate(path string, modified time.Time) error
	Remove(path string) error
	// Claim marks a text as in use until it is released or the program ends. It fails if somebody else has it.
	Claim(path string) (release func(), ok bool)
	// List returns what a folder holds, by name. A missing folder holds nothing.
	List(folder string) ([]Entry, error)
}

// Damaged is the error of a reader for a text that is not what its file should hold. One of a newer format is not damaged.
type Damaged struct{ Reason error }

func (d Damaged) Error() string { return d.Reason.Error() }

// Entry is one text in a folder.
type Entry struct {
	Name     string
	Modified time.Time
}

// Files keeps each text in a file. It makes missing folders, writes through symbolic
// links, keeps a file's owner and permissions, and refuses a read-only file.
type Files struct {
	// Waiting is called again and again while another program keeps a file locked for long.
	// It may be nil, and is called on the goroutine that saves.
	Waiting func(path string) (giveUp bool)
}

// Disk is Files with nobody to tell.
var Disk Storage = Files{}

func (Files) Backdate(path string, modified time.Time) error {
	return os.Chtimes(path, time.Time{}, modified)
}

func (Files) Remove(path string) error { return os.Remove(path) }

func (Files) List(folder string) (entries []Entry, err error) {
	files, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		if info, err := file.Info(); err == nil {
			entries = append(entries, Entry{info.Name(), info.ModTime()})
		}
	}
	return entries, err
}
