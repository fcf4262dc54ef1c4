package game

import (
	"slices"
	"testing"

	"snakegame/entities"
)

func wrapping(r *Rules) { r.Wrap = true }
func cannibal(r *Rules) { r.Cannibal = true }

func TestMoving(t *testing.T) {
	check(t, []scenario{
		{name: "with no key it goes straight on", keys: "..", pictures: `
			.....  .....
			>>A..  ..>>A
			.....  .....
			.....  .....`},
		{name: "a reversal is dropped", keys: "L", pictures: `
			.....  .....
			>A...  .>A..
			.....  .....
			.....  .....`},
		{name: "a single cell may reverse", keys: "RLL", pictures: `
			....  ....
			.A..  A...
			....  ....
			....  ....`},
		{name: "it wraps and turns in one move", rules: wrapping, keys: "U", pictures: `
			>>A.  .>^.
			....  ....
			....  ....
			....  ..A.`},
		{name: "a solid edge kills", keys: "..", outcomes: []Outcome{HitWall}, pictures: `
			.>A.  ..>A
			....  ....
			....  ....
			....  ....`},
		{name: "a wall kills across a wrapped edge", rules: wrapping, keys: ".", outcomes: []Outcome{HitWall}, pictures: `
			#.>A  #.>A
			....  ....
			....  ....
			....  ....`},
		{name: "the head may chase the tail", keys: "URDLU", pictures: `
			>v..  Av..
			A<..  ^<..
			....  ....
			....  ....`},
		{name: "the body kills", keys: "U", outcomes: []Outcome{HitSelf}, pictures: `
			>>v.  >>v.
			.A<.  .A<.
			....  ....
			....  ....`},
		{name: "a cannibal crosses itself", rules: cannibal, keys: "UU", pictures: `
			.....  ..A..
			>>>v.  ..^v.
			..A<.  ..^<.
			.....  .....`},
		{name: "a cannibal reverses", rules: cannibal, keys: "LL", pictures: `
			.....  .....
			.>>A.  .A<<.
			.....  .....
			.....  .....`},
	})
}

func TestGrowingAndWinning(t *testing.T) {
	check(t, []scenario{
		{name: "growth begins with the move that eats", keys: ".", pictures: `
			>A*.  >>A.
			....  ....
			....  ....
			....  ....`},
		{name: "growth comes one cell a move and then stops", rules: func(r *Rules) { r.Grow = 3 }, keys: "....", pictures: `
			>A*...  .>>>>A
			......  ......
			......  ......
			......  ......`},
		{name: "a tail that stays for growth kills", rules: func(r *Rules) { r.Grow = 3 }, keys: "LU", outcomes: []Outcome{HitSelf}, pictures: `
			>v..  >v..
			*A..  A<..
			....  ....
			....  ....`},
		{name: "grow 0 keeps the size", rules: func(r *Rules) { r.Grow = 0 }, keys: ".", pictures: `
			>A*.  .>A.
			....  ....
			....  ....
			....  ....`},
		{name: "shrinking leaves nothing behind", rules: func(r *Rules) { r.Grow = -3 }, keys: ".", pictures: `
			>>>>A*  ....>A
			......  ......
			......  ......
			......  ......`},
		{name: "size 0 plays on as a head", rules: func(r *Rules) { r.Grow = -2 }, keys: "..", pictures: `
			>A*.  ...A
			....  ....
			....  ....
			....  ....`},
		{name: "shrinking below 0 wins", rules: func(r *Rules) { r.Grow = -3 }, keys: "..", outcomes: []Outcome{Won}, pictures: `
			>A*.  ..A.
			....  ....
			....  ....
			....  ....`},
		{name: "reaching the maximum wins", rules: func(r *Rules) { r.MaxSize = 3 }, keys: "..", outcomes: []Outcome{Won}, pictures: `
			>A*.  >>A.
			....  ....
			....  ....
			....  ....`},
		{name: "filling the last free cell wins", keys: ".", outcomes: []Outcome{Won}, pictures: `
			>>>v  >>>v
			v<<<  v<<<
			>>>v  >>>v
			*A<<  A<<<`},
		{name: "the bonus feeds too", keys: ".", pictures: `
			>A$.  >>A.
			....  ....
			...*  ...*
			....  ....`},
	})
}

func TestASnakeStartsAsOneCellInTheMiddleAndWaitsForAKey(t *testing.T) {
	w := start(t, 1, func(r *Rules) { r.Mode = Both })
	before, player := draw(w), w.Snakes[0]
	for range 200 {
		if events := w.Step(script(""), script("R")); len(events) > 0 {
			t.Fatalf("events %v before the first key", events)
		}
	}
	if draw(w) != before || w.Tick != 0 || player.Len() != 1 || player.Size != 3 || player.Head() != (entities.Point{X: 15, Y: 10}) {
		t.Fatalf("at tick %d, size %d:\n%s", w.Tick, player.Size, draw(w))
	}
	if w.Step(script("U"), script("")); player.Head() != (entities.Point{X: 15, Y: 9}) || player.Len() != 2 {
		t.Errorf("the first key did not move it at once:\n%s", draw(w))
	}
}

func TestShedCountsMovesThatEatNothing(t *testing.T) {
	for sheds, want := range map[int][]int{2: {3, 3, 5, 5, 6, 6, 6, 8}, -1: {3, 3, 2, 2, 3, 3, 3, 2}} {
		w := stage(t, ">>A....*... ........... ........... ...........", func(r *Rules) { r.Shed, r.Sheds = 3, sheds })
		var sizes []int
		for range want {
			if w.Step(script("")); w.Snakes[0].Eaten > 0 {
				w.removeFood(w.FirstFood())
			}
			sizes = append(sizes, w.Snakes[0].Size)
		}
		if !slices.Equal(sizes, want) {
			t.Errorf("sheds %d: sizes %v, want %v", sheds, sizes, want)
		}
	}
}

func TestGraceHoldsAFatalMoveOnce(t *testing.T) {
	// At a move every 50 ms the move is due on the third tick, and 100 ms are six more.
	for _, test := range []struct {
		grace int
		keys  string
		ticks int
		want  Outcome
	}{
		{0, "", 3, HitWall},
		{1, "", 4, HitWall},
		{100, "", 9, HitWall},
		{100, "RRRRRRRRRR", 9, HitWall},
		{100, ".URURURURU", 9, HitWall},
		{100, "......D", 9, Playing},
		{100, ".......D", 9, HitWall},
		{100, "......DR", 18, HitWall}, // the next fatal move has a grace of its own
	} {
		w := stage(t, ".>>A .... .... ....", func(r *Rules) { r.Wait, r.Grace = 50, test.grace })
		pilot := script(test.keys)
		for range test.ticks - 1 {
			w.Step(pilot)
		}
		early := w.Over()
		if w.Step(pilot); early || w.Snakes[0].Outcome != test.want {
			t.Errorf("%+v: outcome %q, over too soon: %v", test, w.Snakes[0].Outcome, early)
		}
	}
}

func TestADeathIsReportedOnceWithItsPlace(t *testing.T) {
	w, struck := stage(t, ".>>A .... .... ....", nil), entities.Point{X: 4}
	if events := w.Step(script("")); !slices.Contains(events, Event{Kind: Died, At: struck}) || w.Snakes[0].Struck != struck {
		t.Errorf("events %v, struck %v", events, w.Snakes[0].Struck)
	}
	tick := w.Tick
	if events := w.Step(script("D")); len(events) > 0 || w.Tick != tick {
		t.Errorf("the game went on, with %v", events)
	}
}
