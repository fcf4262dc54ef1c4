package page_test

import (
	"image"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/input"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/page"
	"snakegame/internal/view"
)

func TestResultsShowEverySnakeAndKeepTheirButtons(t *testing.T) {
	for _, podium := range []bool{false, true} {
		r := windowtest.PartyRig(t, windowtest.ArenaRules(), 3)
		scores := slices.Clone(r.View.Status.Scores)
		r.Shown.Phase = view.Over
		r.View.Page = &view.Page{Generation: 1, Title: "Ann wins", Scores: scores, Podium: podium, Rows: [][]view.Item{windowtest.Buttons("Play again", "Home")}}
		for _, size := range windowtest.Screens[:3] {
			r.Surface = canvas.NewSurface(size)
			whole := image.Rectangle{Max: size}
			var taken []image.Rectangle
			for i := range game.MaxPlayers {
				tally := r.Changes(whole, func() { scores[i].Rounds.Won = 3 - scores[i].Rounds.Won })
				if tally.Empty() || !tally.In(whole.Inset(1)) || slices.ContainsFunc(taken, tally.Overlaps) {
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
	r := windowtest.PartyRig(t, windowtest.ArenaRules(), 3)
	scores := r.View.Status.Scores[:5]
	for i, rank := range []int{3, 2, 1, 2, 5} {
		scores[i].Rank = rank
	}
	r.View.Page = &view.Page{Generation: 1, Scores: scores, Podium: true, Rows: [][]view.Item{windowtest.Buttons("Home")}}
	for i := range r.World.Snakes {
		r.Lay(i, windowtest.Parked, entities.Right, 1)
	}
	r.View.Status, r.Shown.Phase = nil, view.Over
	r.Paint()
	var places []image.Rectangle
	for i := range scores {
		// A snake is found on the card by giving it another look.
		places = append(places, r.Changes(r.Pointers.Targets[0].Area.Union(image.Rect(500, 200, 501, 201)), func() {
			scores[i].Look = look.Rival
		}))
	}
	foot := func(i int) int { return places[i].Max.Y }
	if foot(2) >= foot(1) || foot(1) != foot(3) || foot(1) >= foot(0) || foot(0) >= foot(4) {
		t.Errorf("ranks 3, 2, 1, 2 and 5 stand in %v", places)
	}
}

func TestASeatShowsWhoHasIt(t *testing.T) {
	r := windowtest.BareRig(t, game.Standard())
	seats := make([]view.Item, game.MaxPlayers)
	for i := range seats {
		seats[i] = view.Item{Kind: view.SeatTile, Label: "Press a key to join"}
	}
	r.View.Page = &view.Page{Generation: 1, Layout: view.List, Title: "Party", Rows: [][]view.Item{seats[:4], seats[4:], windowtest.Buttons("Start")}}
	for _, size := range windowtest.Screens[:2] {
		r.Surface = canvas.NewSurface(size)
		r.Paint()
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
			if area := r.Changes(r.Layout.Whole, change); area.Empty() || !area.In(tile) {
				t.Errorf("in %v, %s changes %v of the tile in %v", size, name, area, tile)
			}
		}
	}
}

func TestTheWholeLobbyFitsTheDefaultWindow(t *testing.T) {
	r := windowtest.PartyRig(t, windowtest.ArenaRules(), 3)
	seats := slices.Repeat([]view.Item{{Kind: view.SeatTile}}, 4)
	choices := slices.Repeat([][]view.Item{{{Kind: view.Choice, Label: "Bots", Note: "They play fair", Value: "Normal"}}}, 7)
	r.View.Status = nil
	r.View.Page = &view.Page{
		Generation: 1, Layout: view.List, Title: "Party", Lines: []string{"Press a key to join."}, HasPreview: true, Preview: r.Shown,
		Rows: slices.Concat([][]view.Item{seats, seats}, choices, [][]view.Item{windowtest.Buttons("Start")}),
	}
	lobby := r.View.Page
	preview := r.Changes(image.Rectangle{Max: r.Surface.Size}, func() { lobby.Preview = nil })
	if preview.Empty() {
		t.Error("the preview does not show")
	}
	for item := range len(slices.Concat(r.View.Page.Rows...)) {
		if !slices.ContainsFunc(r.Pointers.Targets, func(target input.Target) bool {
			return target.Input.Item == item && target.Area.Dy() >= page.ButtonHeight && !target.Area.Overlaps(preview)
		}) {
			t.Errorf("item %d is cut off, or lies under the preview", item)
		}
	}
}
