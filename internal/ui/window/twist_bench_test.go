package window

import (
	"image"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// BenchmarkEverything draws a frame of a plain game in mode both, and one with every twist, nine pairs
// of foods, power-ups and a ghost. The caches start empty, so the slowest frames include drawing stamps.
func BenchmarkEverything(b *testing.B) {
	for _, size := range []image.Point{DefaultSize(false), {1920, 1080}, {3840, 2160}} {
		b.Run(size.String(), func(b *testing.B) {
			everything := inMode(game.Both)
			everything.Twists, everything.ExtraFoods, everything.PowerUps = allTwists, 8, true
			frames := [...]func() time.Duration{timedFrames(b, inMode(game.Both), size), timedFrames(b, everything, size)}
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
			b.ReportMetric(float64(total[1])/float64(total[0]), "everything/plain")
		})
	}
}

// timedFrames returns a function that plays a tick, and times its frame. A game with power-ups is given a ghost, and one every two seconds.
func timedFrames(b *testing.B, rules game.Rules, size image.Point) func() time.Duration {
	painter, surface, generation := New(fakeSprite), canvas.NewSurface(size), 0
	var r, ghost *rig
	return func() time.Duration {
		if r == nil || r.world.Over() || r.world.Tick > 30*game.TicksPerSecond {
			generation++
			r, ghost = newRig(b, rules, view.Preferences{}), newRig(b, rules, view.Preferences{})
			r.Painter, r.surface, r.shown.Generation = painter, surface, generation
		}
		if player, tick := r.world.Snakes[0], r.world.Tick; rules.PowerUps {
			ghost.tick()
			if r.shown.Ghost = &ghost.world.Scene; tick%(2*game.TicksPerSecond) == game.TicksPerSecond {
				r.offer(eachPower[tick/(2*game.TicksPerSecond)%len(eachPower)], r.world.Board.Shift(player.Head(), player.Aim.Offset()))
			}
		}
		r.tick()
		return timed(func() { r.paint() })
	}
}
