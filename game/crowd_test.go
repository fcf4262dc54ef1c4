package game

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"snakegame/entities"

	"pgregory.net/rapid"
)

func TestCrowd(t *testing.T) {
	deadly := func(r *Rules) { r.Deadly = true }
	check(t, []scenario{
		{name: "a dead snake leaves food, and the round goes on", rules: deadly, keys: "RR RR RR", outcomes: []Outcome{HitWall}, pictures: `
			>>>>A#  .*..*#
			......  ......
			B.....  ..B...
			D.....  ..D...`},
		{name: "of three heads in one cell the longest lives", rules: deadly, keys: "R L U R", outcomes: []Outcome{HitSnake, Playing, HitSnake}, pictures: `
			>A.B<<  .*B<<.
			..D...  ..*...
			..^...  ......
			E.....  .E....`},
		{name: "and none if two share the lead", rules: deadly, keys: "R L U R", outcomes: []Outcome{HitSnake, HitSnake, HitSnake}, pictures: `
			>A.B<.  >A.B<.
			..D...  ..D...
			......  ......
			E.....  .E....`},
		{name: "a body kills on the tick on which its snake dies", rules: deadly, keys: "R U R R", outcomes: []Outcome{HitWall, HitSnake}, pictures: `
			>>>A#.  *..*#.
			..B...  ..*...
			D.....  .D....
			E.....  .E....`},
		{name: "with no food the dead leave none", rules: func(r *Rules) { r.Deadly, r.NoFood = true, true }, keys: "R R R", outcomes: []Outcome{HitWall}, pictures: `
			>>>>A#  .....#
			......  ......
			B.....  .B....
			D.....  .D....`},
	})
}

func TestStarving(t *testing.T) {
	starve := func(r *Rules) { r.Starve = 3 }
	check(t, []scenario{
		{name: "the last move without food kills", rules: starve, keys: "RRRR", outcomes: []Outcome{Starved}, pictures: `
			A.....  ...A..
			......  ......
			......  ......
			......  ......`},
		{name: "unless it finds food", rules: starve, keys: "RRRRR", pictures: `
			A..*..  ....>A
			......  ......
			......  ......
			......  ......`},
	})
}

func TestTheLastAliveWins(t *testing.T) {
	w := stage(t, "A#.. B.#. D... ....", func(r *Rules) { r.Deadly = true })
	if w.Step(script("R"), script("R"), script("R")); w.Over() {
		t.Fatal("it ended with two alive")
	}
	w.Step()
	if winner, ok := w.Winner(); !w.Over() || !ok || winner != 2 || w.Snakes[0].DiedAt >= w.Snakes[1].DiedAt {
		t.Errorf("the winner is %d, %v:\n%s", winner, ok, draw(w))
	}
}

func TestEverySeatOfACrowdStartsAsWellAsAnother(t *testing.T) {
	for players := 3; players <= MaxPlayers; players++ {
		times := map[[2]int]int{} // that a seat had a place
		for seed := range uint64(60 * players) {
			w := start(t, seed, func(r *Rules) { r.Players, r.Width, r.ExtraFoods = players, 38, 3 })
			for seat, player := range w.Players() {
				times[[2]int{seat, w.Board.Index(player.Head())}]++
				var distances []int
				for food := range w.Foods() {
					distances = append(distances, w.Board.Distance(player.Head(), food.At))
				}
				if slices.Sort(distances); distances[0] != 3 || distances[1] <= 4 || w.distanceToOthers(player, player.Head()) < 8 {
					t.Fatalf("seat %d has foods at %v:\n%s", seat, distances, draw(w))
				}
			}
		}
		for seatAndPlace, count := range times {
			if len(times) != players*players || count < 35 || count > 90 {
				t.Fatalf("%d players: %d of %d pairs, and %v came %d times, not about 60", players, len(times), players*players, seatAndPlace, count)
			}
		}
	}
}

func TestPermutingTheSeatsPermutesTheResult(t *testing.T) {
	rounds, outlasted := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		rounds++
		seed := seeds.Draw(t, "seed")
		w, pilots := randomGame(seed)
		for ; w.Rules.Players < 2 || !w.Rules.Deadly; w, pilots = randomGame(seed) {
			seed++
		}
		moved, movedPilots := randomGame(seed)
		order, snakes, steering := rand.New(rand.NewPCG(seed, 9)).Perm(w.Rules.Players), slices.Clone(moved.Snakes), slices.Clone(movedPilots)
		for seat, from := range order {
			moved.Snakes[seat], movedPilots[seat] = snakes[from], steering[from]
		}
		for range 500 {
			w.Step(pilots...)
			moved.Step(movedPilots...)
		}
		if moved.Snakes = snakes; !reflect.DeepEqual(w.Scene, moved.Scene) {
			t.Fatalf("in order:\n%s\nin the order %v:\n%s\n%+v", draw(w), order, draw(moved), w.Rules)
		}
		if slices.ContainsFunc(w.Snakes, (*Contestant).Gone) {
			outlasted++
		}
	})
	if outlasted < rounds/10 {
		t.Errorf("only %d of %d rounds outlasted a death", outlasted, rounds)
	}
}

func TestTheDeadLeaveNoFoodInADeadEnd(t *testing.T) {
	for fair, want := range map[bool][]entities.Point{true: {{X: 3, Y: 1}}, false: {{X: 0, Y: 1}, {X: 3, Y: 1}}} {
		w := stage(t, "###..... D<<<<<.. ###..... ....A... ....B...", func(r *Rules) { r.FairFood = fair })
		w.Step(script("R"), script("R"), script("L"))
		var scraps []entities.Point
		for food := range w.Foods() {
			if food.Kind == entities.Scrap {
				scraps = append(scraps, food.At)
			}
		}
		if !slices.Equal(scraps, want) {
			t.Errorf("fair food %v: scraps on %v, want %v", fair, scraps, want)
		}
	}
}
