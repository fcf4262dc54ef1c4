package board_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/board"
	"snakegame/internal/view"
)

// crashRig has a player of some length about to run into the top wall, while three others play on far below.
func crashRig(t windowtest.Failer, length int) *windowtest.Rig {
	t.Helper()
	rules := windowtest.InMode(game.Basic)
	rules.Players, rules.Wrap, rules.Grace, rules.Bonus = 4, false, 0, false
	r := windowtest.BareRig(t, rules)
	r.Pilots = nil
	r.World.ClearFoods()
	r.Lay(0, entities.Point{X: 20}, entities.Up, length)
	for i := 1; i < rules.Players; i++ {
		r.Lay(i, entities.Point{X: 3, Y: 12 + 2*i}, entities.Right, 2)
	}
	return r
}

func TestTagsStayInViewAndClearOfEachOtherAndTheHeads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := windowtest.PartyRig(t, windowtest.ArenaRules(), 3)
		r.Surface = canvas.NewSurface(rapid.SampledFrom(windowtest.Screens[:2]).Draw(t, "window"))
		// They all crowd into a few cells, which may be in a corner.
		corner := entities.Point{X: rapid.SampledFrom([]int{0, 17, 34}).Draw(t, "x"), Y: rapid.SampledFrom([]int{0, 8, 16}).Draw(t, "y")}
		for i := range game.MaxPlayers {
			r.Lay(i, corner.Add(entities.Point{X: rapid.IntRange(0, 3).Draw(t, "across"), Y: i / 2}), entities.Right, 1)
			r.Shown.Seats[i].Tag = strings.Repeat("W", rapid.IntRange(1, 12).Draw(t, "letters"))
		}
		r.Shown.Stepwise = true
		r.Paint()
		tags := r.Board.TagAreas()
		if len(tags) != game.MaxPlayers {
			t.Fatalf("only %d tags show", len(tags))
		}
		for i, tag := range tags {
			if !tag.In(r.Layout.Stage) {
				t.Fatalf("tag %d at %v leaves %v", i, tag, r.Layout.Stage)
			}
			for j, other := range tags {
				if i != j && tag.Overlaps(other) || tag.Overlaps(r.CellArea(r.World.Snakes[j].Head())) {
					t.Fatalf("tag %d at %v covers the tag or the head of snake %d", i, tag, j)
				}
			}
		}
	})
}

func TestADeadSnakeBurstsFromTheHeadAndLeavesOnlyFood(t *testing.T) {
	const length = 9
	for _, calm := range []bool{false, true} {
		r := crashRig(t, length)
		r.View.Preferences.ReducedMotion = calm
		for r.Paint(); !r.World.Snakes[0].Gone(); {
			r.Tick()
		}
		// A painter that never saw the death shows what is to be left.
		witness, events := r.Painter, r.Shown.Events
		r.Painter, r.Shown.Events = window.New(windowtest.FakeSprite), nil
		r.Shown.Phase = view.Paused
		left := r.Picture()
		r.Painter, r.Shown.Events = witness, events
		r.Invalidate()

		neck, tail := r.CellArea(entities.Point{X: 20, Y: 2}), r.CellArea(entities.Point{X: 20, Y: length - 2})
		if first := r.Picture(); windowtest.Changed(left, first, neck) < 0.5 || windowtest.Changed(left, first, tail) < 0.4 {
			t.Errorf("calm %v: the body vanishes at once", calm)
		}
		r.View.Now += board.StunTime + 4*board.SegmentTime
		if r.Paint(); (r.Board.SegmentsBurst() == 5) == calm {
			t.Errorf("calm %v: %d segments have burst", calm, r.Board.SegmentsBurst())
		}
		for _, animating := r.Paint(); animating; _, animating = r.Paint() {
			r.View.Now += windowtest.TickTime
		}
		if share := windowtest.Changed(left, r.Picture(), left.Whole()); share > 0 || len(r.Shown.Foods) < length/3 {
			t.Errorf("calm %v: %d foods are left, and %.4f of the window shows more", calm, len(r.Shown.Foods), share)
		}
	}
}

func TestAHugeBoardFollowsThePeopleAndThenWhoeverPlaysOn(t *testing.T) {
	rules := windowtest.ArenaRules()
	rules.Width, rules.Height = 160, 160
	for people := range 5 {
		r := windowtest.PartyRig(t, rules, 3)
		viewtest.Seat(r.Shown, people)
		r.Paint()
		areas := r.Layout.Board.Areas
		if len(areas) != max(people, 1) {
			t.Fatalf("%d people have %d views", people, len(areas))
		}
		sees := func(person, snake int) bool {
			return r.Board.Viewport(person).Pixel(r.Frame().HeadAt(snake)).In(areas[person])
		}
		for i, area := range areas {
			if !sees(i, i) || !area.In(r.Layout.Stage) || slices.ContainsFunc(areas[:i], area.Overlaps) {
				t.Errorf("of %d people, number %d has the view %v", people, i+1, area)
			}
		}
		r.World.Snakes[0].Remove()
		if r.Paint(); !sees(0, 1) {
			t.Errorf("of %d people, the first is left looking at nothing", people)
		}
	}
}
