package ai

import (
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/dev/maze"
	"snakegame/pathfind"
)

// vastSide is the side of a board that is just too large to search in one move.
const vastSide = 160

// mazeRules have both snakes move on every tick.
func mazeRules(kind maze.Kind, side int) game.Rules {
	rules := flatOut(side, side)
	rules.Mode, rules.Level = game.Computer, kind.Level(side, 1)
	return rules
}

func TestAutoAndTheRivalBothEatInAVastMaze(t *testing.T) {
	const meals, patience = 2, 20_000 // ticks
	for _, kind := range maze.Kinds() {
		for _, twists := range []game.Twists{0, game.Winged | game.Walls, game.Portal | game.Twin} {
			rules := mazeRules(kind, vastSide)
			rules.Twists, rules.Bonus = twists, false
			m := newMatch(t, rules, "auto", "hard", 1)
			for !m.Over() && min(m.Snakes[0].Eaten, m.Rival().Eaten) < meals && m.Tick < patience {
				m.step()
			}
			if player, rival := m.Snakes[0], m.Rival(); min(player.Eaten, rival.Eaten) < meals {
				t.Errorf("%s with %v: they ate %d and %d in %d ticks, and the outcome is %q", kind.Name, twists, player.Eaten, rival.Eaten, m.Tick, player.Outcome)
			}
		}
	}
}

func TestAutoWastesFewMovesInAMazeThatOneSearchCannotCross(t *testing.T) {
	for _, kind := range maze.Kinds() {
		rules := mazeRules(kind, 2*vastSide)
		rules.Mode, rules.Bonus = game.Basic, false
		m := newMatch(t, rules, "auto", "", 1)
		player := m.Snakes[0]
		shortest, _ := pathfind.New(m.Board).Path(pathfind.Walk{From: player.Head()}, m.FirstFood().At)
		if m.play(len(shortest) * 11 / 10); player.Eaten == 0 {
			t.Errorf("%s: no food after %d moves, though it lay %d away", kind.Name, player.Moves, len(shortest))
		}
	}
}

// BenchmarkMazes times whole ticks of auto against the hard rival in mazes of the largest size, as
// BenchmarkHardRivalOn512x512 does, for long enough that food is eaten. The baseline is one search of the whole maze.
func BenchmarkMazes(b *testing.B) {
	for _, kind := range maze.Kinds() {
		b.Run(kind.Name, func(b *testing.B) {
			rules := mazeRules(kind, game.MaxSide)
			rules.FairFood = false // as the figures in the docs were measured
			var ticks, search []time.Duration
			for b.Loop() {
				ticks, search = quicker(timeTicks(b, rules, "auto", 10_000), ticks), quicker(timeWholeSearch(b, rules), search)
			}
			reportTicks(b, ticks)
			b.ReportMetric(ticks[0].Seconds()*1e3, "ms/first-tick")
			b.ReportMetric(search[0].Seconds()*1e3, "ms/whole-search")
			b.ReportMetric(float64(mean(ticks))/float64(search[0]), "whole-searches/tick")
		})
	}
}

// timeWholeSearch times a search for a wall, which visits all the floor.
func timeWholeSearch(b *testing.B, rules game.Rules) []time.Duration {
	var v view
	v.look(&newMatch(b, rules, "auto", "hard", 1).Scene, 0)
	start := time.Now()
	v.finder.Path(v.walk(v.opens, wholeBoard), rules.Level.Blocks[0])
	return []time.Duration{time.Since(start)}
}
