package game

import (
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
)

func twisted(twists Twists) func(*Rules) { return func(r *Rules) { r.Twists = twists } }

func happened(events []Event, kind EventKind) bool {
	return slices.ContainsFunc(events, func(e Event) bool { return e.Kind == kind })
}

func TestTwistsAreReadAsPeopleWriteThem(t *testing.T) {
	for names, want := range map[string]Twists{"": 0, "None": 0, "dark,walls": Walls | Dark, " Portal + TWIN ,": Portal | Twin} {
		if got, err := ParseTwists(names); got != want || err != nil {
			t.Errorf("%q is %v, %v", names, got, err)
		}
	}
	for twists := range allTwists + 1 {
		if got, _ := ParseTwists(twists.String()); got != twists {
			t.Errorf("%q came back as %q", twists, got)
		}
	}
	if _, err := ParseTwists("dark,wings"); err == nil || !strings.Contains(err.Error(), `"wings"; choose from walls, portal, twin, cheese, winged, dark`) {
		t.Errorf("got %v", err)
	}
}

func TestTheBoardHoldsAsManyFoodsAsAskedOrThatManyPairs(t *testing.T) {
	for twists, want := range map[Twists]int{0: 9, Portal: 18} {
		w := start(t, 1, func(r *Rules) { r.ExtraFoods, r.Twists = 8, twists })
		if got := len(slices.Collect(w.Foods())); got != want {
			t.Errorf("%v: %d foods, want %d", twists, got, want)
		}
	}
}

func TestPortal(t *testing.T) {
	check(t, []scenario{
		{name: "the head comes out of the other food, and the body follows", rules: twisted(Portal), keys: "RR", pictures: `
			>>A*...  .>>....
			.......  .......
			...*...  ...>A..
			.......  .......`},
		{name: "it works both ways", rules: twisted(Portal), keys: "U", pictures: `
			...*...  ...A...
			.......  .......
			*......  .......
			A<.....  ^<.....`},
		{name: "a wall beyond the exit waits for a turn", rules: twisted(Portal), keys: "R....D", pictures: `
			>A*....  .>.....
			.......  .......
			...*#..  ...v#..
			.......  ...A...`},
		{name: "but only for a second", rules: twisted(Portal), keys: "R" + strings.Repeat(".", TicksPerSecond), outcomes: []Outcome{HitWall}, pictures: `
			>A*....  >>.....
			.......  .......
			...*#..  ...A#..
			.......  .......`},
		{name: "the computer's snake jumps too", rules: twisted(Portal), keys: "R R", pictures: `
			A......  .A.....
			C*.....  .......
			.......  .......
			.....*.  .....C.
			.......  .......
			.......  .......`, prepare: func(w *World) { w.floor = w.floor[:8] }},
	})
}

func TestPortalsKeepApartAndClearOfWalls(t *testing.T) {
	for seed := range uint64(200) {
		w := start(t, seed, func(r *Rules) { r.Twists, r.Wrap, r.Width, r.Height = Portal, false, 12, 10 })
		a, b := w.FirstFood(), w.Partner(w.FirstFood())
		if w.Board.Distance(a.At, b.At) <= 4 || min(a.At.X, a.At.Y, b.At.X, b.At.Y) < 2 || a.Look != b.Look || w.Partner(b) != a {
			t.Fatalf("seed %d:\n%s", seed, draw(w))
		}
	}
}

func TestTwin(t *testing.T) {
	still := strings.Repeat(".", reactionTicks)
	check(t, []scenario{
		{name: "eating swaps head and tail, and the snake stands for a moment", rules: twisted(Twin), keys: "R" + still, pictures: `
			......  ......
			..v...  ..A...
			..>A*.  ..^<<.
			......  ......`},
		{name: "then it goes on from the tail", rules: twisted(Twin), keys: "R" + still + ".", pictures: `
			......  ..A...
			..v...  ..^...
			..>A*.  ..^<..
			......  ......`},
		{name: "a wall behind the tail waits for a turn", rules: twisted(Twin), keys: "R.....D" + still, pictures: `
			>>A*..  v<<...
			......  A.....
			......  ......
			......  ......`},
		{name: "a tail with no way out stays a tail", rules: twisted(Twin), keys: "R", pictures: `
			>>A*..  >>>A..
			#.....  #.....
			......  ......
			......  ......`},
		{name: "a jump is followed backwards", rules: twisted(Twin | Portal), keys: "R" + still + ".", pictures: `
			.>A*..  A<<...
			......  ......
			....*.  ......
			......  ......`},
	})
}

