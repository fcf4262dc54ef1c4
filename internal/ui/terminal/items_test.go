package terminal

import (
	"testing"

	"snakegame/internal/view"
)

func TestHeadingsTicksAndStarsReadWithoutColour(t *testing.T) {
	page := longSheet(view.Entry, -1)
	page.Rows[0] = []view.Item{{Kind: view.Heading, Label: "Twists", Note: "Mix them", Value: "1 on"}}
	page.Rows[1] = []view.Item{{Kind: view.Toggle, Label: "Walls", On: true}, {Kind: view.Toggle, Label: "Dark"}}
	page.Rows[2][0].Stars, page.Rows[3][0].Stars = view.Stars{Won: 2, Of: 3}, view.Stars{Won: 1, Of: 3}
	page.Rows[3][0].Kind = view.Tile
	frame := frameOf(newWorld(t, standard))
	frame.Status, frame.Page, frame.Preferences = nil, page, view.Preferences{}

	r := newRig(t, usualSize, plainTerminal)
	defer r.sim.Fini()
	page.Rows[39][0].Focused = true
	r.Draw(frame)
	page.Rows[39][0].Focused, page.Rows[1][0].Focused = false, true
	r.Draw(frame)
	mustShow(t, r.seen(), "Twists  Mix them ---", "--- 1 on", "> [*] Walls", "[ ] Dark", "* * -", "* - -")
}

func TestAResultShowsOnlyTheStarsThatHavePoppedIn(t *testing.T) {
	frame := frameOf(newWorld(t, standard))
	frame.Board.Phase, frame.Page = view.Over, fullResultCard()
	frame.Page.Stars = view.Stars{Won: 2, Of: 3}
	for due, want := range []string{"* * -", "* - -", "- - -"} {
		frame.Page.StarsDue = float64(due)
		mustShow(t, drawn(t, frame, usualSize, plainTerminal, view.Preferences{}), want)
	}
}

func TestACalendarShowsItsDaysWithoutColourAtAnySize(t *testing.T) {
	week := []view.Item{{}, {Label: "1", Won: true, Played: true}, {Label: "2", Played: true}, {Label: "3", Focused: true}, {Label: "4", Today: true}, {Label: "5"}, {Label: "6"}}
	for i := range week {
		week[i].Kind = view.Day
	}
	frame := frameOf(newWorld(t, standard))
	frame.Status, frame.Page = nil, &view.Page{Layout: view.List, Lines: []string{"●●○"}, Rows: [][]view.Item{
		{{Kind: view.Entry, Label: "Portal"}}, {{Kind: view.Month, Label: "June 2027", Note: "Mo Tu We Th Fr Sa Su"}}, week, {{Label: "Play"}},
	}}
	for _, size := range []Size{usualSize, leastForPages} {
		mustShow(t, drawn(t, frame, size, plainTerminal, view.Preferences{}), "##-", "Portal", "June 2027", "Mo  Tu  We  Th  Fr  Sa  Su", "1*  2+> 3 ( 4)  5   6")
	}
}
