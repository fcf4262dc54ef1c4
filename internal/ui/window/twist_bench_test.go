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
			plain, costly := timedFrames(b, windowtest.InMode(game.Both), size), timedFrames(b, everything, size)
			var plainTotal, total, ahead time.Duration
			lacking := 0
			var each, composing []time.Duration
			for b.Loop() {
				plainTotal += plain().untilShown
				frame := costly()
				each, composing = append(each, frame.untilShown), append(composing, frame.composing)
				total, ahead = total+frame.untilShown, ahead+frame.ahead
				if frame.lacked {
					lacking++
				}
			}
			mean := func(sum time.Duration) float64 { return float64(sum.Microseconds()) / float64(b.N) }
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(mean(plainTotal), "plain-µs/frame")
			b.ReportMetric(mean(total), "everything-µs/frame")
			b.ReportMetric(mean(ahead), "ahead-µs/frame")
			b.ReportMetric(centile(each, 99)/mean(total), "p99/mean")
			b.ReportMetric(centile(composing, 99), "composing-p99-µs")
			b.ReportMetric(100*float64(lacking)/float64(b.N), "%frames-lacking-an-image")
			b.ReportMetric(float64(each[0].Microseconds()), "first-µs")
			b.ReportMetric(float64(slices.Max(each[min(1, b.N-1):]).Microseconds()), "slowest-later-µs")
			b.ReportMetric(float64(total)/float64(plainTotal), "everything/plain")
		})
	}
}

// frameTimes are those of one frame. Composing is a part of untilShown, and includes the drawing of any image that was missing.
type frameTimes struct {
	composing, untilShown, ahead time.Duration
	lacked                       bool
}

// timedFrames returns a function that plays a tick, and times its frame. A game with power-ups is given a ghost, and one every two seconds.
func timedFrames(b *testing.B, rules game.Rules, size image.Point) func() frameTimes {
	painter, surface, generation := window.New(windowtest.FakeSprite), canvas.NewSurface(size), 0
	var r, ghost *windowtest.Rig
	return func() frameTimes {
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
		misses := canvas.Misses.Load()
		composing := timed(func() { painter.Compose(size, &r.View) })
		lacked := canvas.Misses.Load() > misses
		painting := timed(func() { painter.Canvas.Paint(surface) })
		r.Shown.Events = nil
		return frameTimes{composing, composing + painting, timed(func() { painter.DrawAhead(windowtest.TickTime / 3) }), lacked}
	}
}
