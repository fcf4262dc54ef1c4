package game

import (
	"math"
	"slices"
	"testing"

	"snakegame/entities"
)

func battle(r *Rules) { r.Battlesnake, r.Deadly, r.Starve = true, true, 100 }

func TestUnderBattlesnakesRules(t *testing.T) {
	lastBreath := func(w *World) { w.Snakes[1].SinceMeal = 99 }
	scenarios := []scenario{
		{name: "the tail moves on with a meal, and may be followed", keys: "R U", pictures: `
			>>A* B>>A
			B... ^...
			^... ....
			.... ....`},
		{name: "the tail stays on the move after a meal", keys: "RR UU", outcomes: []Outcome{Playing, HitSnake}, pictures: `
			>>A*. .>>>A
			..... .B...
			.B... .....
			..... .....`},
		{name: "a move into the neck is fatal", keys: "L", outcomes: []Outcome{HitSelf}, pictures: `
			>>A. >>A.
			.... ....
			.... ....
			.... ....`},
		{name: "heads that swap cells both die", keys: "R L", outcomes: []Outcome{HitSnake, HitSnake}, pictures: `
			>>AB< >>AB<
			..... .....
			..... .....
			..... .....`},
		{name: "a meal counts head on before it shows", keys: "RR LL", outcomes: []Outcome{Playing, HitSnake}, pictures: `
			>A*..B< .>>AB<.
			....... .......
			....... .......
			....... .......`},
		{name: "equals die head on, and their food is gone", keys: "R L", outcomes: []Outcome{HitSnake, HitSnake}, pictures: `
			>A*B< >A.B<
			..... .....
			..... .....
			..... .....`},
		{name: "one that hits the edge is in nobody's way, and leaves no food", keys: "R U R", outcomes: []Outcome{Playing, HitWall}, pictures: `
			..B.. .....
			>A^.. .>A..
			..^.. .....
			D.... .D...`},
		{name: "one that starves is in nobody's way", keys: "R R R", prepare: lastBreath, outcomes: []Outcome{Playing, Starved}, pictures: `
			..B.. .....
			>A^.. .>A..
			..^.. .....
			D.... .D...`},
		{name: "one that strikes a body is still in the way", keys: "R D R", outcomes: []Outcome{HitSnake, HitSelf}, pictures: `
			..B.. ..B..
			>A^.. >A^..
			..^.. ..^..
			D.... .D...`},
		{name: "a meal on the last move saves", keys: "R L", prepare: lastBreath, pictures: `
			A... .A..
			.... ....
			.*B< .B<.
			.... ....`},
		{name: "hunger comes before the edge", keys: "R D", prepare: lastBreath, outcomes: []Outcome{Playing, Starved}, pictures: `
			A... .A..
			.... ....
			.... ....
			..B< ..B<`},
	}
	for i := range scenarios {
		scenarios[i].rules = battle
	}
	check(t, scenarios)
}

func TestAConstrictorGrowsOnceItHasLeftItsStart(t *testing.T) {
	w := start(t, 1, func(r *Rules) { battle(r); r.NoFood, r.Shed, r.Sheds, r.Pace = true, 1, 1, Fixed })
	for move, want := range []int{3, 4, 5, 6} {
		w.Step(script("U"))
		if snake := w.Snakes[0]; snake.Size != want || snake.Len() != move+2 || w.FirstFood() != nil {
			t.Errorf("after move %d its size is %d on %d cells, want %d on %d and no food", move+1, snake.Size, snake.Len(), want, move+2)
		}
	}
}

func battleOn(t *testing.T, seed uint64, width, height, players int) *World {
	return start(t, seed, func(r *Rules) {
		battle(r)
		r.Width, r.Height, r.Players, r.Wrap, r.Bonus, r.Grace, r.Pace = width, height, players, false, false, 0, Fixed
	})
}

func TestBattlesnakesBeginOnLikePlacesWithAFoodEachAndOneInTheMiddle(t *testing.T) {
	// Corners are c and sides s. The first food of each lies on an *.
	places := []string{
		"..*.*.*.*..",
		".c...s...c.",
		"*.........*",
		"...........",
		"*.........*",
		".s...*...s.",
		"*.........*",
		"...........",
		"*.........*",
		".c...s...c.",
		"..*.*.*.*..",
	}
	mark := func(p entities.Point) byte { return places[p.Y][p.X] }
	seen := map[entities.Point]bool{}
	for seed := range uint64(100) {
		w := battleOn(t, seed, 11, 11, 2+int(seed%3))
		foods := slices.Collect(w.Foods())
		if len(foods) != len(w.Snakes)+1 || w.FoodAt(entities.Point{X: 5, Y: 5}) == nil {
			t.Fatalf("seed %d begins\n%s", seed, draw(w))
		}
		for i, snake := range w.Snakes {
			head, food := snake.Head(), foods[i].At
			if mark(head) != mark(w.Snakes[0].Head()) || mark(head) == '.' || mark(food) != '*' || w.Board.Distance(head, food) != 2 {
				t.Fatalf("seed %d begins\n%s", seed, draw(w))
			}
			seen[head], seen[food] = true, true
		}
	}
	if len(seen) != 8+16 {
		t.Errorf("%d places were used, want all 8 starts and 16 foods", len(seen))
	}
}

func TestOnAnOblongBoardBattlesnakesBeginWhereTheirHeadsCanMeet(t *testing.T) {
	for seed := range uint64(50) {
		w := battleOn(t, seed, 12, 7, 2)
		if w.Board.Distance(w.Snakes[0].Head(), w.Snakes[1].Head())%2 != 0 || w.ordinaryFoods() != 2 {
			t.Fatalf("seed %d begins\n%s", seed, draw(w))
		}
	}
}

func TestBattlesnakesFoodComesByChanceOrWhenNoneIsLeftAndNeverBesideAHead(t *testing.T) {
	const games = 2000
	for lying, want := range []float64{1, FoodChance / 100.0} {
		added := 0
		for seed := range uint64(games) {
			w := battleOn(t, seed, 7, 7, 1)
			if w.ClearFoods(); lying > 0 {
				w.PlaceFood(entities.Food{Slot: 2})
			}
			w.Step(script("U"))
			added += w.ordinaryFoods() - lying
			if food := w.foodIn(0); food != nil && w.Board.Distance(food.At, w.Snakes[0].Head()) < 2 || w.FirstFood() == nil {
				t.Fatalf("seed %d has\n%s", seed, draw(w))
			}
		}
		if rate := float64(added) / games; math.Abs(rate-want) > 0.025 {
			t.Errorf("with %d lying, %.3f foods came in a turn, want %.2f", lying, rate, want)
		}
	}
}

func TestWhetherBattlesnakesLeaveThePeacockRoomDoesNotHangOnTheSeed(t *testing.T) {
	for side := 7; side <= 11; side++ {
		for players := 2; players <= MaxPlayers; players++ {
			r := battleOn(t, 0, side, side, players).Rules
			r.Mode = Peacock
			valid := r.Validate() == nil
			for seed := range uint64(8) {
				if _, err := New(r, seed); (err == nil) != valid || side == 11 && !valid {
					t.Errorf("%d snakes on a side of %d with seed %d: %v", players, side, seed, err)
				}
			}
		}
	}
}
