package replay

import (
	"runtime"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

// BenchmarkSlowestSeek times a seek to the tick just before a keyframe, in an hour's
// game or else the longest that can be recorded. It reports what the keyframes hold too.
func BenchmarkSlowestSeek(b *testing.B) {
	for _, c := range []struct {
		name                   string
		width, height, players int
		flatOut                bool
	}{
		{"30x20", 30, 20, 1, false},
		{"30x20-flat-out", 30, 20, 1, true},
		{"60x40-eight-players", 60, 40, 8, false},
		{"128x128-eight-players", 128, 128, 8, false},
		{"256x256-eight-players", 256, 256, 8, false},
		{"512x512", 512, 512, 1, false},
		{"512x512-eight-players", 512, 512, 8, false},
	} {
		b.Run(c.name, func(b *testing.B) {
			rules := game.Standard()
			rules.Mode, rules.Speed, rules.Size, rules.Grow = game.Computer, game.Fast, 1, 0
			rules.Width, rules.Height, rules.Players = c.width, c.height, c.players
			if c.flatOut {
				rules.SetWait(0)
			}
			playback := playHour(b, rules)
			runtime.GC()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			sought := (len(playback.keyframes)-1)*playback.spacing - 1
			for b.Loop() {
				playback.At(sought)
			}
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "held-MB")
		})
	}
}

func playHour(b *testing.B, rules game.Rules) *Playback {
	r := New(specOf(rules, 1))
	world, ticks := r.firstKeyframe().world, min(60*60*rules.TickRate(), maxTicks)
	playUntil(ticks, r, world, slices.Repeat([]game.Pilot{circler{}}, len(world.Snakes)))
	if err := r.End(world); err != nil || r.Ticks < ticks {
		b.Fatalf("recorded %d ticks of %d: %v", r.Ticks, ticks, err)
	}
	playback, err := r.Play()
	if err != nil {
		b.Fatal(err)
	}
	return playback
}

// circler turns right after every twenty moves.
type circler struct{}

func (circler) Steer(scene *game.Scene, self int) entities.Direction {
	return entities.Directions()[scene.Snakes[self].Moves/20%4]
}

func (circler) Recorded() {}
