//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
	"snakegame/internal/view"
)

// The files stop just short of the limits, so that one more game fits.
const fullLines, fullBytes = 2_000_000 - 10, scores.MaxBytes - 4096

// A scoreFile is one kind of file. Its line makes the ith, in the table that is played where it can.
type scoreFile struct {
	name   string
	lines  int
	line   func(i int, table string) string
	copied bool // the current folder has one too
}

func namedRow(i int, table string) string {
	return fmt.Sprintf("%d\tP%07d\tbasic\tfast\t%s\t9\t", fullLines-i, i, table)
}

var scoreFiles = []scoreFile{
	{name: "baseline", lines: 200, line: namedRow},
	{name: "short-rows", lines: fullLines, line: func(_ int, table string) string { return "1\tA\tbasic\tx\t" + table + "\t0\t" }},
	{name: "names", lines: fullLines, line: namedRow},
	{name: "tables", lines: fullLines, line: func(i int, _ string) string { return namedRow(i, fmt.Sprintf("a table with the number %09d", i)) }},
	{name: "unreadable", lines: fullLines, line: func(i int, table string) string { return "x" + namedRow(i, table) }},
	{name: "shuffled", lines: fullLines, line: func(i int, table string) string { return namedRow(i*7919%fullLines, table) }},
	{name: "one-line", lines: 1, line: func(int, string) string { return strings.Repeat("x\t", fullBytes/2-1) }},
	{name: "two-files", lines: fullLines, line: namedRow, copied: true},
}

func (f scoreFile) write(b *testing.B, path, table string) {
	devtest.Must(b, os.MkdirAll(filepath.Dir(path), 0o700))
	file, err := os.Create(path)
	devtest.Must(b, err)
	defer file.Close()
	out := bufio.NewWriter(file)
	out.WriteString("# SnakeGame scores, format 1\nscore\tname\tmode\tspeed\trules\tlength\tdate\n")
	for i, size := 0, 0; i < f.lines; i++ {
		line := f.line(i, table)
		if size += len(line) + 1; size > fullBytes {
			break
		}
		fmt.Fprintln(out, line)
	}
	devtest.Must(b, out.Flush())
}

// BenchmarkFullScoresMemory has the real window start, finish a game, show the Scores screen and end.
func BenchmarkFullScoresMemory(b *testing.B) {
	const table = "space by key + no bonus + grace 0"
	for _, file := range scoreFiles {
		b.Run(file.name, func(b *testing.B) {
			d := startDesktop(b)
			if file.write(b, d.home.data("scores.txt"), table); file.copied {
				file.write(b, filepath.Join(d.home.dir, "scores.txt"), table)
			}
			w := d.launch(asAnn + keyByKey)
			w.awaitReading()
			w.awaitWindow()
			w.eat(arrowKeys, 3)
			w.biteSelf()
			for w.running() && w.read(w.home.state("finished.txt")) == "" { // which a busy machine may take minutes to write
				time.Sleep(100 * time.Millisecond)
			}
			w.pressUntil("Escape", "Home")
			w.press(append(homeToScores, "Return")...)
			w.awaitReading()
			w.awaitTitle("Scores")
			peak := 0.0
			w.repeatUntil("Ctrl-C ends the game", func() { w.press("ctrl+" + placeOfC) }, func() bool {
				peak = max(peak, w.megabytes("VmHWM"))
				return !w.running()
			})
			mustMention(b, w.read(w.out), "Ann: rank ")
			b.ReportMetric(peak, "peak-MB")
			b.ReportMetric((w.process.ProcessState.UserTime() + w.process.ProcessState.SystemTime()).Seconds(), "cpu-s")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// awaitReading waits while the game reads its files, which on a busy machine can outlast a test's patience.
func (w *windowed) awaitReading() {
	for before, read := -1<<20, 0; read-before >= 1<<20; {
		time.Sleep(2 * time.Second)
		before, read = read, numberAfter("rchar:", w.read(fmt.Sprintf("/proc/%d/io", w.process.Process.Pid)))
	}
}

// BenchmarkFullScoresFrames takes the screens the same way, and on to All tables, at 60 frames a second.
// A frame's time on the processor includes its help to the collector, but not what other programs take.
func BenchmarkFullScoresFrames(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(20)) // as the window has it
	for _, file := range scoreFiles {
		b.Run(file.name, func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			setup, files := match.NewSetup(), store.Store{Storage: storage.Disk, Places: folders.AllIn(b.TempDir())}
			setup.Rules.Mode, setup.Rules.Wrap, setup.Seed = game.Basic, false, 1
			path, _ := files.Places.Scores.Path()
			if file.write(b, path, setup.Spec().Table()); file.copied {
				files.LocalScores = path + ".local"
				file.write(b, files.LocalScores, setup.Spec().Table())
			}
			runtime.GC()
			table, err := files.Scores()
			devtest.Must(b, err)
			f := &timedFrames{b: b, App: app.New(app.Options{Store: files, Scores: table, Setup: setup, Preferences: view.DefaultPreferences(), Windowed: true})}
			devtest.Must(b, f.Play(setup.Spec()))
			f.settle()
			f.frame(input.Steering(0, entities.Up))
			for f.shown.Board.Phase != view.Over {
				f.frame()
			}
			stored := f.settle()
			f.Home()
			f.settle()
			f.click("Scores")
			f.click("All tables")
			f.Close()
			b.ReportMetric(f.longest.Seconds()*1000, "longest-ms")
			b.ReportMetric(f.costliest.Seconds()*1000, "longest-cpu-ms")
			b.ReportMetric(stored.Seconds(), "storing-s")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// timedFrames times Update and View.
type timedFrames struct {
	*app.App
	b                  *testing.B
	shown              *view.View
	longest, costliest time.Duration
}

func (f *timedFrames) frame(inputs ...input.Input) {
	time.Sleep(time.Second / 60)
	began, used := time.Now(), f.threadTime()
	f.Update(began, inputs...)
	f.shown = f.View()
	f.longest, f.costliest = max(f.longest, time.Since(began)), max(f.costliest, f.threadTime()-used)
}

func (f *timedFrames) threadTime() time.Duration {
	var used unix.Timespec
	devtest.Must(f.b, unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used))
	return time.Duration(used.Nano())
}

// settle draws frames until the storage is done, and returns how long that took.
func (f *timedFrames) settle(inputs ...input.Input) time.Duration {
	began := time.Now()
	for f.frame(inputs...); f.Working(); {
		f.frame()
	}
	return time.Since(began)
}

// click does nothing if the page has no such item, as with a single table.
func (f *timedFrames) click(label string) {
	for range 30 {
		f.frame()
	}
	if item := slices.IndexFunc(slices.Concat(f.shown.Page.Rows...), func(item view.Item) bool { return item.Label == label }); item >= 0 {
		f.settle(input.Input{Action: input.Click, Item: item})
	}
}
