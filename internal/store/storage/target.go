package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// maxLinks is how many symbolic links in a row are taken for a loop.
const maxLinks = 40

var (
	errReadOnly = errors.New("the file is read-only; make it writable")
	errLinkLoop = errors.New("its symbolic links form a loop")
)

// CheckWritable says why the Disk could not save a file. It makes the file's folder, and waits for no lock.
func CheckWritable(path string) error {
	if path == os.DevNull {
		return nil
	}
	target, err := prepare(path)
	if err != nil {
		return cannotSave(path, err)
	}
	trial, err := os.CreateTemp(filepath.Dir(target), ".trial")
	if err != nil {
		return cannotSave(path, inFolder(filepath.Dir(target), err))
	}
	trial.Close()
	os.Remove(trial.Name())
	return nil
}

// SameFile reports whether saving to one path would replace what was saved to the other. It makes their folders.
func SameFile(one, other string) bool {
	one, oneErr := prepare(one)
	other, otherErr := prepare(other)
	if oneErr != nil || otherErr != nil {
		return false
	}
	return SameOnDisk(one, other) || filepath.Base(one) == filepath.Base(other) && SameOnDisk(filepath.Dir(one), filepath.Dir(other))
}

// SameOnDisk reports whether two paths lead to one file or folder that exists.
func SameOnDisk(one, other string) bool {
	a, aErr := os.Stat(one)
	b, bErr := os.Stat(other)
	return aErr == nil && bErr == nil && os.SameFile(a, b)
}

// prepare returns the real file behind path, with its folder in place.
func prepare(path string) (target string, err error) {
	if err := checkReplaceable(path); err != nil {
		return "", err
	}
	// filepath.EvalSymlinks alone would fail on a link to a file yet to be made.
	for range maxLinks {
		folder, name := filepath.Split(path)
		if name == "" {
			return "", errFolder
		}
		if err := MakeFolder(parentOf(path)); err != nil {
			return "", err
		}
		link, err := os.Readlink(path)
		if err != nil {
			folder, err = filepath.EvalSymlinks(folder + ".")
			return filepath.Join(folder, name), err
		}
		if path = link; !filepath.IsAbs(link) {
			path = folder + link // Join would drop a ".." that must follow a linked folder.
		}
	}
	return "", errLinkLoop
}

// checkReplaceable refuses what a rename would replace but should not.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case errors.Is(err, fs.ErrPermission):
		return inFolder(nearestVisible(path), err)
	case err != nil:
		return err
	case info.IsDir():
		return errFolder
	case !info.Mode().IsRegular():
		return errDevice
	case info.Mode()&0o222 == 0:
		return errReadOnly
	}
	// A rename asks only the folder's permission, so ask the file's.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	switch {
	case err == nil:
		file.Close()
	case errors.Is(err, fs.ErrPermission):
		return refused("the file", path, "make it writable")
	case errors.Is(err, syscall.EROFS):
		return err
	}
	return nil
}

// nearestVisible returns the folder that keeps the player from reaching path.
func nearestVisible(path string) string {
	for {
		parent := filepath.Dir(path)
		if _, err := os.Stat(parent); err == nil || parent == path {
			return parent
		}
		path = parent
	}
}
