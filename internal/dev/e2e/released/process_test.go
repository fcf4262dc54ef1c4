//go:build linux

package released

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// command runs a binary as a new player would: in an empty home folder, which is its Dir, and with no display.
func command(b *testing.B, binary string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(b.Context(), binary, args...)
	cmd.Dir = b.TempDir()
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + cmd.Dir, "USER=tester", "LANG=C.UTF-8"}
	return cmd
}

// run runs a command to its end, and returns what it printed and what it cost.
func run(b *testing.B, cmd *exec.Cmd) (string, figures) {
	b.Helper()
	var complaints strings.Builder
	cmd.Stderr = &complaints
	began := time.Now()
	output, err := cmd.Output()
	if err != nil {
		b.Fatalf("%s: %v\n%s", cmd, err, &complaints)
	}
	return string(output), cost(cmd.ProcessState, time.Since(began))
}

// cost returns the figures of a process that has ended. Linux starts a child's peak
// at its parent's, so a benchmark must not hold much memory itself.
func cost(ended *os.ProcessState, took time.Duration) figures {
	return figures{
		"wall-s":  took.Seconds(),
		"cpu-s":   (ended.UserTime() + ended.SystemTime()).Seconds(),
		"peak-MB": float64(ended.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6,
	}
}

// compareCommand compares the cost of one command line, for which both binaries must print the same.
func compareCommand(b *testing.B, args ...string) {
	b.Helper()
	var first string
	compare(b, func(binary string) figures {
		output, cost := run(b, command(b, binary, args...))
		if first == "" {
			first = output
		} else if output != first {
			b.Fatalf("%s printed:\n%s\nbut the release printed:\n%s", binary, output, first)
		}
		return cost
	})
}
