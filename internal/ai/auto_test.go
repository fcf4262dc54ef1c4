package ai

import (
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

// flatOut returns rules for one snake on a board with solid walls, at one move a tick.
func flatOut(width, height int) game.Rules {
	rules := game.Standard()
	rules.Width, rules.Height, rules.Wrap, rules.Grace = width, height, false, 0
	rules.SetWait(0)
	return rules
}

func mustWin(t *testing.T, rules game.Rules, games uint64) {
	t.Helper()
	for seed := range games {
		if player := newMatch(t, rules, "auto", "", seed).play(100_000).Snakes[0]; player.Outcome != game.Won {
			t.Errorf("%dx%d, grow %d, seed %d: %q at size %d", rules.Width, rules.Height, rules.Grow, seed, player.Outcome, player.Size)
		}
	}
}

func TestAutoFillsEmptyBoardsOddOrEven(t *testing.T) {
	for _, board := range [][2]int{{4, 4}, {6, 5}, {5, 5}, {5, 9}, {11, 7}} {
		for _, grow := range []int{1, 3} {
			for _, wrap := range []bool{false, true} {
				rules := flatOut(board[0], board[1])
				rules.Grow, rules.Wrap = grow, wrap
				mustWin(t, rules, 10)
			}
		}
	}
}

func TestTheTourGoesByNeighboursAndHasOnePairOfTwins(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {5, 7}, {9, 5}} {
		board := entities.NewBoard(size[0], size[1], false)
		c := tour{view: view{Scene: &game.Scene{Board: board}}}
		places := make([][]entities.Point, c.lap())
		for _, p := range board.Region(entities.Point{}) {
			places[c.place(p)] = append(places[c.place(p)], p)
		}
		for i, cells := range places {
			if len(cells) != 1+count(i == 0) {
				t.Fatalf("%v: place %d is %v", size, i, cells)
			}
			for _, p := range cells {
				for _, next := range places[(i+1)%len(places)] {
					if board.Distance(p, next) != 1 {
						t.Errorf("%v: the tour jumps from %v to %v", size, p, next)
					}
				}
			}
		}
	}
}

func TestTheTourShowsTheWayThatItThenTakesToTheFood(t *testing.T) {
	rules := flatOut(9, 7)
	rules.Bonus = false
	m := newMatch(t, rules, "auto", "", 1)
	player := m.Snakes[0]
	for m.step(); !m.Over(); {
		plan := slices.Clone(m.pilots[0].(planner).Plan())
		if len(plan) == 0 || plan[len(plan)-1] != m.FirstFood().At {
			t.Fatalf("at size %d, the plan %v does not end at the food on %v", player.Size, plan, m.FirstFood().At)
		}
		for _, want := range plan {
			if m.step(); player.Head() != want {
				t.Fatalf("at size %d, it left the plan %v for %v", player.Size, plan, player.Head())
			}
		}
	}
}

func TestAutoFillsHalfAMaze(t *testing.T) {
	rules := onMap(flatOut(0, 0), `
		.......#.......
		.......#.......
		..###..#..#.#..
		....#.....#.#..
		..@.#.....#.#..
		###.#..####.#..
		....#..........
		...............`)
	rules.MaxSize = 48
	for _, rules.Grow = range []int{1, 3} {
		mustWin(t, rules, 10)
	}
}

func TestAutoLeavesFoodThatWouldShutItInUntilItStarves(t *testing.T) {
	rules := onMap(flatOut(0, 0), `
		@.....
		......
		......
		##.###
		##.###`)
	rules.Bonus = false
	m := newMatch(t, rules, "auto", "", 1)
	m.serve(2, 4)
	if player := m.play(500).Snakes[0]; m.Over() || player.Eaten > 0 {
		t.Fatalf("%q after %d moves", player.Outcome, player.Moves)
	}
	if !m.play(1000).Over() {
		t.Error("it circles for ever")
	}
}

// totalSize returns the sizes that a pilot reaches, added up over some games.
func totalSize(t *testing.T, rules game.Rules, name string, games uint64, ticks int) int {
	total := 0
	for seed := range games {
		total += newMatch(t, rules, name, "hard", seed).play(ticks).Snakes[0].Size
	}
	return total
}

func TestAutoOutgrowsAstarBesideThePeacock(t *testing.T) {
	rules := game.Standard()
	rules.Mode, rules.FairPeacock = game.Peacock, false
	if auto, astar := totalSize(t, rules, "auto", 5, 4*minute), totalSize(t, rules, "astar", 5, 4*minute); auto < 2*astar {
		t.Errorf("auto grew to %d in all, and astar to %d", auto, astar)
	}
}

func TestAutoSeesADeadlySnakesTrapComing(t *testing.T) {
	rules := rivalRules()
	rules.Deadly = true
	for name, wantCaught := range map[string]bool{"astar": true, "auto": false} {
		caught := 0
		for seed := range uint64(10) {
			caught += count(newMatch(t, rules, name, "hard", seed).play(minute).Snakes[0].Outcome.Fatal())
		}
		if caught > 2 != wantCaught {
			t.Errorf("%s was caught in %d games of 10", name, caught)
		}
	}
}

func TestAutoEatsBesideTheFairPeacockThroughItsRests(t *testing.T) {
	rules := game.Standard()
	rules.Mode = game.Peacock
	var f fairness
	for seed := range uint64(3) {
		f.watch(newMatch(t, rules, "auto", "", seed), 3*minute)
	}
	if f.rests == 0 || f.killed > 0 || f.eaten < 3*100 {
		t.Errorf("in three games of three minutes: %+v", f)
	}
}
