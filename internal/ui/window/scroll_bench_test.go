package window

import (
	"image"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/maze"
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

// largestBoard returns rules for a board that scrolls in any window.
func largestBoard(l *game.Level) game.Rules {
	rules := inMode(game.Basic)
	rules.Width, rules.Height, rules.Wrap, rules.Level = game.MaxSide, game.MaxSide, l == nil, l
	return rules
}

func narrowMaze(scenery level.Scenery) *game.Level {
	l := maze.Kinds()[0].Level(game.MaxSide, 1)
	l.Scenery = string(scenery)
	return l
}

// BenchmarkScrolling paints the largest board at 4K. The baseline is a plain copy of as many pixels.
func BenchmarkScrolling(b *testing.B) {
	b.Run("open", func(b *testing.B) { benchmarkScrolling(b, largestBoard(nil)) })
	b.Run("dark maze", func(b *testing.B) {
		rules := largestBoard(narrowMaze(level.Sceneries()[0]))
		rules.Twists = game.Dark
		benchmarkScrolling(b, rules)
	})
	for _, scenery := range level.Sceneries() {
		b.Run("maze/"+string(scenery), func(b *testing.B) { benchmarkScrolling(b, largestBoard(narrowMaze(scenery))) })
	}
}

func benchmarkScrolling(b *testing.B, rules game.Rules) {
	r, size := newRig(b, rules, view.Preferences{}), image.Pt(3840, 2160)
	r.pilots[0], r.surface = roamer{}, canvas.NewSurface(size)
	spare := canvas.NewSurface(size)
	r.paint()
	var frames, copies []time.Duration
	for b.Loop() {
		if r.tick(); r.world.Over() {
			b.Fatal("the snake died, so the board stands still")
		}
		frames = append(frames, timed(func() { r.paint() }))
		copies = append(copies, timed(func() { copy(spare.Pixels, r.surface.Pixels) }))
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
