package archive

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"snakegame/internal/store/storage"
)

var errForeign = errors.New("it is not a SnakeGame backup")

var (
	// litter is what a file manager adds to a folder that it shows or zips.
	litter = regexp.MustCompile(`(?i)(^|/)(__MACOSX/|\._|\.DS_Store$|\.directory$|Thumbs\.db$|desktop\.ini$)`)
	drive  = regexp.MustCompile(`^[A-Za-z]:`)
)

// Unpack returns the files of a backup in the order of their names, each as storage.Decode gives it.
// Limit gives the most bytes that a file of some name may have, or 0 if it is no part of a backup. Those are the strays.
func Unpack(data []byte, limit func(name string) int64) (files []File, strays []string, err error) {
	entries, err := open(data)
	if err != nil {
		return nil, nil, err
	}
	folder, contents, err := readList(entries)
	if err != nil {
		return nil, nil, err
	}
	drafts := map[string]bool{}
	for _, name := range contents.Drafts {
		drafts[name] = true
	}
	for _, whole := range slices.Sorted(maps.Keys(entries)) {
		switch name, inside := strings.CutPrefix(whole, folder); {
		case name == listName:
		case !inside || limit(name) == 0:
			strays = append(strays, name)
		default:
			text, err := read(entries[whole], limit(name))
			if err != nil {
				return nil, nil, err
			}
			files = append(files, File{name, text, entries[whole].Modified, drafts[name]})
		}
	}
	return files, strays, nil
}

// open returns the files of a zip by their names. It checks every limit, and unpacks nothing.
func open(data []byte) (map[string]*zip.File, error) {
	const entryMark = "PK\x01\x02"
	switch {
	case len(data) > MaxBytes:
		return nil, errTooLarge
	case bytes.Count(data, []byte(entryMark)) > maxEntries: // before the library makes room for them all
		return nil, errTooMany
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err != nil && LooksLike(data):
		return nil, errors.New("it is damaged or cut off; use a whole copy")
	case err != nil:
		return nil, errForeign
	}
	// The library reads no more of an entry than its stated sizes. Those could overlap, to be read many times.
	entries, packed, unpacked := map[string]*zip.File{}, uint64(len(data)), uint64(maxUnpacked)
	for _, entry := range reader.File {
		name := strings.TrimPrefix(strings.ReplaceAll(strings.ToValidUTF8(entry.Name, "_"), `\`, "/"), "./")
		switch {
		case name != "" && !fs.ValidPath(strings.TrimSuffix(name, "/")) || drive.MatchString(name):
			return nil, fmt.Errorf("it holds a path that leads outside it, %.80q", entry.Name)
		case entry.Mode().Type()&^fs.ModeDir != 0:
			return nil, fmt.Errorf("it holds a link or a device, %.80q", entry.Name)
		case entries[name] != nil:
			return nil, fmt.Errorf("it holds %.80q twice", entry.Name)
		case entry.UncompressedSize64 > unpacked:
			return nil, errTooUnpacked
		case entry.CompressedSize64 > packed:
			return nil, damaged(entry)
		case name != "" && !strings.HasSuffix(name, "/") && !litter.MatchString(name):
			entries[name] = entry
		}
		packed, unpacked = packed-entry.CompressedSize64, unpacked-entry.UncompressedSize64
	}
	return entries, nil
}

// readList also returns the folder that the list is in, since a person may have zipped the backup again with one.
func readList(entries map[string]*zip.File) (folder string, contents list, err error) {
	var found *zip.File
	for name, entry := range entries {
		if in, base := path.Split(name); base == listName && found != nil {
			return "", list{}, errors.New("it holds more than one backup; zip each by itself")
		} else if base == listName {
			folder, found = in, entry
		}
	}
	if found == nil {
		return "", list{}, errForeign
	}
	text, err := read(found, listBytes)
	if err != nil {
		return "", list{}, err
	}
	if err = json.Unmarshal([]byte(text), &contents); contents.Format > format {
		return "", list{}, fmt.Errorf("it is in format %d, newer than this game's format %d; upgrade SnakeGame", contents.Format, format)
	} else if err != nil || contents.Format < 1 {
		return "", list{}, damaged(found)
	}
	for _, name := range contents.Files {
		// Zip programs spell letters beyond ASCII in different ways.
		if entries[folder+name] == nil && utf8.RuneCountInString(name) == len(name) {
			return "", list{}, fmt.Errorf("it lacks %.80q, which its %s lists; use a whole copy", name, listName)
		}
	}
	return folder, contents, nil
}

func read(entry *zip.File, limit int64) (string, error) {
	const encrypted = 1
	switch {
	case entry.UncompressedSize64 > uint64(limit):
		return "", fmt.Errorf("%.80q in it is %w", entry.Name, storage.TooLarge(limit))
	case entry.Flags&encrypted != 0 || entry.Method != zip.Store && entry.Method != zip.Deflate:
		return "", errors.New("it has a password or an unusual compression; zip it again without")
	}
	contents, err := entry.Open()
	if err != nil {
		return "", damaged(entry)
	}
	defer contents.Close()
	var text strings.Builder
	text.Grow(int(entry.UncompressedSize64))
	if _, err := io.Copy(&text, contents); err != nil {
		return "", damaged(entry)
	}
	return storage.DecodeString(text.String()), nil
}

func damaged(entry *zip.File) error {
	return fmt.Errorf("%.80q in it is damaged; use a whole copy", entry.Name)
}
