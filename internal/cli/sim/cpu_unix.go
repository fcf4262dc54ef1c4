//go:build unix

package sim

import (
	"syscall"
	"time"
)

// cpuTime returns what the process has used on all cores, or 0 if that is unknown.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
