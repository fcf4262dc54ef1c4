// Package archive is the format of a backup: a zip of texts, with a list of them.
// It works in memory, so no name in a zip ever reaches the disk through it.
package archive

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"time"
)

// A zip past any of these limits is neither read nor written.
const (
	MaxBytes    = 64 << 20
	maxUnpacked = 128 << 20
	maxEntries  = 20_000
)

const (
	format    = 1
	listName  = "snakegame-backup.json"
	listBytes = 4 << 20
)

var (
	errTooLarge    = fmt.Errorf("it is too large: the limit is %d MiB", MaxBytes>>20)
	errTooUnpacked = fmt.Errorf("it is too large when unpacked: the limit is %d MiB", maxUnpacked>>20)
	errTooMany     = fmt.Errorf("it holds too many files: the limit is %d", maxEntries)
)

// File is one text of a backup.
type File struct {
	Name     string // with / after a folder
	Text     string
	Modified time.Time
	Draft    bool // it could not be used when it was backed up, so that is no sign of damage
}

// list marks a zip as a backup, and shows if a file has gone from it.
type list struct {
	Format int      `json:"format"`
	Files  []string `json:"files"`
	Drafts []string `json:"drafts,omitempty"`
}

// Pack returns a backup of the files, unless Unpack would refuse it for its size.
func Pack(files []File, now time.Time) ([]byte, error) {
	contents, size := list{Format: format, Files: []string{}}, 0
	for _, file := range files {
		if contents.Files, size = append(contents.Files, file.Name), size+len(file.Text); file.Draft {
			contents.Drafts = append(contents.Drafts, file.Name)
		}
	}
	listed, _ := json.MarshalIndent(contents, "", "  ") // strings cannot fail
	switch {
	case len(files) >= maxEntries:
		return nil, errTooMany
	case size+len(listed) >= maxUnpacked:
		return nil, errTooUnpacked
	}

	var data bytes.Buffer
	packer := zip.NewWriter(&data)
	for _, file := range append([]File{{Name: listName, Text: string(listed) + "\n", Modified: now}}, files...) {
		entry, err := packer.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: file.Modified})
		if err == nil {
			_, err = entry.Write([]byte(file.Text))
		}
		if err != nil {
			return nil, err
		}
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}
	if data.Len() > MaxBytes {
		return nil, errTooLarge
	}
	return data.Bytes(), nil
}

// LooksLike reports whether a file names the list of a backup, as even a damaged one may.
func LooksLike(data []byte) bool { return bytes.Contains(data, []byte(listName)) }
