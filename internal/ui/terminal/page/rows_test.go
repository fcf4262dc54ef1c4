package page_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/dev/termtest"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/skin"
	"snakegame/internal/view"
)

func TestHeadingsTicksAndStarsReadWithoutColour(t *testing.T) {
	page := termtest.LongList(view.Entry, -1)
	page.Rows[0] = []view.Item{{Kind: view.Heading, Label: "Twists", Note: "Mix them", Value: "1 on"}}
	page.Rows[1] = []view.Item{{Kind: view.Toggle, Label: "Walls", On: true}, {Kind: view.Toggle, Label: "Dark"}}
	page.Rows[2][0].Stars, page.Rows[3][0].Stars = view.Stars{Won: 2, Of: 3}, view.Stars{Won: 1, Of: 3}
	page.Rows[3][0].Kind = view.Tile
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page, frame.Preferences = nil, page, view.Preferences{}

	display := termtest.NewDisplay(termtest.UsualSize, termtest.Plain)
	page.Rows[39][0].Focused = true
	display.Draw(t, frame)
	page.Rows[39][0].Focused, page.Rows[1][0].Focused = false, true
	termtest.MustShow(t, display.Draw(t, frame), "Twists  Mix them ---", "--- 1 on", "> [*] Walls", "[ ] Dark", "* * -", "* - -")
}

func TestWordsThatOverflowASmallTerminalLeaveTheButtons(t *testing.T) {
	long := strings.Repeat("many words ", 40)
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, &view.Page{Layout: view.List, Lines: []string{long}, Rows: [][]view.Item{{{Label: "Home"}}}}
	display := termtest.NewDisplay(skin.LeastForPages, termtest.Plain)
	termtest.MustShow(t, display.Draw(t, frame), "many words", "Home")
	frame.Page.Problem = long
	termtest.MustShow(t, display.Draw(t, frame), "many words")
}

func TestACalendarShowsItsDaysWithoutColourAtAnySize(t *testing.T) {
	week := []view.Item{{}, {Label: "1", Won: true, Played: true}, {Label: "2", Played: true}, {Label: "3", Focused: true}, {Label: "4", Today: true}, {Label: "5"}, {Label: "6"}}
	for i := range week {
		week[i].Kind = view.Day
	}
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, &view.Page{Layout: view.List, Lines: []string{"●●○"}, Rows: [][]view.Item{
		{{Kind: view.Entry, Label: "Portal"}}, {{Kind: view.Month, Label: "June 2027"}}, week, {{Label: "Play"}},
	}}
	for _, size := range []cells.Size{termtest.UsualSize, skin.LeastForPages} {
		termtest.MustShow(t, termtest.Draw(t, frame, size, termtest.Plain, view.Preferences{}), "##-", "Portal", "June 2027", "Mo  Tu  We  Th  Fr  Sa  Su", "1*  2+> 3 ( 4)  5   6")
	}
}

func TestALongListKeepsItsFocusAndItsLastRowInView(t *testing.T) {
	for _, kind := range []view.Kind{view.Choice, view.Record, view.Tile} {
		for _, focus := range []int{0, 17, 39} {
			frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
			frame.Status, frame.Page = nil, termtest.LongList(kind, focus)
			for _, size := range []cells.Size{termtest.UsualSize, skin.LeastForPages} {
				termtest.MustShow(t, termtest.Draw(t, frame, size, termtest.Plain, view.Preferences{}), fmt.Sprint("Row ", focus, "."), "... more", "Back")
			}
		}
	}
}

func TestTheTitleScreenShowsEveryControlAtAnySizeAndItsNotesWhereTheyFit(t *testing.T) {
	row := func(kind view.Kind, labels string) (items []view.Item) {
		for label := range strings.FieldsSeq(labels) {
			items = append(items, view.Item{Kind: kind, Label: label, Note: "A note"})
		}
		return items
	}
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, &view.Page{Layout: view.TitleScreen, Title: "Snake", Rows: [][]view.Item{
		row(view.Portrait, "Ann"), row(view.Hero, "GO Saved New"), row(view.Feature, "Levels Daily"), row(view.Feature, "Party Snakes"),
		row(view.Button, "Scores Replays Settings Help Problems Quit"),
	}}
	for size, more := range map[cells.Size][]string{termtest.UsualSize: {"A note", "open"}, {Columns: 80, Rows: 19}: {"A note"}, skin.LeastForPages: nil} {
		for _, item := range slices.Concat(frame.Page.Rows...) {
			more = append(more, item.Label)
		}
		termtest.MustShow(t, termtest.Draw(t, frame, size, termtest.Rich, view.Preferences{}), append(more, "╭", "╯")...)
	}
}

func TestARowOfSnakesWithLongNamesTakesTwoLines(t *testing.T) {
	var snakes []view.Item
	var names []string
	for i := range 6 {
		names = append(names, fmt.Sprint("Regenbogen ", i, "."))
		snakes = append(snakes, view.Item{Kind: view.SeatTile, Taken: true, Label: names[i]})
	}
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, &view.Page{Layout: view.List, Rows: [][]view.Item{snakes, {{Label: "Back"}}}}
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{}), names...)
}

func TestOptionsWithNoRoomSideBySideFlowOnWhole(t *testing.T) {
	var options []view.Item
	labels := []string{"Ausgeschaltet", "Leicht", "Mittelschwer", "Schwer"}
	for _, label := range labels {
		options = append(options, view.Item{Kind: view.Option, Label: label})
	}
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, &view.Page{Layout: view.List, Rows: [][]view.Item{options, {{Label: "Back"}}}}
	termtest.MustShow(t, termtest.Draw(t, frame, skin.LeastForPages, termtest.Plain, view.Preferences{}), labels...)
}
