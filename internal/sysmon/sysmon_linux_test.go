package sysmon

import (
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestTheThreadsThatTheMonitorStartsSleepOnTime(t *testing.T) {
	usual, _ := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0)
	// Each of these holds up its thread, so the monitor starts another for the rest.
	var sleepers sync.WaitGroup
	for range 12 {
		sleepers.Go(func() {
			if slack, err := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0); err != nil || slack != usual || slack >= int(time.Millisecond) {
				t.Errorf("a thread's slack is %d ns (%v), and the first one's %d", slack, err, usual)
			}
			_ = unix.Nanosleep(new(unix.NsecToTimespec(int64(300*time.Millisecond))), nil) // a signal only shortens it
		})
	}
	sleepers.Wait()
}
