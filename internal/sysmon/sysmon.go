// Package sysmon slows the Go runtime's monitor thread, on Linux with cgo.
//
// After every call into C the monitor starts to poll at 20 µs, and then slows to 10 ms. A game calls
// SDL in every frame, so the monitor never slows, and costs a third of the game's CPU.
// Linux lets a thread's sleeps run late by a slack, and the monitor alone gets one of several frames.
//
// But it is the monitor that takes a share of GOMAXPROCS back from a thread that sleeps in C, or from
// a goroutine that is long busy. So whoever slows it must leave a share spare for timers and reads.
package sysmon
