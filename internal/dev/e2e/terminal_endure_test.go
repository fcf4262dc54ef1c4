//go:build unix

package e2e

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestTerminalEnduresAMonkey(t *testing.T) {
	duration, err := time.ParseDuration(os.Getenv("SNAKEGAME_ENDURE"))
	if err != nil {
		t.Skip("set SNAKEGAME_ENDURE to a duration, such as 10m")
	}
	// Every kind of key but those that quit or save.
	keys := strings.Fields(strings.Repeat("Up Down Left Right w a s d ", 4) + "Space p r 1 2 n t m o + - x é 小 Tab F5 PageUp BSpace C-l")
	chance := rand.New(rand.NewPCG(1, 1))
	p := newPane(t, 80, 24)

	var kilobytes []int
	starts, presses, resizes := 0, 0, 0
	for began := time.Now(); time.Since(began) < duration; {
		if !p.playing() {
			p.resize(80, 24)
			if starts++; starts > 1 {
				p.await("status 0") // a Space can press the Quit button
			}
			p.start("LANG=C.UTF-8", "--name 小明 --speed fast --mode both --seed 1 --size 8 --grow 4")
			p.await("Press a direction")
		}
		for range 1 + chance.IntN(4) {
			key := keys[chance.IntN(len(keys))]
			if (key == "Space" || key == "p") && strings.Contains(p.title(), "game over") {
				key = "r"
			}
			p.press(key)
			presses++
		}
		if chance.IntN(20) == 0 {
			p.resize(140-chance.IntN(1+chance.IntN(139)), 45-chance.IntN(1+chance.IntN(44)))
			resizes++
		}
		if resident, err := strconv.Atoi(p.process("rss")); err == nil && resident > 0 {
			kilobytes = append(kilobytes, resident)
		}
		// The longer pauses let a result take keys again.
		time.Sleep([]time.Duration{10, 20, 50, 100, 400}[chance.IntN(5)] * time.Millisecond)
	}

	if len(kilobytes) < 4 {
		t.Fatalf("%v is too short to tell whether memory is flat", duration)
	}
	quarter := func(n int) int {
		samples := slices.Sorted(slices.Values(kilobytes[len(kilobytes)*n/4 : len(kilobytes)*(n+1)/4]))
		return samples[len(samples)/2]
	}
	t.Logf("%d keys, %d resizes, %d starts; median resident kB by quarter: %d, %d, %d, %d; peak %d",
		presses, resizes, starts, quarter(0), quarter(1), quarter(2), quarter(3), slices.Max(kilobytes))
	if quarter(3) > quarter(1)*5/4 {
		t.Error("memory grew by more than a quarter after warming up")
	}
}
