package ai

import (
	"math"
	"testing"

	"snakegame/entities"
)

// minimax is the duel's search without its pruning.
func minimax(d *duel, rounds int, preyToMove bool) int {
	if rounds == 0 {
		return d.territory()
	}
	mover, best := &d.hunter, math.MaxInt
	if preyToMove {
		mover, best = &d.prey, -rounds
	}
	for _, step := range entities.Directions() {
		if d.mayStep(*mover, step) {
			worth := d.try(mover, step, func() int { return minimax(d, rounds-count(preyToMove), !preyToMove) })
			if worth > best == preyToMove {
				best = worth
			}
		}
	}
	if best == math.MaxInt {
		return minimax(d, rounds, true)
	}
	return best
}

func TestPruningNeverChangesADuelsVerdict(t *testing.T) {
	rules := rivalRules()
	rules.Width, rules.Height, rules.Size, rules.Deadly = 12, 10, 12, true
	duels := 0
	for seed := uint64(0); duels < 20; seed++ {
		rules.Wrap = seed%2 == 0
		m := newMatch(t, rules, "auto", "normal", seed).play(150)
		if d := newDuel(&view{Scene: &m.Scene}, m.Rival(), m.Snakes[0]); d != nil {
			duels++
			if got, want := d.hunt(duelRounds, math.MinInt, math.MaxInt), minimax(d, duelRounds, false); got != want {
				t.Errorf("seed %d: worth %d, want %d", seed, got, want)
			}
		}
	}
}

func TestTerritoryIsWhatThePreyReachesFirst(t *testing.T) {
	m := newMatch(t, onMap(rivalRules(), `
		@.......
		........
		########
		########`), "astar", "hard", 1)
	m.lay(0, 0, 0, "")
	m.lay(1, 6, 0, "")
	// Three columns: the fourth is a tie, which goes to the hunter.
	if got := newDuel(&view{Scene: &m.Scene}, m.Rival(), m.Snakes[0]).territory(); got != 6 {
		t.Errorf("the prey has %d cells, want 6", got)
	}
}
