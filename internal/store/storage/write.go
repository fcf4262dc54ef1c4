package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// maxLinks is how many symbolic links in a row are taken for a loop.
const maxLinks = 40

var (
	errReadOnly = errors.New("the file is read-only; make it writable or use another file")
	errLinkLoop = errors.New("its symbolic links form a loop")
)

func (disk) Write(path string, data []byte) error {
	return save(path, func() ([]byte, error) { return data, nil })
}

func (disk) Update(path string, limit int64, change func(old string) (string, error)) error {
	return save(path, func() ([]byte, error) {
		old, err := Disk.Read(path, limit)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		text, err := change(old)
		if err != nil {
			return nil, err
		}
		if int64(len(text)) > limit {
			return nil, cannotSave(path, tooLarge(limit))
		}
		return []byte(text), nil
	})
}

// save calls contents under the file's lock and stores the result.
func save(path string, contents func() ([]byte, error)) error {
	if path == os.DevNull {
		_, err := contents()
		return err
	}
	target, err := prepare(path)
	if err != nil {
		return cannotSave(path, err)
	}
	unlock, err := lock(target, lockTimeout)
	if err != nil {
		return cannotSave(path, err)
	}
	defer unlock()

	data, err := contents()
	if err != nil {
		return err
	}
	if err := replace(target, data); err != nil {
		return cannotSave(path, err)
	}
	return nil
}

func cannotSave(path string, err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("cannot save %s: %w; make the file and its folder writable or use another file", path, cause(err))
	}
	if errors.Is(err, syscall.ENOSPC) {
		return fmt.Errorf("cannot save %s: %w; free some space or use a file on another disk", path, cause(err))
	}
	return fmt.Errorf("cannot save %s: %w", path, cause(err))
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
		if err := os.MkdirAll(folder+".", 0o777); err != nil {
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
	case err != nil:
		return err
	case info.IsDir():
		return errFolder
	case !info.Mode().IsRegular():
		return errDevice
	case info.Mode()&0o222 == 0:
		return errReadOnly
	}
	return nil
}

// replace needs the lock. That lets the temporary file have a fixed name, so
// the one a killed process leaves behind goes with the next save.
func replace(target string, data []byte) error {
	// A rename asks only the folder's permission, so ask the file's first.
	if file, err := os.OpenFile(target, os.O_WRONLY, 0); err == nil {
		file.Close()
	} else if errors.Is(err, fs.ErrPermission) {
		return err
	}
	temporary := hiddenSibling(target, ".tmp")
	os.Remove(temporary)
	err := create(temporary, target, data)
	if err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		os.Remove(temporary)
		return err
	}
	// The new text is in place by now, and not every system can sync a folder.
	if folder, err := os.Open(filepath.Dir(target)); err == nil {
		folder.Sync()
		folder.Close()
	}
	return nil
}

// create puts data on disk in a new file with the permissions of model, if
// that exists.
func create(path, model string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := os.Stat(model); err == nil {
		file.Chmod(info.Mode().Perm()) // Fails on a disk that has no permissions to keep.
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Sync()
}

func hiddenSibling(path, suffix string) string {
	folder, name := filepath.Split(path)
	return folder + "." + name + suffix
}
