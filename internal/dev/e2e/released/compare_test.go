//go:build linux

// Package released measures the game beside its first release, by giving both real
// binaries the same work. "make bench-released" builds that release and runs these benchmarks.
package released

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

const moduleRoot = "../../../.."

var buildFolder string

func TestMain(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "snakegame-current-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

// releasedBinary returns the path of the first release, and skips the benchmark if none is given.
func releasedBinary(b *testing.B) string {
	b.Helper()
	path := os.Getenv("SNAKEGAME_RELEASED")
	if path == "" {
		b.Skip(`SNAKEGAME_RELEASED does not name the released binary; "make bench-released" builds it`)
	}
	path, err := filepath.Abs(path)
	must(b, err)
	return path
}

// currentBinary returns the path of the game as it is now.
func currentBinary(b *testing.B) string {
	b.Helper()
	path, err := buildCurrent()
	must(b, err)
	return path
}

var buildCurrent = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildFolder, "SnakeGame")
	cmd := exec.Command("go", "build", "-o", path, "./cmd/SnakeGame")
	cmd.Dir = moduleRoot
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the game: %w\n%s", err, output)
	}
	return path, nil
})

// figures are the results of one measurement, by their units, such as "cpu-s".
type figures map[string]float64

// compare measures the two binaries in turn, so that a busy machine slows both alike.
// For each unit it reports both medians, and the current one divided by the released.
func compare(b *testing.B, measure func(binary string) figures) {
	b.Helper()
	releasedPath, currentPath := releasedBinary(b), currentBinary(b)
	var released, current []figures
	for b.Loop() {
		released = append(released, measure(releasedPath))
		current = append(current, measure(currentPath))
	}
	b.ReportMetric(0, "ns/op")
	for unit := range current[0] {
		before, now := median(released, unit), median(current, unit)
		b.ReportMetric(before, unit+"-released")
		b.ReportMetric(now, unit+"-now")
		b.ReportMetric(now/before, unit+"-ratio")
	}
}

func median(runs []figures, unit string) float64 {
	var values []float64
	for _, run := range runs {
		values = append(values, run[unit])
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
