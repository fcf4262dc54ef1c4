package hud_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

func TestTheStatusBarShowsWhatChanges(t *testing.T) {
	for name, change := range map[string]func(*windowtest.Rig){
		"score":         func(r *windowtest.Rig) { r.View.Status.Scores[0].Points = "7" },
		"rival's score": func(r *windowtest.Rig) { r.View.Status.Scores[1].Points = "7" },
		"name":          func(r *windowtest.Rig) { r.View.Status.Scores[0].Name = "Eve" },
		"best":          func(r *windowtest.Rig) { r.View.Status.Best = "Best 70" },
		"speed":         func(r *windowtest.Rig) { r.View.Status.Details[0] = "Fast speed" },
		"progress":      func(r *windowtest.Rig) { r.View.Status.Progress = 0.5 },
		"muting":        func(r *windowtest.Rig) { r.View.Preferences.Mute = true },
	} {
		r := windowtest.BareRig(t, windowtest.InMode(game.Both))
		r.View.Status.Best, r.View.Status.HasGoal = "Best 50", true
		before := r.Picture()
		if change(r); windowtest.Changed(before, r.Picture(), r.Layout.Bar) == 0 {
			t.Errorf("the %s does not show", name)
		}
	}
}

func TestLongNamesLeaveTheScoresInSight(t *testing.T) {
	rules := windowtest.InMode(game.Both)
	rules.Players = 2
	r := windowtest.BareRig(t, rules)
	status := r.View.Status
	status.Scores[0].Name, status.Scores[1].Name, status.Best = strings.Repeat("W", 32), strings.Repeat("明", 32), "Best 0"
	for i := range status.Scores {
		before := r.Picture()
		status.Scores[i].Points = "7"
		after := r.Picture()
		score, _ := windowtest.Where(r.Layout.Bar, func(x, y int) bool { return before.At(x, y) != after.At(x, y) })
		status.Best = fmt.Sprint("Best ", i+1)
		raised := r.Picture()
		best, _ := windowtest.Where(r.Layout.Bar, func(x, y int) bool { return raised.At(x, y) != after.At(x, y) })
		if score.Empty() || score.Max.X > best.Min.X {
			t.Errorf("a score is in %v, and the best in %v", score, best)
		}
	}
}

func TestASmallStatusBarKeepsWhatMattersMost(t *testing.T) {
	changes := []func(*view.Status){ // the more important first
		func(s *view.Status) { s.Powers[0].Seconds-- },
		func(s *view.Status) { s.Powers[0].Left /= 2 },
		func(s *view.Status) { s.Progress /= 2 },
		func(s *view.Status) { s.Clock = "0:43" },
		func(s *view.Status) { s.Stars.Won-- },
		func(s *view.Status) { s.Lead = "2.5 s ahead" },
		func(s *view.Status) { s.Best = "Best 13" },
	}
	for size, kept := range map[image.Point]int{{400, 300}: 6, {420, 860}: 6, {1000, 736}: 7} {
		r := windowtest.BareRig(t, game.Standard())
		r.Surface = canvas.NewSurface(size)
		s := r.View.Status
		s.Clock, s.Stars, s.Lead, s.Best = "0:42", view.Stars{Won: 2, Of: 3}, "2.4 s ahead", "Best 12"
		s.Length, s.HasGoal, s.Progress = "Length 12 of 34", true, 0.4
		s.Powers = []view.Power{{Picture: view.PowerPicture(game.Shield), Name: "Shield", Seconds: 14, Left: 0.7}}
		for i, change := range changes {
			before := r.Picture()
			change(s)
			if shows := windowtest.Changed(before, r.Picture(), r.Layout.Bar) > 0; shows != (i < kept) {
				t.Errorf("in %v, whether change %d shows is %v", size, i, shows)
			}
		}
	}
}

