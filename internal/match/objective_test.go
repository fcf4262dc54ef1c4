package match

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/level"
)

func TestAMatchHasTheObjectiveThatItsPlayersAreTold(t *testing.T) {
	setup := NewSetup()
	for name, c := range map[string]struct {
		spec Spec
		want Objective
	}{
		"the standard game":     {setup.Spec(), Objective{MostPoints, 0}},
		"a preset with a goal":  {setup.WithPreset("grow-shrink").Spec(), Objective{MostPoints, 0}},
		"a level":               {setup.Spec().AsTrial(level.BuiltIn("lawn")), Objective{QuickestToLength, 15}},
		"a level that's a race": {setup.Spec().AsTrial(level.BuiltIn("lawn/tortoise")), Objective{FirstToFoods, level.BuiltIn("lawn/tortoise").Race}},
		"a contest":             {setup.Contest("easy", 20, false), Objective{FirstToFoods, 20}},
		"a party":               {setup.WithPreset("arena").Spec(), Objective{LastAlive, 0}},
	} {
		if got := c.spec.Objective(); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestEachObjectiveRanksAndWordsTheSameGamesItsOwnWay(t *testing.T) {
	// Four snakes, each the best at one thing.
	scene := &game.Scene{Rules: game.Standard(), Tick: 600}
	board := entities.NewBoard(30, 20, true)
	for _, snake := range []game.Contestant{
		{Score: 40.5, Size: 5, Eaten: 2, Outcome: game.HitWall, DiedAt: 60},
		{Score: 3, Size: 9, Shorn: 3, Eaten: 3, Outcome: game.HitSelf, DiedAt: 120},
		{Score: 6, Size: 4, Eaten: 6, Outcome: game.HitWall, DiedAt: 90},
		{Score: 1, Size: 3, Eaten: 1},
	} {
		snake.Snake = entities.NewSnake(board, entities.Point{})
		scene.Snakes = append(scene.Snakes, &snake)
	}
	for kind, want := range map[ObjectiveKind]string{MostPoints: "0: 40.5", QuickestToLength: "1: length 12", FirstToFoods: "2: 6 foods", LastAlive: "3: length 1"} {
		o := Objective{Kind: kind}
		best := slices.MaxFunc([]int{0, 1, 2, 3}, func(a, b int) int { return o.Compare(o.Measure(scene, a), o.Measure(scene, b)) })
		if got := fmt.Sprint(best, ": ", o.Words(o.Measure(scene, best))); got != want {
			t.Errorf("objective %d: the best is %q, want %q", kind, got, want)
		}
	}
}

func TestMarksRankFromWorstToBest(t *testing.T) {
	timed := []Mark{{}, {Amount: 3}, {Amount: 99}, {Amount: 12, Reached: true, Time: time.Minute}, {Amount: 10, Reached: true, Time: time.Second}}
	for kind, marks := range map[ObjectiveKind][]Mark{
		MostPoints: {{}, {Amount: 0.5}, {Amount: 7}}, QuickestToLength: timed, FirstToFoods: timed,
		LastAlive: {{}, {Time: time.Second}, {Time: time.Minute}, {Amount: 3, Reached: true}, {Amount: 4, Reached: true}},
	} {
		for i, a := range marks {
			for j, b := range marks {
				if got := (Objective{Kind: kind}).Compare(a, b); got != cmp.Compare(i, j) {
					t.Errorf("objective %d compares %+v with %+v as %d", kind, a, b, got)
				}
			}
		}
	}
}
