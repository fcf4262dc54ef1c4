package render

import (
	"time"

	"golang.org/x/sys/unix"
)

// nap sleeps on this thread. With time.Sleep another thread would wake, only to wake this one.
func nap(d time.Duration) {
	left := unix.NsecToTimespec(d.Nanoseconds())
	for unix.Nanosleep(&left, &left) == unix.EINTR {
	}
}
