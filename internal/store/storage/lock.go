package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockTimeout = 30 * time.Second
	lockRetry   = 5 * time.Millisecond
	// longWait is more than another game needs for an ordinary save.
	longWait = 250 * time.Millisecond
)

var errGaveUp = errors.New("another program has it locked, and the wait was cut short")

// lock waits until nobody else is saving target. It locks a file beside the
// target, because every save swaps the target itself for a new file.
func lock(target string, timeout time.Duration, giveUp func() bool) (unlock func(), err error) {
	path := hiddenSibling(target, ".lock")
	for start := time.Now(); ; time.Sleep(lockRetry) {
		if file, err := createLike(path, target); err == nil {
			file.Close()
		} else if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
		held, err := tryLock(path, os.O_RDWR) // NFS locks only a file that is open for writing.
		if errors.Is(err, fs.ErrPermission) {
			held, err = tryLock(path, os.O_RDONLY) // It is another user's.
		}
		switch waited := time.Since(start); {
		case held != nil:
			return func() {
				os.Remove(path) // Windows refuses, and the empty file stays.
				held.Unlock()
			}, nil
		case waited > timeout:
			return nil, fmt.Errorf("another program has kept it locked for %v; close other games and try again", timeout)
		case waited < longWait: // An error may pass too: the last holder is removing the file, or the next is making it.
		case errors.Is(err, fs.ErrPermission):
			return nil, refused("its lock "+path, path, "delete it")
		case err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ESTALE):
			return nil, err
		case giveUp():
			return nil, errGaveUp
		}
	}
}

// Claim succeeds where no lock can be had at all, so that a game is never refused for that.
func (Files) Claim(path string) (release func(), ok bool) {
	mark := hiddenSibling(path, ".claim")
	if file, err := createLike(mark, path); err == nil {
		file.Close()
	}
	held, err := tryLock(mark, os.O_RDWR)
	return func() {
		if held != nil {
			os.Remove(mark)
			held.Unlock()
		}
	}, held != nil || err != nil
}

// tryLock returns nil if somebody else has the lock.
func tryLock(path string, access int) (*flock.Flock, error) {
	held := flock.New(path, flock.SetFlag(access))
	if locked, err := held.TryLock(); !locked {
		return nil, err
	}
	if !stillInPlace(held) {
		return nil, held.Unlock()
	}
	return held, nil
}

// stillInPlace is false if the last holder removed the lock file between our
// opening and locking it: such a lock keeps nobody out.
func stillInPlace(held *flock.Flock) bool {
	locked, err := held.Stat()
	if err != nil {
		return false
	}
	current, err := os.Stat(held.Path())
	return err == nil && os.SameFile(locked, current)
}
