//go:build linux

package e2e

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
)

// These measure the real game at its default size, with no GPU and a sound device that discards its samples.

const pilotedRound = "--pilot astar --speed normal --mode both --seed 1"

// BenchmarkPlaying has a pilot play for SNAKEGAME_ENDURE, a minute by default. A bare loop runs beside it, as its baseline.
// Only the seconds in which the snake lives are counted. After a death it plays again.
func BenchmarkPlaying(b *testing.B) {
	duration, err := time.ParseDuration(cmp.Or(os.Getenv("SNAKEGAME_ENDURE"), "1m"))
	devtest.Must(b, err)
	bare := startBareLoop(b)
	w := startDesktop(b).open(pilotedRound)
	var game, baseline cost
	var megabytes []float64
	for game.elapsed < duration {
		w.repeatUntil("a round is under way", func() { w.press("r") }, func() bool { return !w.says("game over") })
		beside := make(chan cost)
		go func() { beside <- bare.costOver(time.Second) }()
		if second, bareSecond := w.costOver(time.Second), <-beside; !w.says("game over") {
			game, baseline = game.plus(second), baseline.plus(bareSecond)
		}
		megabytes = append(megabytes, w.megabytes("VmRSS"))
	}
	b.ReportMetric(game.percentOfCore()/baseline.percentOfCore(), "times-bare")
	b.ReportMetric(game.percentOfCore(), "%core")
	b.ReportMetric(baseline.percentOfCore(), "bare-%core")
	b.ReportMetric(game.wakeUpsPerSecond(), "wake-ups/s")
	b.ReportMetric(baseline.wakeUpsPerSecond(), "bare-wake-ups/s")
	b.ReportMetric(devtest.Median(megabytes[:len(megabytes)/3+1]), "first-third-MB")
	b.ReportMetric(devtest.Median(megabytes[len(megabytes)*2/3:]), "last-third-MB")
	b.ReportMetric(w.megabytes("VmHWM"), "peak-MB")
	b.ReportMetric(0, "ns/op")
	w.quit()
}

func startBareLoop(b *testing.B) *windowed {
	d := startDesktop(b)
	d.binary = filepath.Join(b.TempDir(), "bareloop")
	devtest.Must(b, devtest.Go(nil, "build", "-o", d.binary, "./internal/dev/bareloop"))
	return d.launch("")
}

// BenchmarkLeftAlone measures three screens once their motion and music have had time to stop.
func BenchmarkLeftAlone(b *testing.B) {
	const settling, measuring = 70 * time.Second, 10 * time.Second
	paused := startDesktop(b).open(pilotedRound)
	paused.repeatUntil("the game is paused", func() { paused.press("space") }, func() bool { return paused.says("paused") })
	screens := map[string]*windowed{
		"paused": paused,
		"home":   startDesktop(b).open("home"),
		"ready":  startDesktop(b).open("--name Ann --speed normal --mode both --seed 1"),
	}
	time.Sleep(settling)
	for name, w := range screens {
		b.ReportMetric(w.costOver(measuring).percentOfCore(), name+"-%core")
	}
	b.ReportMetric(0, "ns/op")
}

func BenchmarkFirstFrame(b *testing.B) {
	d := startDesktop(b)
	var delays []float64
	for range 7 {
		w, delay := d.timeFirstFrame()
		delays = append(delays, delay.Seconds()*1000)
		w.quit()
	}
	b.ReportMetric(devtest.Median(delays), "median-ms")
	b.ReportMetric(slices.Max(delays), "slowest-ms")
	b.ReportMetric(0, "ns/op")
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