func TestEveryScoreAndTallyIsInTheStatusBarAtAnySize(t *testing.T) {
	for _, rounds := range []int{3, 25} {
		r := windowtest.PartyRig(t, windowtest.ArenaRules(), rounds)
		for _, size := range windowtest.Screens {
			r.Surface = canvas.NewSurface(size)
			r.Paint()
			bar := r.Layout.Bar
			var taken []image.Rectangle
			for _, target := range r.Pointers.Targets {
				taken = append(taken, target.Area)
			}
			for i := range r.View.Status.Scores {
				score := &r.View.Status.Scores[i]
				score.Points, score.Out = "111", false
				points := r.Changes(bar, func() { score.Points = "888" })
				tally := r.Changes(bar, func() { score.Rounds.Won = rounds - score.Rounds.Won })
				plate := r.Changes(bar, func() { score.Out = !score.Out })
				if points.Empty() || tally.Empty() != (i == game.MaxPlayers) || !points.Union(tally).In(plate) || points.Overlaps(tally) {
					t.Errorf("in %v, snake %d has its points in %v and its tally in %v, on a plate in %v", size, i, points, tally, plate)
				}
				if !plate.In(bar.Inset(1)) || slices.ContainsFunc(taken, plate.Overlaps) {
					t.Errorf("in %v, plate %d in %v is cut off or covers something", size, i, plate)
				}
				taken = append(taken, plate)
			}
		}
	}
}

func TestEachHeartShowsInTheStatusBarAtAnySize(t *testing.T) {
	two := windowtest.InMode(game.Both)
	two.Players = 2
	for _, r := range []*windowtest.Rig{windowtest.BareRig(t, game.Standard()), windowtest.BareRig(t, two), windowtest.PartyRig(t, windowtest.ArenaRules(), 3)} {
		scores := r.View.Status.Scores[:r.World.Rules.Players]
		for _, size := range windowtest.Screens {
			r.Surface = canvas.NewSurface(size)
			for i := range scores {
				scores[i].Name, scores[i].Hearts = strings.Repeat("W", 32), view.Stars{Won: 3, Of: 3}
			}
			r.Paint()
			for _, i := range []int{0, len(scores) - 1} {
				lost := r.Changes(r.Layout.Bar, func() { scores[i].Hearts.Won-- })
				if lost.Dx() < 6 || slices.ContainsFunc(r.Pointers.Targets, func(target input.Target) bool { return target.Area.Overlaps(lost) }) {
					t.Errorf("in %v, snake %d of %d loses a heart in %v", size, i, len(scores), lost)
				}
			}
		}
	}
}

func TestAHintLeavesTheGoalTheClockTheHeartsAndTheBoardInView(t *testing.T) {
	for _, touch := range []bool{false, true} {
		for _, size := range []image.Point{{1000, 736}, {640, 480}, {390, 844}, {390, 600}, {844, 390}} {
			r := windowtest.BareRig(t, windowtest.InMode(game.Both))
			r.Surface, r.Touchscreen, r.View.Preferences.Pad = canvas.NewSurface(size), touch, touch
			s := r.View.Status
			s.Clock, s.Stars, s.Scores[0].Hearts = "0:42", view.Stars{Won: 2, Of: 3}, view.Stars{Won: 3, Of: 3}
			s.Length, s.HasGoal, s.Progress = "Length 12 of 34", true, 0.4
			r.Paint()
			hint := &view.Item{Picture: view.OpenEdge, Label: "The edges are open: you come back on the other side."}
			if covered := r.Changes(r.Layout.Board.Areas[0], func() { r.View.Hint = hint }); !covered.Empty() {
				t.Errorf("in %v, with touch %v, the hint covers %v", size, touch, covered)
			}
			for name, change := range map[string]func(){
				"goal":            func() { s.Progress /= 2 },
				"clock":           func() { s.Clock = "0:43" },
				"last heart":      func() { s.Scores[0].Hearts.Won-- },
				"end of the hint": func() { hint.Label = strings.Replace(hint.Label, "side", "edge", 1) },
			} {
				if r.Changes(r.Layout.Whole, change).Empty() {
					t.Errorf("in %v, with touch %v, the %s does not show", size, touch, name)
				}
			}
		}
	}
}