func TestCheese(t *testing.T) {
	check(t, []scenario{
		{name: "holes stay where they are", rules: twisted(Cheese), keys: "R", pictures: `
			>>>>A.  .o>o>A
			......  ......
			......  ......
			......  ......`},
		{name: "the head crosses a hole", rules: twisted(Cheese), keys: "UU", pictures: `
			......  ...A..
			>>>>v.  ..>ov.
			...A<.  ...^o.
			......  ......`},
		{name: "but not the body between", rules: twisted(Cheese), keys: "U", outcomes: []Outcome{HitSelf}, pictures: `
			......  ......
			>>>>v.  >o>ov.
			..A<<.  ..A<o.
			......  ......`},
		{name: "another's holes are open too", rules: func(r *Rules) { r.Twists, r.Deadly = Cheese, true }, keys: "U R", pictures: `
			......  ......
			>>>>B.  .o>A>B
			...A..  ......
			......  ......`},
		{name: "a swap leaves the holes in place", rules: twisted(Cheese | Twin), keys: "R", pictures: `
			.>>>A*  .Ao<o<
			......  ......
			......  ......
			......  ......`},
	})
}

func TestWinged(t *testing.T) {
	check(t, []scenario{
		{name: "food drifts one diagonal in three moves", rules: twisted(Winged), keys: "RRRRR", pictures: `
			.*......  ........
			........  ..*.....
			........  ........
			A.......  .....A..`},
		{name: "it bounces off an edge, even one that wraps", rules: func(r *Rules) { r.Twists, r.Wrap = Winged, true }, keys: "RRR", pictures: `
			.......*  ........
			........  ......*.
			........  ........
			A.......  ...A....`},
		{name: "and off a wall below", rules: twisted(Winged), keys: "RRR", pictures: `
			........  ......*.
			.....*..  ........
			.....##.  .....##.
			A.......  ...A....`},
		{name: "it does not slip through a corner", rules: twisted(Winged), keys: "RRR", pictures: `
			........  ........
			.....*#.  ......#.
			.....#..  ....*#..
			A.......  ...A....`},
		{name: "it waits for an open mouth", rules: twisted(Winged), keys: "RRR", pictures: `
			A...*...  ...A*...
			........  ........
			........  ........
			........  ........`},
	})
}

func TestDarkLightsTheGroundNearHeadsAndFoods(t *testing.T) {
	picture := strings.Fields(`
		...............
		...............
		A...........*..
		...............
		...............
		...............`)
	want := strings.Fields(`
		.....######...#
		.....#####.....
		.....#####.....
		.....#####.....
		.....######...#
		....###########`)
	w := stage(t, strings.Join(picture, " "), func(r *Rules) { r.Twists, r.Pace, r.Speed = Dark, BySpeed, Slow })
	for i := range w.Board.Cells() {
		if p := w.Board.Point(i); w.Lit(p) != (want[p.Y][p.X] == '.') {
			t.Errorf("%v is lit: %v", p, w.Lit(p))
		}
	}
	if w.Rules.Speed = Fast; !w.Lit(entities.Point{X: 7, Y: 2}) {
		t.Error("a fast snake sees no farther")
	}
	if w.Rules.Twists = 0; !w.Lit(entities.Point{X: 8, Y: 5}) {
		t.Error("it is dark without the twist")
	}
}

func TestEverySecondFoodLeavesAWallAwayFromTheHead(t *testing.T) {
	for seed := range uint64(20) {
		w := start(t, seed, func(r *Rules) { r.Twists, r.Bonus, r.Grow = Walls, false, 0 })
		before, walls, player := w.Clone(), 0, w.Snakes[0]
		for player.Eaten < 20 {
			w.FirstFood().At = w.Board.Shift(player.Head(), entities.Right.Offset())
			for _, e := range w.Step(script("R")) {
				if e.Kind != WallRaised {
					continue
				}
				if walls++; !w.Board.Blocked(e.At) || e.At.Y == player.Head().Y || max(w.Board.Gap(e.At, player.Head())) < 4 {
					t.Fatalf("seed %d: a wall at %v:\n%s", seed, e.At, draw(w))
				}
			}
		}
		if walls != 10 || w.Goal != 590 || len(before.Board.Region(player.Head())) != 600 || len(before.floor) != 600 {
			t.Fatalf("seed %d: %d walls and a goal of %d, or a clone has changed", seed, walls, w.Goal)
		}
	}
}

func TestRace(t *testing.T) {
	race := func(r *Rules) { r.Race, r.ExtraFoods = 1, 1 }
	check(t, []scenario{
		{name: "the computer's snake can win", rules: race, keys: "R R", outcomes: []Outcome{Outraced}, pictures: `
			A.*.  .A*.
			....  ....
			C*..  .C..
			....  ....`, prepare: func(w *World) { w.floor = w.floor[:8] }},
		{name: "a tie goes to the player", rules: race, keys: "R R", outcomes: []Outcome{Won}, pictures: `
			A*..  >A..
			....  ....
			C*..  .C..
			....  ....`, prepare: func(w *World) { w.floor = w.floor[:8] }},
	})
}
