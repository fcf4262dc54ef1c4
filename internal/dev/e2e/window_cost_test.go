//go:build linux

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"snakegame/internal/dev/devtest"
)

// cost is what all of a program's threads have used over some time.
type cost struct {
	elapsed, cpu time.Duration
	wakeUps      int
}

func (c cost) plus(d cost) cost {
	return cost{c.elapsed + d.elapsed, c.cpu + d.cpu, c.wakeUps + d.wakeUps}
}

func (c cost) minus(d cost) cost {
	return cost{c.elapsed - d.elapsed, c.cpu - d.cpu, c.wakeUps - d.wakeUps}
}

func (c cost) percentOfCore() float64    { return 100 * c.cpu.Seconds() / c.elapsed.Seconds() }
func (c cost) wakeUpsPerSecond() float64 { return float64(c.wakeUps) / c.elapsed.Seconds() }

// costOver waits, and returns what the program used meanwhile.
func (w *windowed) costOver(duration time.Duration) cost {
	before := w.costSoFar()
	time.Sleep(duration)
	return w.costSoFar().minus(before)
}

// costSoFar counts from the launch.
func (w *windowed) costSoFar() cost {
	total := cost{elapsed: time.Since(w.launched)}
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", w.process.Process.Pid))
	devtest.Must(w.t, err)
	for _, thread := range threads {
		total.cpu += time.Duration(numberAfter("", w.read(thread+"/schedstat")))
		total.wakeUps += numberAfter("\nvoluntary_ctxt_switches:", w.read(thread+"/status"))
	}
	return total
}

// megabytes returns a figure of the game's memory, or 0 if it has ended.
func (w *windowed) megabytes(figure string) float64 {
	kibibytes := numberAfter(figure+":", w.read(fmt.Sprintf("/proc/%d/status", w.process.Process.Pid)))
	return float64(kibibytes) * 1024 / 1e6
}

// numberAfter returns 0 if there is none, as when a thread has just ended.
func numberAfter(label, text string) (number int) {
	_, after, _ := strings.Cut(text, label)
	_, _ = fmt.Sscan(after, &number)
	return number
}
