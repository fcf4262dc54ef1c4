package outline_test

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/dev/tour"
	"snakegame/internal/input"
	"snakegame/internal/ui/outline"
	"snakegame/internal/view"
)

var onAPage = tour.Options{Windowed: true, Browser: true}

func TestEveryControlOfEveryScreenIsOfferedWithAName(t *testing.T) {
	tour.Walk(t, onAPage, func(screen string, v *view.View) {
		o := outline.Of(v, nil)
		seen := map[string]bool{outline.Words: true, outline.Controls: true}
		offered := map[int]string{}
		for i, e := range o.Elements {
			isParent := i+1 < len(o.Elements) && path.Dir(o.Elements[i+1].ID) == e.ID
			if seen[e.ID] || !seen[path.Dir(e.ID)] || e.Name == "" && e.Text == "" && !isParent {
				t.Errorf("%s: %+v is there twice, or has no parent or no name", screen, e)
			}
			if seen[e.ID] = true; e.Focusable {
				offered[e.Input.Item] = e.ID
			}
		}
		if v.Page == nil {
			return
		}
		for i, item := range slices.Concat(v.Page.Rows...) {
			if item.Pressable() != (offered[i] != "") || item.Focused && !v.Page.AwaitsKey && o.Focus != offered[i] {
				t.Errorf("%s: %q is offered as %q, and the focus is on %q", screen, item.Label, offered[i], o.Focus)
			}
		}
	})
}

func page(generation int, rows ...[]view.Item) *view.View {
	return &view.View{Board: &view.Board{}, Page: &view.Page{Layout: view.List, Generation: generation, Rows: rows}}
}

func TestShapesAndPicturesArePutIntoWords(t *testing.T) {
	for want, item := range map[string]view.Item{
		"switch Motion on":                          {Kind: view.Choice, Label: "Motion", Value: "On", Switch: view.SwitchedOn},
		"switch Portals":                            {Kind: view.Toggle, Label: "Portals"},
		"radiogroup; radio Deutsch":                 {Kind: view.Toggle, Label: "Deutsch", Exclusive: true},
		"slider Speed Fast; button Speed: previous": {Kind: view.Choice, Label: "Speed", Value: "Fast"},
		"radiogroup; radio Hard, already beaten on": {Kind: view.Option, Label: "Hard", On: true, Won: true},
		"button Clover, Stars: 2 of 3":              {Kind: view.Tile, Label: "Clover", Stars: view.Stars{Won: 2, Of: 3}, Won: true},
		"heading Lawn, Stars: 4 of 18":              {Kind: view.Heading, Label: "Lawn", Value: "4 of 18", Stars: view.Stars{Won: 1, Of: 1}},
		"button 2 May 2026 Portals date":            {Kind: view.Day, Label: "2", Spoken: "2 May 2026", Note: "Portals", Today: true},
		"button 3 May 2026":                         {Kind: view.Day, Label: "3", Spoken: "3 May 2026", Note: "Portals", Inert: true},
		"list; listitem Tiger, not earned yet, Win": {Kind: view.Feature, Label: "Tiger", Note: "Win", Locked: true, ReadOnly: true},
		"table; row; cell Rank 1; cell Ann; cell 9": {Kind: view.Record, Rank: 1, Label: "Ann", Value: "9", ReadOnly: true},
	} {
		var got []string
		for _, e := range outline.Of(page(1, []view.Item{item}), nil).Elements {
			words := fmt.Sprintln(e.Role, e.Name, e.Text, e.Value, e.Description, e.Current, map[bool]string{true: "on"}[e.On])
			got = append(got, strings.Join(strings.Fields(words), " "))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnElementLiesWhereAPointerPressesIt(t *testing.T) {
	whole, arrow := image.Rect(0, 0, 300, 50), image.Rect(200, 0, 240, 50)
	o := outline.Of(page(1, []view.Item{{Kind: view.Choice, Label: "Speed"}}, []view.Item{{Label: "Scrolled away"}}),
		[]input.Target{{Area: arrow, Input: input.Input{Action: input.ClickLess}}, {Area: whole, Input: input.Input{Action: input.Click}}})
	for i, want := range []image.Rectangle{whole, arrow, {}} {
		if e := o.Elements[i]; e.Area != want {
			t.Errorf("%q lies at %v, want %v", e.Name, e.Area, want)
		}
	}
}

func TestOnlyNewsIsAnnounced(t *testing.T) {
	v := page(1, []view.Item{{Kind: view.Choice, Label: "Theme", Value: "Garden", Focused: true}}, []view.Item{{Label: "Speed: Slow"}})
	p := v.Page
	var announcer outline.Announcer
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() { p.Title, p.Lines = "Play", []string{"Choose."} }, "Play. Choose. Theme, Garden."},
		{func() {}, ""},
		{func() { p.Rows[0][0].Value = "Night" }, ""}, // a screen reader says that itself
		{func() { p.Rows[0][0].Value = "Phone"; announcer.NoteClick() }, "Phone."},
		{func() { p.Rows[1][0].Label = "Speed: Fast" }, "Speed: Fast."},
		{func() { p.Rows = append(p.Rows, []view.Item{{Kind: view.SeatTile, Label: "Bo"}}) }, "Bo."},
		{func() { p.Problem = "The disk is full." }, "The disk is full."},
		{func() { p.Problem = "" }, ""},
		{func() { v.Hint = &view.Item{Label: "Mind the peacock!"} }, "Mind the peacock!"},
		{func() {}, ""},
		{func() { // a result counts up
			*p = view.Page{Generation: 2, Title: "You win!", Scores: []view.Score{{Name: "Ann", Points: "3"}}}
			v.Board.Phase, v.Moving, v.Hint = view.Over, true, nil
		}, ""},
		{func() { p.Scores[0].Points, v.Moving = "12", false }, "You win! Ann, 12."},
	} {
		step.change()
		if got := announcer.News(v, outline.Of(v, nil)); got != step.want {
			t.Errorf("announced %q, want %q", got, step.want)
		}
	}
}

// BenchmarkARound is what each frame of a round pays.
func BenchmarkARound(b *testing.B) {
	v := &view.View{Board: &view.Board{Phase: view.Running}, Status: &view.Status{}}
	var announcer outline.Announcer
	for b.ReportAllocs(); b.Loop(); {
		announcer.News(v, outline.Of(v, nil))
	}
}
