package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

// rename tries again for two seconds on Windows, where a reader of the file makes it fail.
var rename = robustio.Rename

// replace needs the lock. That lets the temporary file have a fixed name, so
// the one a killed process leaves behind goes with the next save.
func replace(target string, contents Contents) error {
	temporary := hiddenSibling(target, ".tmp")
	if err := os.Remove(temporary); errors.Is(err, fs.ErrPermission) {
		temporary = hiddenSibling(target, fmt.Sprint(".", os.Geteuid(), ".tmp")) // In a sticky folder, it is another user's.
		os.Remove(temporary)
	}
	defer os.Remove(temporary)
	if err := create(temporary, target, contents); err != nil {
		return err
	}
	if changesOwner(temporary, target) {
		return overwrite(target, temporary)
	}
	if err := rename(temporary, target); heldInPlace(err) {
		return overwrite(target, temporary)
	} else if err != nil {
		return err
	}
	// The new text is in place by now, and not every system can sync a folder.
	if folder, err := os.Open(filepath.Dir(target)); err == nil {
		folder.Sync()
		folder.Close()
	}
	return nil
}

// heldInPlace knows the errors of renaming over a file that is open on Windows, or is mounted into a container.
func heldInPlace(err error) bool {
	return robustio.IsEphemeralError(err) || errors.Is(err, syscall.EBUSY)
}

// create puts contents on disk in a new file that is like model.
func create(path, model string, contents Contents) error {
	file, err := createLike(path, model)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := contents(file); err != nil {
		return err
	}
	return file.Sync()
}

// overwrite is for a file that cannot be swapped for another. It is never emptied first,
// it gets its old contents back if writing fails, and meanwhile the temporary file is a whole copy.
func overwrite(target, temporary string) error {
	file, err := os.OpenFile(target, os.O_RDWR, 0)
	if robustio.IsEphemeralError(err) {
		return errors.New("another program has it open; close that program")
	}
	if err != nil {
		return err
	}
	defer file.Close()
	old, err := os.ReadFile(target)
	if err != nil {
		return err
	}
	whole, err := os.Open(temporary)
	if err != nil {
		return err
	}
	defer whole.Close()
	if err = fill(file, whole); err != nil {
		fill(file, bytes.NewReader(old))
	}
	return err
}

func fill(file *os.File, from io.Reader) error {
	size, err := io.Copy(io.NewOffsetWriter(file, 0), from)
	if err != nil {
		return err
	}
	if err := file.Truncate(size); err != nil {
		return err
	}
	return file.Sync()
}

func hiddenSibling(path, suffix string) string {
	folder, name := filepath.Split(path)
	return folder + "." + name + suffix
}
