// Package sysmon slows the Go runtime's monitor thread in a program that imports it, on Linux.
//
// After every call into C the monitor starts to poll at 20 µs, and then slows to 10 ms. A game calls
// SDL in every frame, so the monitor never slows, and costs a third of the game's CPU.
// Linux lets a thread's sleeps run late by a slack, which a new thread takes from the one that starts it.
// The monitor is the first thread that Go starts, and it alone gets a slack of a few frames.
package sysmon
