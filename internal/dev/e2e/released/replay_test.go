//go:build linux

package released

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/game"
)

const ticksPerHour = 60 * 60 * game.TicksPerSecond

// record has the release play for some hours, in mode both at the highest speed, and returns the replay's path.
// The snake does not grow, or it would not last.
func record(b *testing.B, hours int) string {
	path := filepath.Join(b.TempDir(), "long.replay")
	options := fmt.Sprintf("sim --seed 1 --mode both --speed fast --pilot astar --size 1 --grow 0 --json --max-ticks %d --record", hours*ticksPerHour)
	result, _ := run(b, command(b, releasedBinary(b), append(strings.Fields(options), path)...))
	if !strings.Contains(result, `"result":"stopped"`) {
		b.Fatalf("the game ended early: %s", result)
	}
	return path
}

func BenchmarkVerifyTenHours(b *testing.B) {
	compareCommand(b, "replay", "--verify", record(b, 10))
}

// BenchmarkResumeTenHours measures a terminal game from its start until the saved game is shown, paused.
func BenchmarkResumeTenHours(b *testing.B) {
	saves := os.DirFS(filepath.Dir(record(b, 10)))
	compare(b, func(binary string) figures {
		cmd := command(b, binary, "resume", "--ui", "terminal", "--mute")
		must(b, os.CopyFS(filepath.Join(cmd.Dir, ".local/state/snakegame/saved"), saves))
		began := time.Now()
		t := openTerminal(b, cmd, "Paused")
		took := time.Since(began)
		t.close()
		return cost(cmd.ProcessState, took)
	})
}

// BenchmarkSeekInOneHour pauses a replay in a terminal near its end, and times each rewind from the key to the picture.
func BenchmarkSeekInOneHour(b *testing.B) {
	const right, left, rewinds = "\x1b[C", "\x1b[D", 9
	path := record(b, 1)
	compare(b, func(binary string) figures {
		t := openTerminal(b, command(b, binary, "replay", path, "--ui", "terminal", "--mute"), " 0:0")
		defer t.close()
		t.press("p" + left)
		for range 59 {
			t.press(strings.Repeat(right, 12)) // a minute
		}
		t.expect("59:00")
		var waits []float64
		for range rewinds {
			waits = append(waits, t.press(left).Seconds()*1000)
		}
		t.expect("58:15")
		slices.Sort(waits)
		return figures{"median-ms": waits[rewinds/2], "slowest-ms": waits[rewinds-1]}
	})
}
