package ai

import "testing"

func TestADoorIsTheOnlyWayBetweenTwoParts(t *testing.T) {
	for drawing, want := range map[string]bool{
		"@.#.. ..#.. ..... ..#..": true,
		"..#.. ..#.. ..@.. ..#..": true,
		"@.... ..#.. ..#.. .....": false,
	} {
		m := newMatch(t, onMap(flatOut(0, 0), drawing), "auto", "", 1)
		if got := hasDoor(m.Board, m.Snakes[0].Head()); got != want {
			t.Errorf("%s: %v", drawing, got)
		}
	}
}

func TestAutoGoesThroughADoorAboutAsReadilyAsAstar(t *testing.T) {
	rules := onMap(flatOut(0, 0), `
		.......#........
		.......#........
		................
		.......#........
		..@....#........
		.......#........
		.......#........`)
	rules.MaxSize, rules.Bonus = 30, false
	movesPerFood := map[string]int{}
	for _, name := range []string{"astar", "auto"} {
		moves, eaten := 0, 0
		for seed := range uint64(10) {
			player := newMatch(t, rules, name, "", seed).play(5000).Snakes[0]
			moves, eaten = moves+player.Moves, eaten+player.Eaten
			if name == "auto" && player.Size < rules.MaxSize {
				t.Errorf("seed %d: %q at size %d after %d moves", seed, player.Outcome, player.Size, player.Moves)
			}
		}
		movesPerFood[name] = moves / eaten
	}
	if movesPerFood["auto"] > movesPerFood["astar"]*3/2 {
		t.Errorf("moves a food: %v", movesPerFood)
	}
}
