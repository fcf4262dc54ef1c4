package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockTimeout = 30 * time.Second
	lockRetry   = 5 * time.Millisecond
)

// lock waits until nobody else is saving target. It locks a file beside the
// target, because every save swaps the target itself for a new file.
func lock(target string, timeout time.Duration) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	path := hiddenSibling(target, ".lock")
	for {
		held := flock.New(path, flock.SetPermissions(0o666))
		_, err := held.TryLockContext(ctx, lockRetry)
		if errors.Is(err, context.DeadlineExceeded) {
			return nil, fmt.Errorf("another program has kept it locked for %v; close other games and try again", timeout)
		}
		if err != nil {
			return nil, err
		}
		if stillInPlace(held) {
			return func() {
				os.Remove(path) // Windows refuses, and the empty file stays.
				held.Unlock()
			}, nil
		}
		held.Unlock()
	}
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
