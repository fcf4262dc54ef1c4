package page_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/input"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// find returns the row and column at which some ASCII text first stands.
func find(t *testing.T, screen []termtest.Row, text string) (row, column int) {
	t.Helper()
	for row, l := range strings.Split(termtest.TextOf(screen), "\n") {
		if column := strings.Index(l, text); column >= 0 {
			return row, column
		}
	}
	t.Fatalf("no %q on\n%s", text, termtest.TextOf(screen))
	return 0, 0
}

func TestAResultListsNineSnakesOverItsButtons(t *testing.T) {
	frame := termtest.FrameOf(termtest.CrowdWorld(t, termtest.WithRival))
	frame.Board.Phase, frame.Page = view.Over, termtest.PartyResult(false, termtest.PartyScores(1, 2, 0, 0, 1, 0, 0, 0, 0))
	frame.Page.Scores[1].Winner, frame.Status.Scores = true, nil
	for _, people := range []int{4, 1} {
		viewtest.Seat(frame.Board, people)
		screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
		termtest.MustShow(t, screen, append([]string{"Bob <", "[R Play again]", "18"}, termtest.Names...)...)
	}
}

func TestThePodiumStandsByRankAndTiesShareAStep(t *testing.T) {
	frame := termtest.FrameOf(termtest.CrowdWorld(t, termtest.Standard))
	frame.Board.Phase, frame.Page, frame.Status.Scores = view.Over, termtest.PartyResult(true, termtest.PartyScores(1, 3, 0, 0, 2, 1, 0, 0)), nil
	screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
	const widestStep = 22
	firstRow, first := find(t, screen, "# 1 #")
	secondRow, second := find(t, screen, "# 2 #")
	thirdRow, third := find(t, screen, "# 3 #")
	if !(second < first && first < third && firstRow < secondRow && secondRow < thirdRow) {
		t.Errorf("the steps are out of order:\n%s", termtest.TextOf(screen))
	}
	for snake, step := range map[string][2]int{"========&>": {firstRow, first}, "%%%%%%%%5>": {secondRow, second}, "[]@> Ann": {thirdRow - 1, third}, "//6> Clover": {thirdRow, third}} {
		if row, column := find(t, screen, snake); row != step[0]-1 || column > step[1] || column < step[1]-widestStep/2 {
			t.Errorf("%s is not on its step:\n%s", snake, termtest.TextOf(screen))
		}
	}
	termtest.MustShow(t, screen, "5 oo Computer", "5 ww Hazel", "Play again")
}

func TestThePodiumFitsWhenAllButTheWinnerTie(t *testing.T) {
	frame := termtest.FrameOf(termtest.CrowdWorld(t, termtest.Standard))
	frame.Board.Phase, frame.Page, frame.Status.Scores = view.Over, termtest.PartyResult(true, termtest.PartyScores(0, 3, 0, 0, 0, 0, 0, 0)), nil
	screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
	termtest.MustShow(t, screen, append([]string{"# 1 #", "# 2 #", "Play again"}, termtest.Names[:game.MaxPlayers]...)...)
	termtest.MustNotShow(t, screen, "# 3 #")
}

func TestTheLobbyKeepsEverySeatInViewWhileItsChoicesScroll(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	for focus, focused := range map[int]string{1: "[    Bramble     ]", 2: "> Preset", 7: "> Speed"} {
		frame.Status, frame.Page = nil, termtest.Lobby(focus)
		screen := termtest.Draw(t, frame, cells.Size{Columns: 80, Rows: 17}, termtest.Plain, view.Preferences{})
		termtest.MustShow(t, screen, focused, "[][][]@>", "oooooo3>", "//////6>", "Ann", "W A S D", "Normal bot", "Add a bot", "... more", "Start")
		termtest.MustNotShow(t, screen, "7>", "8>")
	}
}

func TestTheWholeLobbyFitsTheUsualTerminal(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, termtest.Lobby(0)
	frame.Page.Rows = slices.Insert(frame.Page.Rows, 2, []view.Item{{Kind: view.Entry, Label: "Peacock", Note: "It is deadly to everyone alike", Value: "Off"}})
	screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
	termtest.MustShow(t, screen, "Peacock  It is deadly to everyone alike", "Speed    A note")
	termtest.MustNotShow(t, screen, "... more")
}

func TestAClickOnASeatPressesIt(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status, frame.Page = nil, termtest.Lobby(0)
	display := termtest.NewDisplay(termtest.UsualSize, termtest.Plain)
	screen := display.Draw(t, frame)
	for item, words := range map[int]string{1: "W A S D", 6: "Add a bot", 8: "Preset"} {
		row, column := find(t, screen, words)
		spot := cells.PointerAt(column, row)
		if !slices.ContainsFunc(display.Targets(), func(target input.Target) bool { return spot.In(target.Area) && target.Input.Item == item }) {
			t.Errorf("a click on %q does not press item %d", words, item)
		}
	}
}

func TestARoundsCardShowsEachPlacingBesideTheTally(t *testing.T) {
	frame := termtest.FrameOf(termtest.CrowdWorld(t, termtest.Standard))
	frame.Board.Phase, frame.Page = view.Over, termtest.PartyResult(false, termtest.PartyScores(1, 0, 0, 0, 0, 0, 0, 0))
	var placings []string
	for i := range frame.Page.Scores {
		score := &frame.Page.Scores[i]
		score.Points, score.Note = strconv.Itoa(score.Rounds.Won), "Out at 0:1"+strconv.Itoa(i)
		placings = append(placings, score.Note)
	}
	for _, size := range []cells.Size{termtest.UsualSize, {Columns: 80, Rows: 18}} {
		termtest.MustShow(t, termtest.Draw(t, frame, size, termtest.Plain, view.Preferences{}), append(placings, "Play again")...)
	}
}
