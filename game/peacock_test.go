package game

import (
	"fmt"
	"strings"
	"testing"

	"snakegame/entities"
)

func TestThePeacockKillsExactlyWhereItStands(t *testing.T) {
	const beforeItsStep = PeacockPeriod - 1
	check(t, []scenario{
		{name: "a head that enters it", keys: "R", outcomes: []Outcome{HitPeacock}, pictures: `
			..PP  ..PP
			>APP  .>AP
			....  ....
			....  ....`},
		{name: "not one that brushes past", keys: "RRU", pictures: `
			.PP.  .PP.
			.PP.  .PPA
			>A..  ...^
			....  ....`},
		{name: "a body that it steps on", tick: beforeItsStep, keys: "R", outcomes: []Outcome{HitPeacock}, pictures: `
			PP...  .....
			PP...  PP...
			>>>A.  P>>>A
			.....  .....`},
		{name: "not a tail that leaves in time", tick: beforeItsStep, keys: "R", pictures: `
			PP...  .....
			PP...  PP...
			.>>A.  PP>>A
			.....  .....`},
		{name: "not a head that enters as it leaves", tick: beforeItsStep, keys: "R", pictures: `
			>APP  .>A.
			..PP  ..PP
			....  ..PP
			....  ....`},
		{name: "across a wrapped edge", rules: wrapping, tick: beforeItsStep, keys: "R", outcomes: []Outcome{HitPeacock}, pictures: `
			>>A.  P>>A
			....  ....
			PP..  ....
			PP..  PP..`},
	})
}

func TestThePeacockTakesTheStepItShowedOnceASecond(t *testing.T) {
	for _, wrap := range []bool{false, true} {
		w := start(t, 3, func(r *Rules) { r.Mode, r.Wrap, r.Pace = Peacock, wrap, PerKey })
		w.Step(&keyboard{entities.Up})
		steps, straddled, idle := map[entities.Point]bool{}, false, &keyboard{}
		for range 1000 * TicksPerSecond {
			before := *w.Peacock
			w.Snakes[0].Outcome = Playing // only the walk is of interest
			w.Step(idle)
			want := before.Corner
			if w.Tick%60 == 0 {
				want = w.Board.Shift(want, before.Next)
				steps[before.Next] = true
			}
			if w.Peacock.Corner != want || !w.Board.Contains(want) || max(w.Board.Gap(before.Corner, want)) > 1 {
				t.Fatalf("tick %d: from %+v to %v", w.Tick, before, w.Peacock.Corner)
			}
			straddled = straddled || !w.Board.Contains(want.Add(entities.Point{X: 3, Y: 3}))
		}
		if len(steps) != 8 || steps[entities.Point{}] || straddled != wrap {
			t.Errorf("wrap %v: steps %v, crossed an edge: %v", wrap, steps, straddled)
		}
	}
}

func TestThePeacockIsAFifthOfTheShorterSideAndAtLeastTwo(t *testing.T) {
	for _, test := range [][3]int{{30, 20, 4}, {20, 30, 4}, {40, 4, 2}, {14, 14, 2}, {100, 59, 11}} {
		w := start(t, 1, func(r *Rules) { r.Mode, r.Width, r.Height = Peacock, test[0], test[1] })
		if w.Peacock.Side != test[2] {
			t.Errorf("%dx%d: side %d, want %d", test[0], test[1], w.Peacock.Side, test[2])
		}
	}
}

func TestFoodThatThePeacockStepsOnMoves(t *testing.T) {
	w := stage(t, "PP.... PP.... *$.... ...>A.", nil)
	w.Tick = PeacockPeriod - 1
	w.Step(script(""))
	if picture := draw(w); !strings.Contains(picture, "*") || !strings.Contains(picture, "$") {
		t.Errorf("food is lost or hidden:\n%s", picture)
	}
}

func TestABoardTooSmallForThePeacockNamesASizeThatWorks(t *testing.T) {
	refused := 0
	for i := range 12 * 12 * 4 {
		r := Standard()
		r.Mode, r.Wrap, r.Players, r.Width, r.Height = Both, i%2 == 0, 1+i/2%2, 4+i/4%12, 4+i/48
		err := r.Validate()
		if err == nil {
			continue
		}
		refused++
		_, advice, _ := strings.Cut(err.Error(), "it needs ")
		if _, scanErr := fmt.Sscanf(advice, "%dx%d", &r.Width, &r.Height); scanErr != nil {
			t.Fatalf("%q names no size", err)
		}
		if again := r.Validate(); again != nil {
			t.Errorf("%d players, wrap %v: %q, but then %q", r.Players, r.Wrap, err, again)
		}
	}
	if refused == 0 {
		t.Error("even a 4x4 board was accepted")
	}
}
