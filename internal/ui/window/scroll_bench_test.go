package window_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// roamer goes straight on until a wall or a snake is in its way.
type roamer struct{}

func (roamer) Steer(scene *game.Scene, self int) entities.Direction {
	snake := scene.Snakes[self]
	for _, way := range [...]entities.Direction{snake.Heading(), entities.Right, entities.Down, entities.Left, entities.Up} {
		if next, floor := scene.Board.Step(snake.Head(), way); floor && !snake.Covers(next) {
			return way
		}
	}
	return entities.None
}

// BenchmarkScrolling paints the largest board at 4K. The baseline is a plain copy of as many pixels.
func BenchmarkScrolling(b *testing.B) {
	b.Run("open", func(b *testing.B) { benchmarkScrolling(b, windowtest.LargestBoard(nil)) })
	b.Run("dark maze", func(b *testing.B) {
		rules := windowtest.LargestBoard(windowtest.NarrowMaze(level.Sceneries()[0]))
		rules.Twists = game.Dark
		benchmarkScrolling(b, rules)
	})
	for _, scenery := range level.Sceneries() {
		b.Run("maze/"+string(scenery), func(b *testing.B) { benchmarkScrolling(b, windowtest.LargestBoard(windowtest.NarrowMaze(scenery))) })
	}
}

func benchmarkScrolling(b *testing.B, rules game.Rules) {
	r, size := windowtest.New(b, rules, view.Preferences{}), image.Pt(3840, 2160)
	r.Pilots[0], r.Surface = roamer{}, canvas.NewSurface(size)
	spare := canvas.NewSurface(size)
	r.Paint()
	var frames, copies []time.Duration
	for b.Loop() {
		if r.Tick(); r.World.Over() {
			b.Fatal("the snake died, so the board stands still")
		}
		frames = append(frames, timed(func() { r.Paint() }))
		copies = append(copies, timed(func() { copy(spare.Pixels, r.Surface.Pixels) }))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(centile(frames, 50), "median-µs")
	b.ReportMetric(centile(frames, 99), "p99-µs")
	b.ReportMetric(centile(frames, 50)/centile(copies, 50), "frame/copy")
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

// centile returns the microseconds that so many in a hundred do not exceed.
func centile(times []time.Duration, n int) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)*n/100].Microseconds())
}
