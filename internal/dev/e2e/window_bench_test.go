//go:build linux

package e2e

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"snakegame/internal/dev/devtest"
)

// These measure the real game at its default size, with no GPU and a sound device that discards its samples.

const pilotedRound = "--pilot astar --speed normal --mode both --seed 1"

// BenchmarkPlaying has a pilot play for SNAKEGAME_ENDURE, a minute by default, beside the bare loop. Both are counted from
// their launch. The seconds in which the snake is dead are left out, since they are cheap, and it then plays again.
func BenchmarkPlaying(b *testing.B) {
	duration, err := time.ParseDuration(cmp.Or(os.Getenv("SNAKEGAME_ENDURE"), "1m"))
	devtest.Must(b, err)
	forGame, forBare := startDesktop(b), startBareDesktop(b)
	forGame.forgetProgram()
	forBare.forgetProgram()
	bare, w := forBare.launch(""), forGame.open(pilotedRound)
	var game, baseline, gameBefore, bareBefore cost
	var megabytes []float64
	for game.elapsed < duration {
		time.Sleep(time.Second)
		gameNow, bareNow := w.costSoFar(), bare.costSoFar()
		if w.says("game over") {
			w.repeatUntil("a round is under way", func() { w.press("r") }, func() bool { return !w.says("game over") })
			gameNow, bareNow = w.costSoFar(), bare.costSoFar()
		} else {
			game, baseline = game.plus(gameNow.minus(gameBefore)), baseline.plus(bareNow.minus(bareBefore))
		}
		gameBefore, bareBefore = gameNow, bareNow
		megabytes = append(megabytes, w.megabytes("VmRSS"))
	}
	b.ReportMetric(game.percentOfCore()/baseline.percentOfCore(), "times-bare")
	b.ReportMetric(game.percentOfCore(), "%core")
	b.ReportMetric(baseline.percentOfCore(), "bare-%core")
	b.ReportMetric(game.wakeUpsPerSecond(), "wake-ups/s")
	b.ReportMetric(baseline.wakeUpsPerSecond(), "bare-wake-ups/s")
	b.ReportMetric(devtest.Median(megabytes[:len(megabytes)/3+1]), "first-third-MB")
	b.ReportMetric(devtest.Median(megabytes[len(megabytes)*2/3:]), "last-third-MB")
	b.ReportMetric(w.megabytes("RssFile"), "of-which-code-MB")
	b.ReportMetric(w.megabytes("VmHWM"), "peak-MB")
	b.ReportMetric(0, "ns/op")
	w.quit()
}

// forgetProgram has the program read from the disk, as at a first start. Fresh from the linker it lies
// in the system's cache in pieces of up to 2 MB, and each counts as resident once a byte of it is used.
func (d *desktop) forgetProgram() {
	file, err := os.Open(d.binary)
	devtest.Must(d.t, err)
	defer file.Close()
	devtest.Must(d.t, file.Sync())
	devtest.Must(d.t, unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED))
}

// startBareDesktop returns one whose program is the bare loop, in C.
func startBareDesktop(b *testing.B) *desktop {
	d := startDesktop(b)
	d.binary = filepath.Join(b.TempDir(), "bare")
	if output, err := exec.Command("sh", "-c", `${CC:-cc} -O2 -o "$0" testdata/bare.c $(pkg-config --cflags --libs sdl2)`, d.binary).CombinedOutput(); err != nil {
		b.Fatalf("compiling the bare loop: %v\n%s", err, output)
	}
	return d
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
