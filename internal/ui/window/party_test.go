package window

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestEachSnakeHasItsOwnColour(t *testing.T) {
	for _, name := range []theme.Name{theme.Garden, theme.Night, theme.Contrast} {
		skins := newPalette(name, nil).skins
		for i, skin := range skins {
			for j, other := range skins[:i] {
				a, b := skin.body, other.body
				if distance := canvas.Length(canvas.Length(float64(a.R-b.R), float64(a.G-b.G)), float64(a.B-b.B)); distance < 0.25 {
					t.Errorf("in %s, snakes %d and %d are only %.2f apart in colour", name, j, i, distance)
				}
			}
		}
	}
}

func TestTagsStayInViewAndClearOfEachOtherAndTheHeads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := partyRig(t, arenaRules(), 3)
		r.surface = canvas.NewSurface(rapid.SampledFrom(screens[:2]).Draw(t, "window"))
		// They all crowd into a few cells, which may be in a corner.
		corner := entities.Point{X: rapid.SampledFrom([]int{0, 17, 34}).Draw(t, "x"), Y: rapid.SampledFrom([]int{0, 8, 16}).Draw(t, "y")}
		for i := range game.MaxPlayers {
			r.lay(i, corner.Add(entities.Point{X: rapid.IntRange(0, 3).Draw(t, "across"), Y: i / 2}), entities.Right, 1)
			r.shown.Seats[i].Tag = strings.Repeat("W", rapid.IntRange(1, 12).Draw(t, "letters"))
		}
		r.shown.Stepwise = true
		r.paint()
		if len(r.board.tags) != game.MaxPlayers {
			t.Fatalf("only %d tags show", len(r.board.tags))
		}
		for i, tag := range r.board.tags {
			if !tag.area.In(r.layout.stage) {
				t.Fatalf("tag %d at %v leaves %v", i, tag.area, r.layout.stage)
			}
			for j, other := range r.board.tags {
				if i != j && tag.area.Overlaps(other.area) || tag.area.Overlaps(r.cellArea(r.world.Snakes[j].Head())) {
					t.Fatalf("tag %d at %v covers the tag or the head of snake %d", i, tag.area, j)
				}
			}
		}
	})
}

func TestADeadSnakeBurstsFromTheHeadAndLeavesOnlyFood(t *testing.T) {
	const length = 9
	for _, calm := range []bool{false, true} {
		r := crashRig(t, length)
		r.view.Preferences.ReducedMotion = calm
		for r.paint(); !r.world.Snakes[0].Gone(); {
			r.tick()
		}
		// A painter that never saw the death shows what is to be left.
		witness, events := r.Painter, r.shown.Events
		r.Painter, r.shown.Events = New(fakeSprite), nil
		r.shown.Phase = view.Paused
		left := r.picture()
		r.Painter, r.shown.Events = witness, events
		r.Invalidate()

		neck, tail := r.cellArea(entities.Point{X: 20, Y: 2}), r.cellArea(entities.Point{X: 20, Y: length - 2})
		if first := r.picture(); changed(left, first, neck) < 0.5 || changed(left, first, tail) < 0.4 {
			t.Errorf("calm %v: the body vanishes at once", calm)
		}
		r.view.Now += stunTime + 4*segmentTime
		if r.paint(); (r.board.effects.remains[0].burst == 5) == calm {
			t.Errorf("calm %v: %d segments have burst", calm, r.board.effects.remains[0].burst)
		}
		for _, animating := r.paint(); animating; _, animating = r.paint() {
			r.view.Now += tickTime
		}
		if share := changed(left, r.picture(), left.whole()); share > 0 || len(r.shown.Foods) < length/3 {
			t.Errorf("calm %v: %d foods are left, and %.4f of the window shows more", calm, len(r.shown.Foods), share)
		}
	}
}

func TestHungerShowsOnlyAsItNearsAndRunsDown(t *testing.T) {
	rules := inMode(game.Basic)
	rules.Starve = 100
	r := bareRig(t, rules)
	r.lay(0, entities.Point{X: 9, Y: 9}, entities.Right, 3)
	r.paint()
	for _, step := range []struct {
		moves int
		shows bool
	}{{50, false}, {70, true}, {85, true}, {97, true}, {0, true}, {10, false}} {
		if area := r.changes(r.boardArea(), func() { r.world.Snakes[0].SinceMeal = step.moves }); area.Empty() == step.shows {
			t.Errorf("%d moves after a meal, %v changes", step.moves, area)
		}
	}
}

