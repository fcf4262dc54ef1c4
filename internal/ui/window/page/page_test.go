package page_test

import (
	"image"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

func TestAPauseCardLeavesTheHeadInView(t *testing.T) {
	r := windowtest.New(t, windowtest.InMode(game.Both), view.Preferences{ReducedMotion: true})
	for x := 3; x < r.World.Board.Width; x += 4 {
		for y := 0; y < r.World.Board.Height; y += 3 {
			head := entities.Point{X: x, Y: y}
			r.Lay(0, head, entities.Right, 3)
			r.Enter(view.Paused)
			if r.Picture().Count(r.CellArea(head), r.Palette.Card) > 0 {
				t.Errorf("the head at %v is hidden", head)
			}
		}
	}
}

func listOf(kind view.Kind, rows, columns int) *view.Page {
	page := &view.Page{Layout: view.List, Generation: 9, Title: "A list", Footnote: "Kept in a file"}
	item := view.Item{Kind: kind, Label: "A label", Value: "A value", Rank: 1, Picture: view.Wall, Note: "A note that is long enough to need a second line on most screens"}
	if kind == view.Tile {
		item.Map = new(game.Standard())
	} else if kind == view.Record {
		item.Note = "A note"
	}
	for range rows {
		page.Rows = append(page.Rows, slices.Repeat([]view.Item{item}, columns))
	}
	page.Rows = append(page.Rows, windowtest.Buttons("Back", "Start"))
	return page
}

func calendarList() *view.Page {
	page := listOf(view.Day, 6, 7)
	page.Figures = slices.Repeat([]view.Item{{Label: "Streak", Value: "12 days", Picture: view.Streak}}, 3)
	page.Rows = slices.Concat(listOf(view.Entry, 6, 1).Rows[:6], [][]view.Item{{{Kind: view.Month, Label: "May 2027"}}}, page.Rows)
	return page
}

// clickOn returns what a click gives in the middle of an item, and whether enough of it shows for a finger.
func clickOn(r *windowtest.Rig, item int) (got input.Input, roomy bool) {
	for _, target := range r.Pointers.Targets {
		if target.Input == (input.Input{Action: input.Click, Item: item}) {
			at := paint.Middle(target.Area).Sub(image.Pt(target.Area.Dx()/3, 0))
			return r.Click(at), target.Area.In(r.Layout.Whole) && target.Area.Dy() >= 20 && !target.Area.Overlaps(r.Layout.Joystick)
		}
	}
	return got, false
}

func TestEveryItemOfEveryKindOfPageCanBeSeenAndClickedAtAnySize(t *testing.T) {
	title := &view.Page{Layout: view.TitleScreen, Generation: 8, Title: "SnakeGame", Rows: slices.Repeat([][]view.Item{windowtest.Buttons("Continue", "Settings")}, 4)}
	pages := []*view.Page{
		windowtest.Cards[view.Ready], windowtest.Cards[view.Paused], windowtest.Cards[view.Over], title,
		listOf(view.Choice, 9, 1), listOf(view.Record, 20, 1), listOf(view.Tile, 4, 3), listOf(view.Letter, 4, 10), listOf(view.Toggle, 2, 3), calendarList(),
	}
	for _, size := range []image.Point{window.DefaultSize(false), {400, 300}, {400, 900}, {736, 737}, {1170, 2532}, {1900, 300}, {3840, 2160}} {
		r := windowtest.New(t, game.Standard(), view.Preferences{ReducedMotion: true})
		r.Surface = canvas.NewSurface(size)
		for _, page := range pages {
			r.View.Page, r.View.Preferences.Pad = page, page.Layout == view.Card || page.Layout == view.Strip
			index := 0
			for _, row := range page.Rows {
				for i := range row {
					// Only the first and last of a long page are worth the painting.
					if count := len(slices.Concat(page.Rows...)); index < 2 || index >= count-4 {
						was := row[i].Focused
						row[i].Focused = true
						r.Paint()
						row[i].Focused = was
						if got, roomy := clickOn(r, index); !roomy || got != (input.Input{Action: input.Click, Item: index}) {
							t.Errorf("%q in %v: item %d gives %+v; it is in view: %v", page.Title, size, index, got, roomy)
						}
					}
					index++
				}
			}
		}
	}
}

func TestAHeadingTakesNoClickAndScrollsIntoViewWithItsRow(t *testing.T) {
	r := windowtest.New(t, game.Standard(), view.Preferences{ReducedMotion: true})
	page := listOf(view.Entry, 40, 1)
	page.Rows[0][0].Kind, r.View.Page = view.Heading, page
	atTop := r.Picture()
	for _, row := range []int{39, 1} {
		page.Rows[row][0].Focused = true
		r.Paint()
		page.Rows[row][0].Focused = false
	}
	if windowtest.Changed(atTop, r.Picture(), atTop.Whole()) > 0 {
		t.Error("the list did not scroll back to its heading")
	}
	if got, _ := clickOn(r, 0); got != (input.Input{}) {
		t.Errorf("the heading gives %+v", got)
	}
}

func TestEachStarAndEachTickChangesThePicture(t *testing.T) {
	for name, show := range map[string]func(page *view.Page, n int){
		"tile": func(page *view.Page, n int) { page.Rows[0][0].Stars = view.Stars{Won: n, Of: 3} },
		"entry": func(page *view.Page, n int) {
			page.Rows[0][0] = view.Item{Kind: view.Entry, Stars: view.Stars{Won: n, Of: 3}}
		},
		"toggle": func(page *view.Page, n int) { page.Rows[0][0] = view.Item{Kind: view.Toggle, On: n%2 == 1} },
		"page":   func(page *view.Page, n int) { page.Stars, page.StarsDue = view.Stars{Won: 3, Of: 3}, float64(3-n) },
	} {
		r := windowtest.New(t, game.Standard(), view.Preferences{ReducedMotion: true})
		r.View.Page = listOf(view.Tile, 1, 1)
		show(r.View.Page, 0)
		for n := 1; n <= 3; n++ {
			before := r.Picture()
			if show(r.View.Page, n); windowtest.Changed(before, r.Picture(), before.Whole()) == 0 {
				t.Errorf("%s: %d looks like %d", name, n, n-1)
			}
		}
	}
}

func TestDraggingAListScrollsItAndPressesNothing(t *testing.T) {
	r := windowtest.New(t, game.Standard(), view.Preferences{ReducedMotion: true})
	r.View.Page = listOf(view.Record, 40, 1)
	r.Paint()
	at := paint.Middle(r.Layout.Whole)
	before := r.Click(at)
	r.Pointers.Press(0, at)
	windowtest.MustGive(t, "dragging", r.Pointers.Move(0, at.Sub(image.Pt(0, 200))), input.Input{})
	windowtest.MustGive(t, "letting go", r.Pointers.Release(0, at.Sub(image.Pt(0, 200))), input.Input{})
	if r.Paint(); r.Click(at).Item != before.Item+5 {
		t.Errorf("item %d was there, and now item %d", before.Item, r.Click(at).Item)
	}
}
