package ai

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

// scattered returns a level for the largest board with a fifth of its cells walled.
func scattered() *game.Level {
	level := &game.Level{Starts: []entities.Point{{X: game.MaxSide / 2, Y: game.MaxSide / 2}}}
	chance := rand.New(rand.NewPCG(1, 1))
	for i := range game.MaxSide * game.MaxSide {
		if p := (entities.Point{X: i % game.MaxSide, Y: i / game.MaxSide}); chance.IntN(5) == 0 && p != level.Starts[0] {
			level.Blocks = append(level.Blocks, p)
		}
	}
	return level
}

// divided returns a level for the largest board with a wall down most of the
// middle, so that a search across it uses up its budget.
func divided() *game.Level {
	level := &game.Level{Starts: []entities.Point{{X: game.MaxSide / 4, Y: game.MaxSide / 2}}}
	for y := range game.MaxSide - 2 {
		level.Blocks = append(level.Blocks, entities.Point{X: game.MaxSide / 2, Y: y})
	}
	return level
}

// yard returns a level for the largest board that pens the snakes in a corner of 20x20, where they must duel.
func yard() *game.Level {
	level := &game.Level{Starts: []entities.Point{{X: 10, Y: 10}}}
	for i := range 20 {
		level.Blocks = append(level.Blocks, entities.Point{X: 20, Y: i}, entities.Point{X: i, Y: 20})
	}
	return level
}

// BenchmarkHardRivalOn512x512 times whole ticks, the first included, with both
// snakes moving on nearly every one. The greedy pilot stands in for a person,
// except in the scenes that time auto too. Each pass plays the same games, and a
// tick counts at its quickest, so that the worst is the game's doing and not the machine's.
func BenchmarkHardRivalOn512x512(b *testing.B) {
	scenes := []struct {
		name, pilot string
		alter       func(*game.Rules)
	}{
		{"pass", "greedy", func(*game.Rules) {}},
		{"deadly", "greedy", func(r *game.Rules) { r.Deadly = true }},
		{"long-deadly-peacock", "greedy", func(r *game.Rules) { r.Deadly, r.Cannibal, r.Size, r.Mode = true, true, 5000, game.Both }},
		{"long", "greedy", func(r *game.Rules) { r.Cannibal, r.Size = true, 5000 }},
		{"yard-deadly", "greedy", func(r *game.Rules) { r.Deadly, r.Cannibal, r.Level = true, true, yard() }},
		{"scattered", "greedy", func(r *game.Rules) { r.Cannibal, r.Level = true, scattered() }},
		{"divided", "greedy", func(r *game.Rules) { r.Cannibal, r.Level = true, divided() }},
		{"auto-long-peacock", "auto", func(r *game.Rules) { r.Size, r.Mode = 5000, game.Both }},
		{"auto-divided", "auto", func(r *game.Rules) { r.Level = divided() }},
	}
	for _, scene := range scenes {
		b.Run(scene.name, func(b *testing.B) {
			rules := rivalRules()
			rules.Width, rules.Height, rules.Bonus = game.MaxSide, game.MaxSide, true
			rules.FairPeacock, rules.FairFood = false, false // as the figures in the docs were measured
			rules.SetWait(17)
			scene.alter(&rules)
			var quickest []time.Duration
			for b.Loop() {
				quickest = quicker(timeTicks(b, rules, scene.pilot, 3000), quickest)
			}
			reportTicks(b, quickest)
		})
	}
}

// timeTicks plays games until they have lasted so many ticks between them.
func timeTicks(b *testing.B, rules game.Rules, pilot string, total int) []time.Duration {
	ticks := make([]time.Duration, 0, total)
	for seed := uint64(1); len(ticks) < cap(ticks); seed++ {
		for m := newMatch(b, rules, pilot, "hard", seed); !m.Over() && len(ticks) < cap(ticks); {
			start := time.Now()
			m.step()
			ticks = append(ticks, time.Since(start))
		}
	}
	return ticks
}

// BenchmarkGait reports how each rival moves in 200 one-minute games against astar.
func BenchmarkGait(b *testing.B) {
	for _, level := range RivalLevels() {
		b.Run(level, func(b *testing.B) {
			var g gait
			for b.Loop() {
				g = gaitOf(b, rivalRules(), level, 200)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*float64(g.turns)/float64(g.moves), "turns/100-moves")
			b.ReportMetric(100*float64(g.zigzags)/float64(g.moves), "zigzags/100-moves")
			b.ReportMetric(float64(g.reversals), "reversals")
			b.ReportMetric(float64(g.needless), "needless-slips")
			b.ReportMetric(float64(g.longestShadow), "longest-shadow")
		})
	}
}

// BenchmarkHardRivalWithEverythingOn compares ticks of auto against hard on the standard board, with the peacock,
// between the plain game and one with every twist, nine pairs of foods and power-ups. Ticks count as they do on 512x512.
func BenchmarkHardRivalWithEverythingOn(b *testing.B) {
	plain := game.Standard()
	plain.Mode = game.Both
	plain.SetWait(17)
	// A twin stands still after each meal, which flatters the mean.
	for _, twists := range []game.Twists{allTwists, allTwists &^ game.Twin} {
		b.Run(twists.String(), func(b *testing.B) {
			full := plain
			full.Twists, full.ExtraFoods, full.PowerUps = twists, game.MaxFoods-1, true
			var plainTicks, fullTicks []time.Duration
			for b.Loop() {
				plainTicks, fullTicks = quicker(timeTicks(b, plain, "auto", 3000), plainTicks), quicker(timeTicks(b, full, "auto", 3000), fullTicks)
			}
			reportTicks(b, fullTicks)
			b.ReportMetric(float64(mean(fullTicks))/float64(mean(plainTicks)), "times-plain")
		})
	}
}

// quicker lowers each of ticks to its time in an earlier pass, if that was less.
func quicker(ticks, earlier []time.Duration) []time.Duration {
	for i := range earlier {
		ticks[i] = min(ticks[i], earlier[i])
	}
	return ticks
}

func mean(ticks []time.Duration) time.Duration {
	var total time.Duration
	for _, tick := range ticks {
		total += tick
	}
	return total / time.Duration(len(ticks))
}

func reportTicks(b *testing.B, ticks []time.Duration) {
	worst := slices.Max(ticks)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(mean(ticks).Seconds()*1e3, "ms/tick")
	b.ReportMetric(worst.Seconds()*1e3, "ms/worst-tick")
	b.ReportMetric(worst.Seconds()*game.TicksPerSecond, "frames/worst-tick")
}
