package game

import (
	"strings"
	"testing"
)

func deadly(r *Rules) { r.Deadly = true }

func TestTheRival(t *testing.T) {
	check(t, []scenario{
		{name: "it waits at a wall", keys: "RR RR", pictures: `
			.C#.  .C#.
			....  ....
			A...  ..A.
			....  ....`},
		{name: "it waits at a solid edge", keys: "R U", pictures: `
			.C..  .C..
			....  ....
			A...  .A..
			....  ....`},
		{name: "it slips through a player", keys: "R. DD", pictures: `
			..C..  .....
			>>A..  ..>>A
			.....  ..C..
			.....  .....`},
		{name: "it walks through the peacock", keys: "RRR RRR", pictures: `
			CPP.  .PPC
			.PP.  .PP.
			....  ....
			A...  ...A`},
		{name: "it stops growing at an eighth of the board", keys: "RR RR", pictures: `
			>C*.  ..>C
			....  ....
			A...  ..A.
			....  ....`},
		{name: "it grows below that", keys: "R R", pictures: `
			C*..  >C..
			....  ....
			A...  .A..
			....  ....`},
		{name: "it loses a tie for food", keys: "R. DD", pictures: `
			..C.  ....
			>A*.  .>>A
			....  ..C.
			....  ....`},
		{name: "under deadly contact it waits for a body to pass", rules: deadly, keys: "R. DD", pictures: `
			..C..  ..C..
			>>A..  ..>>A
			.....  .....
			.....  .....`},
		{name: "under deadly contact it gives way to a head", rules: deadly, keys: "R D", pictures: `
			..C.  ..C.
			>A..  .>A.
			....  ....
			....  ....`},
		{name: "under deadly contact it kills and survives", rules: deadly, keys: "U R", outcomes: []Outcome{HitSnake}, pictures: `
			>C..  .>C.
			>A..  >A..
			....  ....
			....  ....`},
		{name: "otherwise a player passes through it", keys: "UU ..", pictures: `
			....  .A..
			>C..  >^..
			>A..  ....
			....  ....`},
	})
}

func TestTwoPlayersFareAlikeInEitherOrder(t *testing.T) {
	scenarios := []scenario{
		{name: "meeting in a cell the shorter dies", rules: deadly, keys: "R L", outcomes: []Outcome{Playing, HitSnake}, pictures: `
			>>A.B<  .>>AB<
			......  ......
			......  ......
			......  ......`},
		{name: "meeting in a cell equals both die", rules: deadly, keys: "R U", outcomes: []Outcome{HitSnake, HitSnake}, pictures: `
			>A*.  >A*.
			..B.  ..B.
			..^.  ..^.
			....  ....`},
		{name: "face to face equals both die", rules: deadly, keys: "R L", outcomes: []Outcome{HitSnake, HitSnake}, pictures: `
			>AB<  >AB<
			....  ....
			....  ....
			....  ....`},
		{name: "single cells cannot swap places", rules: deadly, keys: "R L", outcomes: []Outcome{HitSnake, HitSnake}, pictures: `
			.AB.  .AB.
			....  ....
			....  ....
			....  ....`},
		{name: "running into a side kills even the longer", rules: deadly, keys: "R U", outcomes: []Outcome{HitSnake, Playing}, pictures: `
			....  ...B
			>>AB  >>A^
			...^  ....
			....  ....`},
		{name: "a head may follow the other's tail", rules: deadly, keys: "R R", outcomes: []Outcome{Playing, Playing}, pictures: `
			>A>B.  .>A>B
			.....  .....
			.....  .....
			.....  .....`},
		{name: "unless the other eats", rules: deadly, keys: "R R", outcomes: []Outcome{HitSnake, Playing}, pictures: `
			>A>B*  >A>>B
			.....  .....
			.....  .....
			.....  .....`},
		{name: "without deadly contact they pass", keys: "RRR LLL", outcomes: []Outcome{Playing, Playing}, pictures: `
			.>AB<.  B<..>A
			......  ......
			......  ......
			......  ......`},
	}
	for _, s := range scenarios {
		keys := strings.Fields(s.keys)
		s.name += " swapped"
		s.keys, s.outcomes = keys[1]+" "+keys[0], []Outcome{s.outcomes[1], s.outcomes[0]}
		s.pictures = strings.NewReplacer("A", "B", "B", "A").Replace(s.pictures)
		scenarios = append(scenarios, s)
	}
	check(t, scenarios)
}

func TestFaceToFaceTheLongerWinsWithOrWithoutGrace(t *testing.T) {
	for row, want := range map[string]int{">>AB<.": 0, ">>BA<.": 1, ">>A.B<": 0, ">>B.A<": 1} {
		for _, grace := range []int{0, 100} {
			w := stage(t, row+" ...... ...... ......", func(r *Rules) { r.Deadly, r.Grace, r.Wait = true, grace, 125 })
			for range 60 {
				w.Step(script(""), script(""))
			}
			if winner, ok := w.Winner(); !ok || winner != want || w.Snakes[1-want].Outcome != HitSnake {
				t.Errorf("%s, grace %d: winner %d, %v", row, grace, winner, ok)
			}
		}
	}
}
