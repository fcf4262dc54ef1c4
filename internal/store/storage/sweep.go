package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// helperFile matches what hiddenSibling names, and finds the file that it is for.
var helperFile = regexp.MustCompile(`^\.(.+?)(\.\d+)?\.(tmp|lock|claim)$`)

// Sweep removes the hidden files that killed programs left in a folder for files that are not there.
// Those of any other file go with its next save. What cannot be removed now stays for another time.
func (f Files) Sweep(folder string) {
	entries, _ := f.List(folder)
	for _, entry := range entries {
		if parts := helperFile.FindStringSubmatch(entry.Name); parts != nil {
			f.sweepFor(filepath.Join(folder, parts[1]), filepath.Join(folder, entry.Name))
		}
	}
}

// sweepFor takes the target's lock and its claim. That spares a program which is at work on it, and letting go removes both.
func (f Files) sweepFor(target, helper string) {
	if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	unlock, err := lock(target, 0, func() bool { return true })
	if err != nil {
		return
	}
	defer unlock()
	if filepath.Ext(helper) == ".tmp" {
		os.Remove(helper)
	}
	if release, ok := f.Claim(target); ok {
		release()
	}
}
