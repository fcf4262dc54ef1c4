//go:build !unix

package sim

import "time"

// cpuTime returns 0, which leaves the CPU time out of a summary.
func cpuTime() time.Duration { return 0 }
