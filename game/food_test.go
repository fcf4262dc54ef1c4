package game

import (
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
)

// servings counts where food is put in many tries.
func servings(w *World, tries int) map[entities.Point]int {
	counts := map[entities.Point]int{}
	for range tries {
		w.removeFood(w.FirstFood())
		if w.serveFood(); w.FirstFood() != nil {
			counts[w.FirstFood().At]++
		}
	}
	return counts
}

func TestFoodIsUniformOverTheCellsThatSuit(t *testing.T) {
	spacing := func(r *Rules) { r.FoodSpacing = true }
	hedge := strings.Repeat("#", 40)
	// Food belongs on the cells marked with a comma, and nowhere else.
	for name, test := range map[string]struct {
		picture string
		rules   func(*Rules)
	}{
		"round snakes, walls, peacock and bonus": {">>A,, ,,#PP C,,PP ,$,,,", nil},
		"never in a shut-off pocket":             {"A,,#.. ,,,#.. ,,,### ,,,,,,", nil},
		"in a pocket that wrapping opens":        {"A,#, ,,#, ,,## ,,##", wrapping},
		"on a crowded board":                     {strings.Repeat(">", 37) + "A,, " + strings.Repeat(hedge+" ", 3), nil},
		"spaced from the head and the ring":      {"....... .A..,,. ....,,. ....,,. .,,,,,. .......", spacing},
		"anywhere when spacing leaves no cell":   {",,,, ,A,, ,,,, ,,,,", spacing},
	} {
		const each = 1000
		w, rows := stage(t, test.picture, test.rules), strings.Fields(test.picture)
		counts := servings(w, each*strings.Count(test.picture, ","))
		for i := range w.Board.Cells() {
			p := w.Board.Point(i)
			// A fair count strays by about 32.
			if suits, n := rows[p.Y][p.X] == ',', counts[p]; suits && (n < each-130 || n > each+130) || !suits && n > 0 {
				t.Errorf("%s: %d foods on %v", name, n, p)
			}
		}
	}
}

func TestFoodWaitsForAFreeCell(t *testing.T) {
	w := stage(t, ">>A$ ###C #### ####", func(r *Rules) { r.Grow = 0 })
	if counts := servings(w, 1); len(counts) > 0 {
		t.Fatalf("food on %v of a full board", counts)
	}
	if w.Step(script("R"), script("")); w.FirstFood() == nil || w.FirstFood().At != (entities.Point{}) {
		t.Errorf("no food on the cell that came free:\n%s", draw(w))
	}
}

func TestUneatenFoodEvadesAfterItsMoves(t *testing.T) {
	w := start(t, 2, func(r *Rules) { r.Evade, r.Width, r.Height = 3, 100, 100 })
	var hops []int
	for w.Snakes[0].Moves < 10 {
		at := w.FirstFood().At
		if w.Step(script("R")); w.FirstFood().At != at {
			hops = append(hops, w.Snakes[0].Moves)
		}
	}
	if !slices.Equal(hops, []int{3, 6, 9}) {
		t.Errorf("the food moved on moves %v, want 3, 6 and 9", hops)
	}
}

func TestAFoodScoresByTheSpeed(t *testing.T) {
	for speed, points := range map[Speed]float64{Slow: 0.5, Normal: 1, Fast: 2} {
		w := stage(t, ">A*. .... .... ....", func(r *Rules) { r.Speed = speed })
		events := w.Step(script(""))
		if !slices.Contains(events, Event{Kind: Ate, At: entities.Point{X: 2}, Points: points}) || w.Snakes[0].Score != points {
			t.Errorf("%s: score %v and events %v, want %v", speed, w.Snakes[0].Score, events, points)
		}
	}
}

func TestTheBonusIsWorthMoreTheSoonerItIsReachedAndThenGoes(t *testing.T) {
	var scores []float64
	for distance := range 11 {
		row := ">>A" + strings.Repeat(".", distance) + "$"
		w := stage(t, row+strings.Repeat(" "+strings.Repeat(".", len(row)), 3), nil)
		for move := range distance + 1 {
			if move < 10 && w.Bonus().Life-w.Bonus().Age != 10-move {
				t.Fatalf("after %d of its 10 moves the bonus is %+v", move, w.Bonus())
			}
			w.removeFood(w.FirstFood())
			w.Step(script(""))
		}
		scores = append(scores, w.Snakes[0].Score)
	}
	if want := []float64{5, 5, 5, 4, 4, 3, 3, 3, 2, 2, 0}; !slices.Equal(scores, want) {
		t.Errorf("scores by distance %v, want %v", scores, want)
	}
}

func TestABonusComesNowAndThenOnlyIfWanted(t *testing.T) {
	for wanted, bounds := range map[bool][2]int{true: {10, 20}, false: {0, 0}} {
		w := start(t, 1, func(r *Rules) { r.Bonus, r.Grow, r.Pace = wanted, 0, Fixed })
		bonuses := 0
		for range 80 {
			w.removeFood(w.Bonus())
			w.FirstFood().At, _ = w.Board.Step(w.Snakes[0].Head(), entities.Right)
			if slices.ContainsFunc(w.Step(script("R")), func(e Event) bool { return e.Kind == BonusAppeared && e.At == w.Bonus().At }) {
				bonuses++
			}
		}
		if bonuses < bounds[0] || bonuses > bounds[1] {
			t.Errorf("bonus %v: %d in 80 meals, want %v", wanted, bonuses, bounds)
		}
	}
}

func TestFoodTakesTheLastFreeCellAsTheBonusLeavesIt(t *testing.T) {
	w := stage(t, ">v$# A<## #### ####", nil)
	at := w.Bonus().At
	w.Bonus().Life = 1
	if w.Step(script("U")); w.FirstFood() == nil || w.FirstFood().At != at {
		t.Errorf("no food where the bonus was:\n%s", draw(w))
	}
}

func TestAnAbsentBonusIsWorthNothing(t *testing.T) {
	w := start(t, 1, func(*Rules) {})
	if points := w.Worth(w.Bonus()); points != 0 {
		t.Errorf("it is worth %v", points)
	}
}
