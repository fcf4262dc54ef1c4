package game

import (
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/pathfind"
)

func TestFoodKeepsOutOfDeadEndsWhileOtherCellsAreFree(t *testing.T) {
	// Food belongs on the cells marked with a comma, and nowhere else.
	for name, test := range map[string]struct {
		picture string
		wrap    bool
	}{
		"a niche":                         {picture: "#.## ,,,, ,A,, ,,,,"},
		"a deep one that bends and forks": {picture: "A,#.#. ,,.... ,,#.## ,,#..."},
		"a corridor that leads on":        {picture: "A,##,, ,,,,,, ,,##,, ######"},
		"one that a wrapped edge opens":   {picture: "A,#### ,,,,,, ,,#.## ######", wrap: true},
		"the last free cells":             {picture: "#,## #,## A<## >^##"},
		"a maze of nothing else":          {picture: "A,,, #,## #,,, ####"},
	} {
		w := stage(t, test.picture, func(r *Rules) { r.FairFood, r.Wrap = true, test.wrap })
		counts, rows := servings(w, 500), strings.Fields(test.picture)
		for i := range w.Board.Cells() {
			if p := w.Board.Point(i); counts[p] > 0 != (rows[p.Y][p.X] == ',') {
				t.Errorf("%s: %d foods on %v", name, counts[p], p)
			}
		}
	}
}

func TestTwoPlayersHaveAnEvenRaceToTheFirstFood(t *testing.T) {
	hedged := &Level{Starts: []entities.Point{{X: 3, Y: 3}, {X: 20, Y: 15}}}
	for y := range 18 {
		hedged.Blocks = append(hedged.Blocks, entities.Point{X: 6, Y: y})
	}
	for name, change := range map[string]func(*Rules){
		"open":             func(*Rules) {},
		"solid and spaced": func(r *Rules) { r.Wrap, r.FoodSpacing = false, true },
		"round a hedge":    func(r *Rules) { r.Wrap, r.Level = false, hedged },
	} {
		for seed := range uint64(200) {
			released := start(t, seed, func(r *Rules) { r.Players = 2; change(r) })
			fair := start(t, seed, func(r *Rules) { r.Players, r.FairFood = 2, true; change(r) })
			if lead := headStart(fair); lead > 2 || headStart(released) <= 2 && *fair.FirstFood() != *released.FirstFood() {
				t.Fatalf("%s, seed %d: food on %v with a lead of %d, and without FairFood on %v", name, seed, fair.FirstFood().At, lead, released.FirstFood().At)
			}
		}
	}
}

func headStart(w *World) int {
	moves := func(player int) int {
		path, _ := pathfind.New(w.Board).Path(pathfind.Walk{From: w.Snakes[player].Head()}, w.FirstFood().At)
		return len(path)
	}
	return max(moves(0)-moves(1), moves(1)-moves(0))
}

func TestFairFoodChangesNothingForOnePlayerWithNoDeadEnd(t *testing.T) {
	compared := 0
	for seed := range uint64(300) {
		released, pilots := randomGame(seed)
		if released.Rules.FairFood || released.Rules.PowerUps || released.Rules.Players > 1 || findDeadEnds(released.Board, released.floor) != nil {
			continue
		}
		_, fairPilots := randomGame(seed)
		fair := start(t, seed, func(r *Rules) { *r = released.Rules; r.FairFood = true })
		for range 300 {
			released.Step(pilots...)
			fair.Step(fairPilots...)
		}
		if compared++; draw(fair) != draw(released) || fair.foodChance != released.foodChance {
			t.Fatalf("seed %d:\n%s\nwant\n%s", seed, draw(fair), draw(released))
		}
	}
	if compared < 20 {
		t.Errorf("only %d games were compared", compared)
	}
}
