//go:build unix

package render

import (
	"os"

	"golang.org/x/sys/unix"
)

// quietly runs a probe with standard error shut, since ALSA and Wayland
// complain there about devices that are merely absent.
func quietly(probe func() error) error {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return probe()
	}
	defer null.Close()
	stderr, err := unix.Dup(unix.Stderr)
	if err != nil {
		return probe()
	}
	defer unix.Close(stderr)
	if unix.Dup2(int(null.Fd()), unix.Stderr) == nil {
		defer unix.Dup2(stderr, unix.Stderr)
	}
	return probe()
}
