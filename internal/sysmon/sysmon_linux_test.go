//go:build cgo

package sysmon

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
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
			_ = unix.Nanosleep(new(unix.NsecToTimespec(int64(300*time.Millisecond))), nil) // a signal only shortens it
		})
	}
	sleepers.Wait()
}

func TestTheMonitorIsSlowOnlyWhileNothingHurriesIt(t *testing.T) {
	expectSlowThreads := func(want int) {
		t.Helper()
		for deadline := time.Now().Add(10 * time.Second); slowThreads(t) != want; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%d threads are slow, want %d", slowThreads(t), want)
			}
		}
	}
	Slow()
	expectSlowThreads(1)
	first, second := Hurry(), Hurry()
	first()
	expectSlowThreads(0)
	second()
	expectSlowThreads(1)
}

func slowThreads(t *testing.T) (count int) {
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		slack, err := os.ReadFile(filepath.Join("/proc", thread.Name(), "timerslack_ns"))
		if os.IsPermission(err) {
			t.Skip("only root can read another thread's slack")
		} else if strings.TrimSpace(string(slack)) == "64000000" {
			count++
		}
	}
	return count
}

// BenchmarkLateness measures how late a timer and a read are, when the only thread for Go is taken:
// by a goroutine that thinks, as a room's bot does, or one that sleeps in the system, as a window does.
func BenchmarkLateness(b *testing.B) {
	Slow()
	for _, pace := range []string{"slow", "hurried"} {
		if pace == "hurried" {
			defer Hurry()()
		}
		b.Run("timer/"+pace, func(b *testing.B) {
			lateness(b, func() {}, func(wait time.Duration) { time.Sleep(wait) })
		})
		b.Run("read/"+pace, func(b *testing.B) {
			fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK)
			if err != nil {
				b.Fatal(err)
			}
			file := os.NewFile(uintptr(fd), "timer") // which Go waits for as it does for a socket
			defer file.Close()
			lateness(b, func() { _ = unix.Nanosleep(new(unix.NsecToTimespec(16e6)), nil) }, func(wait time.Duration) {
				_ = unix.TimerfdSettime(fd, 0, &unix.ItimerSpec{Value: unix.NsecToTimespec(int64(wait))}, nil)
				_, _ = file.Read(make([]byte, 8))
			})
		})
	}
}

func lateness(b *testing.B, occupy func(), await func(time.Duration)) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var done atomic.Bool
	var rival sync.WaitGroup
	rival.Go(func() {
		for !done.Load() {
			occupy()
		}
	})
	var late []time.Duration
	for b.Loop() {
		const wait = 5 * time.Millisecond
		began := time.Now()
		await(wait)
		late = append(late, time.Since(began)-wait)
	}
	done.Store(true)
	rival.Wait()
	slices.Sort(late)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(late[len(late)/2].Seconds()*1000, "median-ms-late")
}
