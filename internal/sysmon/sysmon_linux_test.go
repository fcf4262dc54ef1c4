//go:build cgo

package sysmon

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestTheThreadsThatTheMonitorStartsSleepOnTime(t *testing.T) {
	Slow()
	usual, _ := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0)
	// Each of these holds up its thread, so the monitor starts another for the rest.
	var sleepers sync.WaitGroup
	for range 12 {
		sleepers.Go(func() {
			if slack, err := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0); err != nil || slack != usual || slack >= int(time.Millisecond) {
				t.Errorf("a thread's slack is %d ns (%v), and the first one's %d", slack, err, usual)
			}
			_ = unix.Nanosleep(new(unix.NsecToTimespec(int64(600*time.Millisecond))), nil) // a signal only shortens it
		})
	}
	sleepers.Wait()
}

func TestTheMonitorAloneIsSlow(t *testing.T) {
	Slow()
	for deadline := time.Now().Add(10 * time.Second); slowThreads(t) != 1; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d threads are slow", slowThreads(t))
		}
	}
}

func slowThreads(t *testing.T) (count int) {
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		slack, err := os.ReadFile(filepath.Join("/proc", thread.Name(), "timerslack_ns"))
		if os.IsPermission(err) {
			t.Skip("only root can read another thread's slack")
		} else if strings.TrimSpace(string(slack)) == "125000000" {
			count++
		}
	}
	return count
}
