package game

import (
	"math"
	"testing"

	"snakegame/entities"
)

// movesIn returns the moves that a player makes in some seconds after its first, eating nothing.
func movesIn(w *World, seconds int) int {
	pilot := script("R")
	for range 1 + seconds*w.Rules.TickRate() {
		w.removeFood(w.FirstFood())
		w.Step(pilot)
	}
	return w.Snakes[0].Moves - 1
}

func TestEachFoodAddsTwoPercentUpToDouble(t *testing.T) {
	for speed, cells := range map[Speed]int{Slow: 5, Normal: 8, Fast: 13} {
		for eaten, percent := range map[int]int{0: 100, 10: 120, 25: 150, 50: 200, 400: 200} {
			w := start(t, 1, func(r *Rules) { r.Speed = speed })
			w.Snakes[0].Eaten = eaten
			want := cells * percent / 10
			if got := movesIn(w, 10); got != want || math.Abs(10*w.CellsPerSecond(0)-float64(want)) > 1e-9 {
				t.Errorf("%s after %d foods: %d moves in 10 s at %v a second, want %d", speed, eaten, got, w.CellsPerSecond(0), want)
			}
		}
	}
}

func TestAFixedWaitIgnoresSpeedAndFood(t *testing.T) {
	for wait, want := range map[int]int{1000: 3, 231: 12, 100: 30, 20: 150, 10: 300, 1: 3000, 0: 18000} {
		w := start(t, 1, func(r *Rules) { r.Speed = Fast; r.SetWait(wait) })
		w.Snakes[0].Eaten = 30
		if got := movesIn(w, 3); got != want {
			t.Errorf("wait %d: %d moves in 3 s, want %d", wait, got, want)
		}
	}
}

func TestANegativeWaitMovesEveryoneOnceForEachKey(t *testing.T) {
	w := stage(t, "C....... ........ >A...... ........", func(r *Rules) { r.SetWait(-1) })
	keys, rival := &keyboard{}, script("RRRRRR")
	for presses := 1; presses <= 4; presses++ {
		keys.key = entities.Right
		for range 100 {
			w.Step(keys, rival)
		}
		if w.Snakes[0].Moves != presses || w.Rival().Moves != presses {
			t.Fatalf("%d and %d moves after %d keys", w.Snakes[0].Moves, w.Rival().Moves, presses)
		}
	}
}

func TestTwoPlayersTakingTurnsDoNotDoubleTheRivalsPace(t *testing.T) {
	w := stage(t, "C....... ........ >A...... >B......", func(r *Rules) { r.SetWait(-1) })
	keys, rival := []*keyboard{{}, {}}, script("RRRRRR")
	for turn := range 6 {
		keys[turn%2].key = entities.Right
		w.Step(keys[0], keys[1], rival)
	}
	if got := w.Rival().Moves; got != 3 {
		t.Errorf("the rival made %d moves to each player's 3", got)
	}
}

func TestTheRivalKeepsToItsShareOfThePlayersPace(t *testing.T) {
	for pace, want := range map[int]int{100: 80, 50: 40} {
		w := start(t, 1, func(r *Rules) { r.Mode, r.RivalPace = Computer, pace })
		w.Rival().Eaten = 50
		for range 1 + 10*TicksPerSecond {
			w.removeFood(w.FirstFood())
			w.Step(script("R"), script("R"))
		}
		if got := w.Rival().Moves; got != want {
			t.Errorf("at %d%%: %d moves in 10 s, want %d", pace, got, want)
		}
	}
}

func TestGlideAdvancesEvenlyFromMoveToMove(t *testing.T) {
	w := start(t, 1, func(*Rules) {})
	for tick := range 120 {
		w.removeFood(w.FirstFood())
		w.Step(script("R"))
		shown := float64(w.Snakes[0].Moves-1) + w.Glide(0, 0.25)
		if want := (float64(tick) + 0.25) * 8 / 60; math.Abs(shown-want) > 1e-9 {
			t.Fatalf("tick %d: drawn %v cells along, want %v", tick, shown, want)
		}
	}
}
