package page_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

func TestAResultShowsOnlyTheStarsThatHavePoppedIn(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Board.Phase, frame.Page = view.Over, termtest.FullResultCard()
	frame.Page.Stars = view.Stars{Won: 2, Of: 3}
	for due, want := range []string{"* * -", "* - -", "- - -"} {
		frame.Page.StarsDue = float64(due)
		termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{}), want)
	}
}

func TestAFullResultFitsTheUsualTerminal(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, func(r *game.Rules) { r.Level = &game.Level{Starts: []entities.Point{{X: 1}}} }))
	frame.Board.Phase, frame.Page = view.Over, termtest.FullResultCard()
	screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Rich, view.Preferences{})
	termtest.MustShow(t, screen, frame.Page.Title, "小明 ★", "▄█  ▀▀█   █▀▀", "1 round won", "New best!", "3rd of 140", "[N Next level: Orchard]")
	for _, button := range slices.Concat(frame.Page.Rows...) {
		termtest.MustShow(t, screen, button.Key+" "+button.Label)
	}
}

func TestACrampedResultKeepsItsScoreAndButtons(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, func(r *game.Rules) { r.Width, r.Height = 10, 8 }))
	frame.Board.Phase, frame.Page = view.Over, termtest.FullResultCard()
	termtest.MustShow(t, termtest.Draw(t, frame, cells.Size{Columns: 40, Rows: 12}, termtest.Plain, view.Preferences{}), "小明 *  12.5", "R Play again", "Esc Home")
}

func TestACrampedResultLeavesOutWholeSentences(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, func(r *game.Rules) { r.Width, r.Height = 4, 4 }))
	frame.Board.Phase = view.Over
	frame.Page = &view.Page{
		Title: "You win!", Scores: []view.Score{{Name: "Ann", Points: "9"}}, Lines: []string{"Ann: rank 1 of 140 games"},
		Rows: [][]view.Item{slices.Repeat([]view.Item{{Key: "R", Label: "Play again"}}, 3)},
	}
	for rows, want := range map[int]int{7: 0, 8: 2} {
		screen := termtest.Draw(t, frame, cells.Size{Columns: 20, Rows: rows}, termtest.Plain, view.Preferences{})
		termtest.MustShow(t, screen, "Ann  9")
		if text := termtest.TextOf(screen); strings.Count(text, "rank 1 of")+strings.Count(text, "140 games") != want {
			t.Errorf("want %d parts of the rank on\n%s", want, text)
		}
	}
}

func TestAResultLeavesACrashInTheMiddleInView(t *testing.T) {
	world := termtest.NewWorld(t, func(r *game.Rules) {
		r.Level = &game.Level{Starts: []entities.Point{{X: 12, Y: 10}}, Blocks: []entities.Point{{X: 16, Y: 10}}}
	})
	termtest.Advance(world, entities.Right, 9)
	frame := termtest.FrameOf(world)
	frame.Board.Phase, frame.Page = view.Over, termtest.FullResultCard()
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, cells.Abilities{Unicode: true}, view.Preferences{}), "◑◑><", "Play again", "12.5")
}

func TestThePromptCoversNoCellOfAnyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world, able := termtest.AnyWorld.Draw(t, "world"), rapid.SampledFrom(termtest.Terminals).Draw(t, "terminal")
		size := board.ScreenFor(world.Board.Width, world.Board.Height, style.NarrowCell)
		size.Columns += rapid.IntRange(0, 60).Draw(t, "spare columns")
		size.Rows += rapid.IntRange(0, 10).Draw(t, "spare rows")
		frame := termtest.FrameOf(world)
		frame.Board.Phase = view.Ready
		bare := termtest.Draw(t, frame, size, able, view.Preferences{})
		frame.Page = termtest.ReadyCard()
		screen := termtest.Draw(t, frame, size, able, view.Preferences{})
		bounds := board.LayOutWhole(world.Board, size).Bounds().Inset(1)
		if termtest.TextOf(screen[bounds.Min.Y:bounds.Max.Y]) != termtest.TextOf(bare[bounds.Min.Y:bounds.Max.Y]) {
			t.Fatalf("the board is covered:\n%s", termtest.TextOf(screen))
		}
	})
}
