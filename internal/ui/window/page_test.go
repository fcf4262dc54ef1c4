package window

import (
	"image"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

func TestACardHidesNothingVital(t *testing.T) {
	for seed := range uint64(40) {
		for phase, card := range cards {
			r := newRig(t, inMode(game.Both), view.Preferences{ReducedMotion: true})
			world, _ := game.New(inMode(game.Both), seed)
			r.world, r.shown.Scene = world, &world.Scene
			for phase != view.Ready && world.Tick < 15*int(seed) && !world.Over() {
				r.tick()
			}
			r.showFood()
			r.enter(phase)
			r.paint()
			var buttons image.Rectangle
			for _, target := range r.Pointers.Targets {
				if target.Input.Action == input.Click {
					buttons = buttons.Union(target.Area)
				}
			}
			shown := r.picture()
			for _, landmark := range r.shown.Landmarks() {
				at := middle(r.cellArea(landmark.At))
				onPaper := phase != view.Ready && shown.at(at.X, at.Y) == shown.at(buttons.Min.X-3, buttons.Min.Y)
				if landmark.Worth >= view.VitalWorth && (at.In(buttons) || onPaper) {
					t.Errorf("seed %d: %q hides %v", seed, card.Title, landmark.At)
				}
			}
		}
	}
}

func sheetOf(kind view.Kind, rows, columns int) *view.Page {
	page := &view.Page{Layout: view.List, Generation: 9, Title: "A list", Footnote: "Kept in a file"}
	item := view.Item{Kind: kind, Label: "A label", Value: "A value", Rank: 1, Picture: view.Wall, Note: "A note that is long enough to need a second line on most screens"}
	if kind == view.Tile {
		item.Map = new(game.Standard())
	}
	for range rows {
		page.Rows = append(page.Rows, slices.Repeat([]view.Item{item}, columns))
	}
	page.Rows = append(page.Rows, buttons("Back", "Start"))
	return page
}

func calendarSheet() *view.Page {
	page := sheetOf(view.Day, 6, 7)
	page.Figures = slices.Repeat([]view.Item{{Label: "Streak", Value: "12 days", Picture: view.Streak}}, 3)
	page.Rows = slices.Concat(sheetOf(view.Entry, 6, 1).Rows[:6], [][]view.Item{{{Kind: view.Month, Label: "May 2027", Note: "Mo Tu We Th Fr Sa Su"}}}, page.Rows)
	return page
}

// clickOn returns what a click gives in the middle of an item, and whether enough of it shows for a finger.
func (r *rig) clickOn(item int) (got input.Input, roomy bool) {
	for _, target := range r.Pointers.Targets {
		if target.Input == (input.Input{Action: input.Click, Item: item}) {
			at := middle(target.Area).Sub(image.Pt(target.Area.Dx()/3, 0))
			return r.click(at), target.Area.In(r.layout.whole) && target.Area.Dy() >= 20 && !target.Area.Overlaps(r.layout.joystick)
		}
	}
	return got, false
}

func TestEveryItemOfEveryKindOfPageCanBeSeenAndClickedAtAnySize(t *testing.T) {
	cover := &view.Page{Layout: view.TitleScreen, Generation: 8, Title: "SnakeGame", Rows: slices.Repeat([][]view.Item{buttons("Continue", "Settings")}, 4)}
	pages := []*view.Page{
		cards[view.Ready], cards[view.Paused], cards[view.Over], cover,
		sheetOf(view.Choice, 9, 1), sheetOf(view.Record, 20, 1), sheetOf(view.Tile, 4, 3), sheetOf(view.Letter, 4, 10), sheetOf(view.Toggle, 2, 3), calendarSheet(),
	}
	for _, size := range []image.Point{DefaultSize(false), {400, 300}, {400, 900}, {736, 737}, {1170, 2532}, {1900, 300}, {3840, 2160}} {
		r := newRig(t, game.Standard(), view.Preferences{ReducedMotion: true})
		r.surface = canvas.NewSurface(size)
		for _, page := range pages {
			r.view.Page, r.view.Preferences.Pad = page, page.Layout == view.Card
			index := 0
			for _, row := range page.Rows {
				for i := range row {
					// Only the first and last of a long page are worth the painting.
					if count := len(slices.Concat(page.Rows...)); index < 2 || index >= count-4 {
						was := row[i].Focused
						row[i].Focused = true
						r.paint()
						row[i].Focused = was
						if got, roomy := r.clickOn(index); !roomy || got != (input.Input{Action: input.Click, Item: index}) {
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
	r := newRig(t, game.Standard(), view.Preferences{ReducedMotion: true})
	page := sheetOf(view.Entry, 40, 1)
	page.Rows[0][0].Kind, r.view.Page = view.Heading, page
	atTop := r.picture()
	for _, row := range []int{39, 1} {
		page.Rows[row][0].Focused = true
		r.paint()
		page.Rows[row][0].Focused = false
	}
	if changed(atTop, r.picture(), atTop.whole()) > 0 {
		t.Error("the list did not scroll back to its heading")
	}
	if got, _ := r.clickOn(0); got != (input.Input{}) {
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
		r := newRig(t, game.Standard(), view.Preferences{ReducedMotion: true})
		r.view.Page = sheetOf(view.Tile, 1, 1)
		show(r.view.Page, 0)
		for n := 1; n <= 3; n++ {
			before := r.picture()
			if show(r.view.Page, n); changed(before, r.picture(), before.whole()) == 0 {
				t.Errorf("%s: %d looks like %d", name, n, n-1)
			}
		}
	}
}

func TestDraggingAListScrollsItAndPressesNothing(t *testing.T) {
	r := newRig(t, game.Standard(), view.Preferences{ReducedMotion: true})
	r.view.Page = sheetOf(view.Record, 40, 1)
	r.paint()
	at := middle(r.layout.whole)
	before := r.click(at)
	r.Pointers.Press(0, at)
	mustGive(t, "dragging", r.Pointers.Move(0, at.Sub(image.Pt(0, 200))), input.Input{})
	mustGive(t, "letting go", r.Pointers.Release(0, at.Sub(image.Pt(0, 200))), input.Input{})
	if r.paint(); r.click(at).Item != before.Item+5 {
		t.Errorf("item %d was there, and now item %d", before.Item, r.click(at).Item)
	}
}

func TestAnOpenEdgeShowsOnlyWhereASnakeCanLeave(t *testing.T) {
	rules := game.Standard()
	rules.Level = &game.Level{Blocks: []entities.Point{{X: 29, Y: 6}}, Starts: []entities.Point{parked}}
	r := bareRig(t, rules)
	shown := r.picture()
	for row, open := range map[int]bool{3: true, 6: false} {
		at := middle(r.cellArea(entities.Point{Y: row})).Sub(image.Pt(r.layout.board.cell/2+2, 0))
		if (shown.at(at.X, at.Y) != shown.at(0, shown.Size.Y-1)) != open {
			t.Errorf("lawn beyond the edge of row %d should be %v", row, open)
		}
	}
}
