package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

func (f Files) Write(path string, data []byte) error {
	return f.save(path, func() (Contents, error) { return copyOf(bytes.NewReader(data)), nil })
}

func (f Files) Update(path string, limit int64, change func(old string) (string, error)) error {
	return f.Rewrite(path, limit, Whole(change))
}

// Rewrite is as the function of that name.
func (f Files) Rewrite(path string, limit int64, change Change) error {
	closeOld := func() {}
	defer func() { closeOld() }()
	return f.save(path, func() (Contents, error) {
		old, closeFile, err := open(path, limit)
		if errors.Is(err, fs.ErrNotExist) {
			old, closeFile, err = open(os.DevNull, limit)
		}
		if err != nil {
			return nil, cannotRead(path, err)
		}
		closeOld = closeFile
		contents, err := change(Text{old})
		return func(to io.WriterAt) error {
			defer closeOld() // Windows renames nothing over a file that is open
			return contents.upTo(limit)(to)
		}, err
	})
}

func (f Files) Copy(from, to string) error {
	return f.save(to, func() (Contents, error) {
		if _, err := os.Stat(to); err == nil {
			from = to
		}
		return copyOfFile(from), nil
	})
}

func copyOf(from io.Reader) Contents {
	return func(to io.WriterAt) error {
		_, err := io.Copy(io.NewOffsetWriter(to, 0), from)
		return err
	}
}

func copyOfFile(path string) Contents {
	return func(to io.WriterAt) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		return copyOf(file)(to)
	}
}

func (c Contents) upTo(limit int64) Contents {
	return func(to io.WriterAt) error { return c(limited{to, limit}) }
}

type limited struct {
	to    io.WriterAt
	limit int64
}

func (l limited) WriteAt(data []byte, at int64) (int, error) {
	if at+int64(len(data)) > l.limit {
		return 0, TooLarge(l.limit)
	}
	return l.to.WriteAt(data, at)
}

// save calls contents under the lock of the real file behind path, and stores the result.
func (f Files) save(path string, contents func() (Contents, error)) error {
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

	write, err := contents()
	if err != nil {
		return err
	}
	if err := replace(target, write); err != nil {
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
