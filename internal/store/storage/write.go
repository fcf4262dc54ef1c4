package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
)

func (f Files) Write(path string, data []byte) error {
	return f.save(path, func() ([]byte, error) { return data, nil })
}

func (f Files) Update(path string, limit int64, change func(old string) (string, error)) error {
	return f.save(path, func() ([]byte, error) {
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
		return []byte(text), nil
	})
}

func (f Files) Copy(from, to string) error {
	return f.save(to, func() ([]byte, error) {
		if earlier, err := os.ReadFile(to); err == nil {
			return earlier, nil
		}
		return os.ReadFile(from)
	})
}

// save calls contents under the lock of the real file behind path, and stores the result.
func (f Files) save(path string, contents func() ([]byte, error)) error {
	if path == os.DevNull {
		_, err := contents()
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
	if errors.Is(err, syscall.ENOSPC) {
		return fmt.Errorf("cannot save %s: %w; free some space or use a file on another disk", path, cause(err))
	}
	return fmt.Errorf("cannot save %s: %w", path, cause(err))
}
