//go:build linux

package released

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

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
