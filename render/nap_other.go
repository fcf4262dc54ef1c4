//go:build !linux

package render

import "time"

// nap sleeps in Go. Sleeping inside SDL would cost far more, since it sets Go's monitor thread spinning.
func nap(d time.Duration) { time.Sleep(d) }
