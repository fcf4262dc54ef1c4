// Package sysmon slows the Go runtime's monitor thread, on Linux with cgo.
//
// After every call into C the monitor starts to poll at 20 µs, and then slows to 10 ms. A game calls
// SDL in every frame, so the monitor never slows, and costs a third of the game's CPU.
// Linux lets a thread's sleeps run late by a slack, and the monitor alone gets one of a few frames.
//
// But it is the monitor that makes a busy goroutine give way, and that looks at the network when every
// thread is taken. So whatever needs timers and reads on time must Hurry it.
package sysmon

import "sync"

var (
	mu      sync.Mutex
	slowed  bool
	hurried int
)

// Slow slows the monitor whenever nothing hurries it.
func Slow() { change(func() { slowed = true }) }

// Hurry keeps the monitor at its usual pace until done is called.
func Hurry() (done func()) {
	change(func() { hurried++ })
	return func() { change(func() { hurried-- }) }
}

func change(do func()) {
	mu.Lock()
	defer mu.Unlock()
	if do(); slowed {
		setSlow(hurried == 0)
	}
}
