package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

var (
	errFolder = errors.New("it is a folder; give the name of a file")
	errDevice = errors.New("it is not an ordinary file; give the name of one")
)

func (f Files) Read(path string, limit int64) (string, error) {
	data, err := f.ReadBytes(path, limit)
	return Decode(data), err
}

func (Files) ReadBytes(path string, limit int64) ([]byte, error) {
	data, err := readBytes(path, limit)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	return data, nil
}

func cannotRead(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w", path, cause(err))
}

func readBytes(path string, limit int64) ([]byte, error) {
	if path == os.DevNull {
		return nil, nil
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errFolder
	case info.Mode()&fs.ModeDevice != 0:
		return nil, errDevice
	case info.Size() > limit:
		return nil, TooLarge(limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	// A pipe has no size, so the limit must hold while reading too.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, err
	}
	if int64(data.Len()) > limit {
		return nil, TooLarge(limit)
	}
	return data.Bytes(), nil
}

// TooLarge is the error for a text of more than limit bytes.
func TooLarge(limit int64) error {
	size := fmt.Sprintf("%d bytes", limit)
	switch {
	case limit%(1<<20) == 0:
		size = fmt.Sprintf("%d MiB", limit>>20)
	case limit%(1<<10) == 0:
		size = fmt.Sprintf("%d KiB", limit>>10)
	}
	return fmt.Errorf("too large: the limit is %s; shorten it or use another file", size)
}

// cause drops the system call and path from err, since the path may be that of
// a temporary file which means nothing to the player.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
