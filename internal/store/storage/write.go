package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
	"unicode/utf8"
)

func (f Files) Write(path string, data []byte) error {
	return f.save(path, func(string) ([]byte, error) { return data, nil })
}

func (f Files) Update(path string, limit int64, change func(old string) (string, error)) error {
	return f.save(path, func(target string) ([]byte, error) {
		old, err := readBytes(path, limit)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, cannotRead(path, err)
		}
		text, err := change(Decode(old))
		if err != nil {
			return nil, err
		}
		if int64(len(text)) > limit {
			return nil, cannotSave(path, TooLarge(limit))
		}
		if !utf8.ValidString(byMark(old)) {
			if err := f.keepOriginal(target, old); err != nil {
				return nil, cannotSave(path, err)
			}
		}
		return []byte(text), nil
	})
}

// save calls contents under the lock of the real file behind path, and stores the result.
func (f Files) save(path string, contents func(target string) ([]byte, error)) error {
	if path == os.DevNull {
		_, err := contents(path)
		return err
	}
	target, err := prepare(path)
	if err != nil {
		return cannotSave(path, err)
	}
	unlock, err := lock(target, lockTimeout, func() bool { return f.Waiting != nil && f.Waiting(path) })
	if err != nil {
		return cannotSave(path, err)
	}
	defer unlock()

	data, err := contents(target)
	if err != nil {
		return err
	}
	if err := replace(target, data); err != nil {
		return cannotSave(path, err)
	}
	return nil
}

// keepOriginal copies a file whose letters were only guessed at, and never over an earlier copy.
func (f Files) keepOriginal(target string, data []byte) error {
	path := target + ".original"
	err := create(path, target, data)
	for number := 2; errors.Is(err, fs.ErrExist); number++ {
		path = fmt.Sprint(target, ".original-", number)
		err = create(path, target, data)
	}
	if err != nil {
		os.Remove(path)
		return err
	}
	if f.Warn != nil {
		f.Warn(fmt.Sprintf("%s was not in Unicode and was read as Windows-1252, so some letters may be wrong; the original is kept as %s", target, path))
	}
	return nil
}

func cannotSave(path string, err error) error {
	if errors.Is(err, syscall.ENOSPC) {
		return fmt.Errorf("cannot save %s: %w; free some space or use a file on another disk", path, cause(err))
	}
	return fmt.Errorf("cannot save %s: %w", path, cause(err))
}
