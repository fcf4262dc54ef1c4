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

// Scan is as the function of that name.
func (Files) Scan(path string, limit int64, read func(Text) error) error {
	contents, closeFile, err := open(path, limit)
	if err != nil {
		return cannotRead(path, err)
	}
	defer closeFile()
	return read(Text{contents})
}

func readBytes(path string, limit int64) ([]byte, error) {
	contents, closeFile, err := open(path, limit)
	if err != nil {
		return nil, err
	}
	defer closeFile()
	data := bytes.NewBuffer(make([]byte, 0, contents.Size()+bytes.MinRead))
	_, err = data.ReadFrom(contents)
	return data.Bytes(), err
}

// open returns a file's bytes. Only an ordinary file is left open, and not read at once.
func open(path string, limit int64) (contents *io.SectionReader, closeFile func(), err error) {
	if path == os.DevNull {
		return held(nil), func() {}, nil
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, nil, err
	case info.IsDir():
		return nil, nil, errFolder
	case info.Mode()&fs.ModeDevice != 0:
		return nil, nil, errDevice
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	// Another program may have replaced it since.
	if info, err = file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		contents = io.NewSectionReader(file, 0, info.Size())
	} else if err == nil {
		var data []byte
		data, err = io.ReadAll(io.LimitReader(file, limit+1)) // a pipe has no size, and can be read only once
		contents = held(data)
	}
	if err == nil && contents.Size() > limit {
		err = TooLarge(limit)
	}
	if err != nil {
		file.Close()
		return nil, nil, err
	}
	return contents, func() { file.Close() }, nil
}

func held(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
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
