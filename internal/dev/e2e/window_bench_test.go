//go:build linux

package e2e

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkWindow measures what the real game costs in mode both at the default
// size, with no GPU and a sound device that discards its samples. It plays for
// SNAKEGAME_ENDURE, 30s by default, and is idle for two thirds as long again.
func BenchmarkWindow(b *testing.B) {
	duration, err := time.ParseDuration(cmp.Or(os.Getenv("SNAKEGAME_ENDURE"), "30s"))
	mustWork(b, err)
	idle := min(duration/3, time.Minute)
	d := startDesktop(b)

	var starts []float64
	for range 7 {
		w, delay := d.timeFirstFrame()
		starts = append(starts, delay.Seconds()*1000)
		w.quit()
	}
	b.ReportMetric(middleValue(starts), "first-frame-ms")
	b.ReportMetric(slices.Max(starts), "slowest-first-frame-ms")

	w := d.open("--name Ann --speed normal --mode both --seed 1")
	b.ReportMetric(w.idleLoad(idle), "ready-%core")
	w.quit()

	w = d.open("--pilot astar --speed normal --mode both --seed 1")
	load, megabytes := w.playingLoad(duration)
	b.ReportMetric(load, "playing-%core")
	b.ReportMetric(middleValue(megabytes[:len(megabytes)/3+1]), "first-third-MB")
	b.ReportMetric(middleValue(megabytes[len(megabytes)*2/3:]), "last-third-MB")

	w.repeatUntil("the game is paused", func() { w.press("space") }, func() bool { return w.says("paused") })
	b.ReportMetric(w.idleLoad(idle), "paused-%core")
	b.ReportMetric(w.megabytes("VmHWM"), "peak-MB")
	b.ReportMetric(0, "ns/op")
	w.quit()
}

// timeFirstFrame returns the time from the menu's last answer to pixels on the screen.
func (d *desktop) timeFirstFrame() (*windowed, time.Duration) {
	middle := desktopSize.Div(2)
	waitUntil(d.t, "the screen is bare", func() bool { return !d.painted(middle) })
	w := d.launch("--seed 1")
	w.answer("Ann\nnormal\n")
	w.until("the menu asks for the mode", func() bool { return strings.Contains(w.read(w.out), "basic") })
	answered := time.Now()
	w.answer("both\n")
	for !d.painted(middle) && w.running() {
		time.Sleep(time.Millisecond)
	}
	delay := time.Since(answered)
	w.awaitWindow()
	return w, delay
}

// idleLoad returns the percentage of a core used once animations have settled.
func (w *windowed) idleLoad(duration time.Duration) float64 {
	time.Sleep(time.Second)
	began, before := time.Now(), w.cpuTime()
	time.Sleep(duration)
	return 100 * (w.cpuTime() - before).Seconds() / time.Since(began).Seconds()
}

// playingLoad returns the percentage of a core used while the snake lives, and
// samples of the resident memory. After a death it plays again.
func (w *windowed) playingLoad(duration time.Duration) (load float64, megabytes []float64) {
	var played, used time.Duration
	for played < duration {
		w.repeatUntil("a round is under way", func() { w.press("r") }, func() bool { return !w.says("game over") })
		began, before := time.Now(), w.cpuTime()
		time.Sleep(time.Second)
		if !w.says("game over") {
			played, used = played+time.Since(began), used+w.cpuTime()-before
		}
		megabytes = append(megabytes, w.megabytes("VmRSS"))
	}
	return 100 * used.Seconds() / played.Seconds(), megabytes
}

// cpuTime returns the user and system time of all the game's threads.
func (w *windowed) cpuTime() time.Duration {
	const userField, systemField, clockTick = 13, 14, 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", w.process.Process.Pid))
	mustWork(w.t, err)
	var total time.Duration
	for _, field := range strings.Fields(string(stat))[userField : systemField+1] {
		ticks, err := strconv.Atoi(field)
		mustWork(w.t, err)
		total += time.Duration(ticks) * clockTick
	}
	return total
}

// megabytes returns a figure of the game's memory, or 0 if it has ended.
func (w *windowed) megabytes(figure string) float64 {
	_, after, _ := strings.Cut(w.read(fmt.Sprintf("/proc/%d/status", w.process.Process.Pid)), figure+":")
	var kibibytes float64
	_, _ = fmt.Sscan(after, &kibibytes)
	return kibibytes * 1024 / 1e6
}

func middleValue(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
