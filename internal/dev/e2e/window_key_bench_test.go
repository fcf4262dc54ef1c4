//go:build linux

package e2e

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/dev/devtest"
)

// BenchmarkKey times a real key, from its hand-over to xdotool to the X server's pixels. A snake that runs along a row
// keeps its pupils in the same rows of pixels, so the answer is a pupil in any other. The bare loop's is a blue square.
func BenchmarkKey(b *testing.B) {
	const pupil, blue = 0x16203f, 0x0000ff
	b.Run("bare", func(b *testing.B) {
		w := startBareDesktop(b).launch("")
		w.until("the window opens", func() bool { return w.painted(image.Point{}) })
		w.do("search --name Bare windowfocus --sync")
		reportAnswers(b, w, blue)
	})
	for _, speed := range game.Speeds() {
		b.Run(string(speed), func(b *testing.B) {
			w := startDesktop(b).open(fmt.Sprintf("--name Ann --mode basic --speed %s --walls wrap --bonus=false --seed 1", speed))
			w.press("Right")
			reportAnswers(b, w, pupil)
			if w.says("game over") {
				b.Fatal("the snake died")
			}
		})
	}
}

// reportAnswers climbs a staircase, and times each step up.
func reportAnswers(b *testing.B, w *windowed, color uint32) {
	const keys, settling = 20, 600 * time.Millisecond
	keyboard := w.home.command("xdotool", "-") // started once, since that takes longer than a frame
	script, err := keyboard.StdinPipe()
	devtest.Must(b, err)
	devtest.Must(b, keyboard.Start())
	defer keyboard.Wait()
	defer script.Close()
	press := func(key string) {
		_, err := io.WriteString(script, "key --delay 0 "+key+"\n")
		devtest.Must(b, err)
	}
	var delays []float64
	for range keys {
		time.Sleep(settling)
		// It looks twice, as the head may be out of sight between two edges.
		had := w.rowsWith(color)
		time.Sleep(100*time.Millisecond + rand.N(100*time.Millisecond))
		had = append(had, w.rowsWith(color)...)
		watched := rowsBeside(had)
		pressed := time.Now()
		for press("Up"); !slices.ContainsFunc(watched, func(y int) bool { return w.rowHas(y, color) }); time.Sleep(200 * time.Microsecond) {
			if time.Since(pressed) > patience {
				b.Fatal("the key was never answered")
			}
		}
		delays = append(delays, time.Since(pressed).Seconds()*1000)
		press("Right")
	}
	b.ReportMetric(devtest.Median(delays), "median-ms")
	b.ReportMetric(slices.Max(delays), "slowest-ms")
	b.ReportMetric(slices.Max(delays)*60/1000, "slowest-frames")
	b.ReportMetric(0, "ns/op")
}

// rowsBeside returns the rows in which to look for a pupil that has left some others.
func rowsBeside(rows []int) (beside []int) {
	for _, y := range rows {
		beside = append(beside, max(y-1, 0), y+1)
	}
	// A busy machine may not look until the head has moved on up, or round to the bottom.
	const lessThanAPupil = 5
	for y := 0; y < desktopSize.Y; y += lessThanAPupil {
		beside = append(beside, y)
	}
	return slices.DeleteFunc(beside, func(y int) bool { return slices.Contains(rows, y) })
}

func (d *desktop) rowsWith(color uint32) (rows []int) {
	for y := range desktopSize.Y - 1 {
		if d.rowHas(y, color) {
			rows = append(rows, y)
		}
	}
	return rows
}

func (d *desktop) rowHas(y int, color uint32) bool {
	row := d.dump[d.offset(image.Pt(0, y)):][:4*desktopSize.X]
	for x := 0; x < len(row); x += 4 {
		if 0xffffff&binary.NativeEndian.Uint32(row[x:]) == color {
			return true
		}
	}
	return false
}
