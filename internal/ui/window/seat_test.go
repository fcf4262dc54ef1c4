package window_test

import (
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/look"
	"snakegame/internal/view"
)

// seated shows one snake of a pair in mid-play, and removes the other. It is the only person, and has a look.
func seated(t *testing.T, side, snake int, look look.Look) *windowtest.Rig {
	rules := windowtest.InMode(game.Basic)
	rules.Players, rules.Width, rules.Height = 2, side, side
	r, ghost := windowtest.BareRig(t, rules), windowtest.BareRig(t, windowtest.InMode(game.Basic))
	r.Shown.Seats = []view.Seat{{Look: 7}, {Look: 7}}
	r.Shown.Seats[snake] = view.Seat{Look: look, Local: true, Tag: "Ann"}
	r.Lay(snake, entities.Point{X: side - 9, Y: side - 9}, entities.Right, 6)
	r.World.Snakes[1-snake].Remove()
	r.Shown.Stepwise, r.Shown.Countdown = true, 2
	r.Shown.Path, r.Shown.Ghost = []entities.Point{{X: side - 4, Y: side - 4}}, &ghost.World.Scene
	return r
}

func TestASnakeIsDrawnByItsSeatAndNotByItsIndex(t *testing.T) {
	for _, side := range []int{20, 160} { // the second scrolls
		first := seated(t, side, 0, 4)
		want, area := first.Picture(), first.BoardArea()
		if share := windowtest.Changed(want, seated(t, side, 1, 4).Picture(), area); share > 0 {
			t.Errorf("on a board of %d, the same seat with another index changes %.4f of it", side, share)
		}
		if windowtest.Changed(want, seated(t, side, 0, 5).Picture(), area) == 0 {
			t.Errorf("on a board of %d, another look changes nothing", side)
		}
	}
}

func TestAScoreIsDrawnInItsOwnLook(t *testing.T) {
	for _, where := range []string{"bar", "result", "podium"} {
		r := windowtest.PartyRig(t, windowtest.ArenaRules(), 3)
		scores := r.View.Status.Scores
		if where != "bar" {
			scores = slices.Clone(scores)
			r.View.Page = &view.Page{Generation: 1, Scores: scores, Podium: where == "podium", Rows: [][]view.Item{windowtest.Buttons("Home")}}
		}
		r.Paint()
		for i := range game.MaxPlayers {
			if r.Changes(r.Layout.Whole, func() { scores[i].Look = look.Look(game.MaxPlayers - 1 - i) }).Empty() {
				t.Errorf("in the %s, score %d keeps the look of its index", where, i)
			}
		}
	}
}

func TestTheCountdownHidesNobodysHead(t *testing.T) {
	rules := windowtest.InMode(game.Basic)
	rules.Players = 2
	for _, x := range []int{7, 13} {
		r, other := windowtest.BareRig(t, rules), entities.Point{X: x, Y: 9}
		r.Shown.Seats, r.Shown.Stepwise = []view.Seat{{Local: true}, {Look: 4}}, true
		r.Lay(0, entities.Point{X: 10, Y: 9}, entities.Up, 3)
		r.Lay(1, other, entities.Up, 3)
		r.Paint()
		if hidden := r.Changes(r.CellArea(other), func() { r.Shown.Countdown = 1 }); !hidden.Empty() {
			t.Errorf("it covers %v of the head at %v", hidden, other)
		}
	}
}
