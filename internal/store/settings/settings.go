// Package settings reads config.toml:
//
//	speed = "fast"
//	volume = 60
//
//	[colors]
//	head = "green"
//
//	[keys]
//	up = ["w", "Up"]
//
// It knows no option itself. The caller says which names are valid and judges
// the values. Every error starts with the file and the line.
package settings

import (
	"errors"
	"fmt"
	"io/fs"

	"snakegame/internal/store/storage"
)

const maxBytes = 32 << 10

// Section is a part of the file.
type Section string

// The sections.
const (
	Options Section = ""       // the top of the file: long option names
	Colors  Section = "colors" // a part of the picture and its colour
	Keys    Section = "keys"   // an action and its keys
)

// Names lists the valid names of each section.
type Names map[Section][]string

// Entry is one setting.
type Entry struct {
	Section Section
	Name    string   // spelt as in Names
	Values  []string // exactly one, except in Keys; 60 and true come as "60" and "true"
	Line    int

	path string
}

// Wrap turns an error about the entry's value into "path:line: name: cause".
func (e Entry) Wrap(err error) error {
	return errorAt(e.path, e.Line, fmt.Errorf("%s: %w", e.Name, err))
}

// Load returns the settings in the file at path, in its order. A missing file
// has none. Names match in any letter case and with _ for -.
func Load(path string, valid Names) ([]Entry, error) {
	text, err := storage.Disk.Read(path, maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return parse(path, text, valid)
}

func parse(path, text string, valid Names) ([]Entry, error) {
	items, err := readItems(path, text)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for item := range items {
		if item.isTable() && len(item.key) == 1 {
			if _, err := sectionNamed(item.key[0]); err != nil {
				return nil, errorAt(path, item.line, err)
			}
			continue
		}
		entry := Entry{Line: item.line, path: path}
		if entry.Section, entry.Name, err = valid.resolve(item.key); err != nil {
			return nil, errorAt(path, item.line, err)
		}
		if entry.Values, err = item.values(entry.Section == Keys); err != nil {
			return nil, entry.Wrap(err)
		}
		for _, earlier := range entries {
			if earlier.Section == entry.Section && earlier.Name == entry.Name {
				return nil, entry.Wrap(fmt.Errorf("already set on line %d; keep one of them", earlier.Line))
			}
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func errorAt(path string, line int, err error) error {
	return fmt.Errorf("%s:%d: %w", path, line, err)
}
