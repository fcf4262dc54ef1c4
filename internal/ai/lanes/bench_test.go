package lanes

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

// fixedCycle is the baseline: it snakes down the rows and returns up column 0.
func fixedCycle(scene *game.Scene, self int) entities.Direction {
	head, width, height := scene.Snakes[self].Head(), scene.Board.Width, scene.Board.Height
	switch {
	case head.X == 0 && head.Y > 0:
		return entities.Up
	case head.Y%2 == 0 && head.X < width-1:
		return entities.Right
	case head.Y%2 == 1 && (head.X > 1 || head.Y == height-1):
		return entities.Left
	}
	return entities.Down
}

// BenchmarkGame compares a 30x30 game with the same game on a fixed cycle.
func BenchmarkGame(b *testing.B) {
	var spent, baseline time.Duration
	var seed uint64
	var moves, baselineMoves int
	for b.Loop() {
		seed++
		start := time.Now()
		moves += play(b, fill(30, 30), seed, New()).Moves
		middle := time.Now()
		baselineMoves += play(b, fill(30, 30), seed, pilotFunc(fixedCycle)).Moves
		spent, baseline = spent+middle.Sub(start), baseline+time.Since(middle)
	}
	b.ReportMetric(float64(spent)/float64(seed), "ns/op")
	b.ReportMetric(float64(spent)/float64(baseline), "time/fixed-cycle")
	b.ReportMetric(float64(moves)/float64(baselineMoves), "moves/fixed-cycle")
}

// BenchmarkSlowestPlan finds the longest that one move takes in a whole game.
// The large boards grow fast, so that the game still passes through every stage.
func BenchmarkSlowestPlan(b *testing.B) {
	const frame = time.Second / game.TicksPerSecond
	for _, c := range []struct{ side, grow int }{{30, 1}, {64, 20}, {128, 160}, {158, 250}, {512, 5000}} {
		b.Run(fmt.Sprintf("%[1]dx%[1]d", c.side), func(b *testing.B) {
			rules := fill(c.side, c.side)
			rules.Grow = c.grow
			var quickest []time.Duration
			for b.Loop() {
				// Every run plays the same game, so the quickest time for each plan
				// is the one that the rest of the machine disturbed least.
				times := timePlans(b, rules)
				for i := range quickest {
					times[i] = min(times[i], quickest[i])
				}
				quickest = times
			}
			b.ReportMetric(float64(slices.Max(quickest)), "ns/op")
			b.ReportMetric(float64(slices.Max(quickest))/float64(frame), "frames")
		})
	}
}

// timePlans plays one game and times the first move towards each food.
func timePlans(b *testing.B, rules game.Rules) (times []time.Duration) {
	pilot := New()
	play(b, rules, 1, pilotFunc(func(scene *game.Scene, self int) entities.Direction {
		if scene.Snakes[self].Eaten == len(times) {
			defer func(start time.Time) { times = append(times, time.Since(start)) }(time.Now())
		}
		return pilot.Steer(scene, self)
	}))
	return times
}