func TestEveryScoreAndTallyIsInTheStatusBarAtAnySize(t *testing.T) {
	for _, rounds := range []int{3, 25} {
		r := partyRig(t, arenaRules(), rounds)
		for _, size := range screens {
			r.surface = canvas.NewSurface(size)
			r.paint()
			bar := r.layout.bar
			var taken []image.Rectangle
			for _, target := range r.Pointers.Targets {
				taken = append(taken, target.Area)
			}
			for i := range r.view.Status.Scores {
				score := &r.view.Status.Scores[i]
				score.Points, score.Out = "111", false
				points := r.changes(bar, func() { score.Points = "888" })
				tally := r.changes(bar, func() { score.Rounds.Won = rounds - score.Rounds.Won })
				plate := r.changes(bar, func() { score.Out = !score.Out })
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

func TestResultsShowEverySnakeAndKeepTheirButtons(t *testing.T) {
	for _, podium := range []bool{false, true} {
		r := partyRig(t, arenaRules(), 3)
		scores := slices.Clone(r.view.Status.Scores)
		r.shown.Phase = view.Over
		r.view.Page = &view.Page{Generation: 1, Title: "Ann wins", Scores: scores, Podium: podium, Rows: [][]view.Item{buttons("Play again", "Home")}}
		for _, size := range screens[:3] {
			r.surface = canvas.NewSurface(size)
			whole := image.Rectangle{Max: size}
			var taken []image.Rectangle
			for i := range game.MaxPlayers {
				tally := r.changes(whole, func() { scores[i].Rounds.Won = 3 - scores[i].Rounds.Won })
				if tally.Empty() || !tally.In(r.layout.stage.Inset(1)) || slices.ContainsFunc(taken, tally.Overlaps) {
					t.Errorf("podium %v in %v: tally %d is in %v", podium, size, i, tally)
				}
				taken = append(taken, tally)
			}
			if last := r.Pointers.Targets[len(r.Pointers.Targets)-1].Area; last.Dy() < 16 || !last.In(whole.Inset(1)) {
				t.Errorf("podium %v in %v: the last button is in %v", podium, size, last)
			}
		}
	}
}

func TestABetterRankStandsHigherAndEqualsShareAStep(t *testing.T) {
	r := partyRig(t, arenaRules(), 3)
	scores := r.view.Status.Scores[:5]
	for i, rank := range []int{3, 2, 1, 2, 5} {
		scores[i].Rank = rank
	}
	r.view.Page = &view.Page{Generation: 1, Scores: scores, Podium: true, Rows: [][]view.Item{buttons("Home")}}
	for i := range r.world.Snakes {
		r.lay(i, parked, entities.Right, 1)
	}
	r.view.Status, r.shown.Phase = nil, view.Over
	r.paint()
	var places []image.Rectangle
	for i := range scores {
		// A snake is found on the card by dyeing it.
		places = append(places, r.changes(r.Pointers.Targets[0].Area.Union(image.Rect(500, 200, 501, 201)), func() {
			r.palette.skins[i].body, r.palette.skins[i].head, r.stamps = canvas.Black, canvas.Black, newStamps(32, 1)
		}))
	}
	foot := func(i int) int { return places[i].Max.Y }
	if foot(2) >= foot(1) || foot(1) != foot(3) || foot(1) >= foot(0) || foot(0) >= foot(4) {
		t.Errorf("ranks 3, 2, 1, 2 and 5 stand in %v", places)
	}
}

func TestASeatShowsWhoHasIt(t *testing.T) {
	r := bareRig(t, game.Standard())
	seats := make([]view.Item, game.MaxPlayers)
	for i := range seats {
		seats[i] = view.Item{Kind: view.SeatTile, Label: "Press a key to join"}
	}
	r.view.Page = &view.Page{Generation: 1, Layout: view.List, Title: "Party", Rows: [][]view.Item{seats[:4], seats[4:], buttons("Start")}}
	for _, size := range screens[:2] {
		r.surface = canvas.NewSurface(size)
		r.paint()
		targets := r.Pointers.Targets
		seat, tile := &seats[7], targets[len(targets)-2].Area
		for name, change := range map[string]func(){
			"taking it": func() { seat.Taken = !seat.Taken },
			"the name":  func() { seat.Label = "x" + seat.Label },
			"the note":  func() { seat.Note = "x" + seat.Note },
			"the snake": func() { seat.Look++ },
			"the focus": func() { seat.Focused = !seat.Focused },
		} {
			*seat = view.Item{Kind: view.SeatTile, Taken: true, Look: 3, Label: "Ann", Note: "W A S D"}
			if area := r.changes(r.layout.whole, change); area.Empty() || !area.In(tile) {
				t.Errorf("in %v, %s changes %v of the tile in %v", size, name, area, tile)
			}
		}
	}
}

func TestAHugeBoardFollowsThePeopleAndThenWhoeverPlaysOn(t *testing.T) {
	rules := arenaRules()
	rules.Width, rules.Height = 160, 160
	for people := range 5 {
		r := partyRig(t, rules, 3)
		viewtest.Seat(r.shown, people)
		r.paint()
		areas := r.layout.board.areas
		if len(areas) != max(people, 1) {
			t.Fatalf("%d people have %d views", people, len(areas))
		}
		sees := func(person, snake int) bool {
			return r.board.newViewport(person).pixel(r.board.headSpot(snake)).In(areas[person])
		}
		for i, area := range areas {
			if !sees(i, i) || !area.In(r.layout.stage) || slices.ContainsFunc(areas[:i], area.Overlaps) {
				t.Errorf("of %d people, number %d has the view %v", people, i+1, area)
			}
		}
		r.world.Snakes[0].Remove()
		if r.paint(); !sees(0, 1) {
			t.Errorf("of %d people, the first is left looking at nothing", people)
		}
	}
}

func TestTheWholeLobbyFitsTheDefaultWindow(t *testing.T) {
	r := partyRig(t, arenaRules(), 3)
	seats := slices.Repeat([]view.Item{{Kind: view.SeatTile}}, 4)
	choices := slices.Repeat([][]view.Item{{{Kind: view.Choice, Label: "Bots", Note: "They play fair", Value: "Normal"}}}, 7)
	r.view.Status = nil
	r.view.Page = &view.Page{
		Generation: 1, Layout: view.List, Title: "Party", Lines: []string{"Press a key to join."}, HasPreview: true, Preview: r.shown,
		Rows: slices.Concat([][]view.Item{seats, seats}, choices, [][]view.Item{buttons("Start")}),
	}
	r.paint()
	for item := range len(slices.Concat(r.view.Page.Rows...)) {
		if !slices.ContainsFunc(r.Pointers.Targets, func(target input.Target) bool {
			return target.Input.Item == item && target.Area.Dy() >= buttonHeight && !target.Area.Overlaps(r.page.preview.layout.areas[0])
		}) {
			t.Errorf("item %d is cut off, or lies under the preview", item)
		}
	}
}
