package window_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

// BenchmarkEverything draws a frame of a plain game in mode both, and one with every twist, nine pairs
// of foods, power-ups and a ghost. The caches start empty, so the slowest frames include drawing images.
// Run it with -benchtime 1800x, which is one round: in a short run the 99th centile is the first frame, which paints the whole window.
func BenchmarkEverything(b *testing.B) {
	for _, size := range []image.Point{window.DefaultSize(false), {1920, 1080}, {3840, 2160}} {
		b.Run(size.String(), func(b *testing.B) {
			everything := windowtest.InMode(game.Both)
			everything.Twists, everything.ExtraFoods, everything.PowerUps = windowtest.AllTwists, 8, true
			frames := [...]func() time.Duration{timedFrames(b, windowtest.InMode(game.Both), size), timedFrames(b, everything, size)}
			var total [2]time.Duration
			var each []time.Duration
			for b.Loop() {
				total[0] += frames[0]()
				each = append(each, frames[1]())
				total[1] += each[len(each)-1]
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(total[0].Microseconds())/float64(b.N), "plain-µs/frame")
			b.ReportMetric(float64(total[1].Microseconds())/float64(b.N), "everything-µs/frame")
			b.ReportMetric(centile(each, 99), "everything-p99-µs")
			b.ReportMetric(centile(each, 99)*float64(b.N)/float64(total[1].Microseconds()), "p99/mean")
			b.ReportMetric(float64(each[0].Microseconds()), "first-µs")
			b.ReportMetric(float64(slices.Max(each[min(1, b.N-1):]).Microseconds()), "slowest-later-µs")
			b.ReportMetric(float64(total[1])/float64(total[0]), "everything/plain")
		})
	}
}

// timedFrames returns a function that plays a tick, and times its frame. A game with power-ups is given a ghost, and one every two seconds.
func timedFrames(b *testing.B, rules game.Rules, size image.Point) func() time.Duration {
	painter, surface, generation := window.New(windowtest.FakeSprite), canvas.NewSurface(size), 0
	var r, ghost *windowtest.Rig
	return func() time.Duration {
		if r == nil || r.World.Over() || r.World.Tick > 30*game.TicksPerSecond {
			generation++
			r, ghost = windowtest.New(b, rules, view.Preferences{}), windowtest.New(b, rules, view.Preferences{})
			r.Painter, r.Surface, r.Shown.Generation = painter, surface, generation
		}
		if player, tick := r.World.Snakes[0], r.World.Tick; rules.PowerUps {
			ghost.Tick()
			if r.Shown.Ghost = &ghost.World.Scene; tick%(2*game.TicksPerSecond) == game.TicksPerSecond {
				r.Offer(windowtest.EachPower[tick/(2*game.TicksPerSecond)%len(windowtest.EachPower)], r.World.Board.Shift(player.Head(), player.Aim.Offset()))
			}
		}
		r.Tick()
		return timed(func() { r.Paint() })
	}
}
