package terminal

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

func withRival(r *game.Rules) { r.Mode = game.Computer }

// find returns the row and column at which some ASCII text first stands.
func find(t *testing.T, screen []seen, text string) (row, column int) {
	t.Helper()
	for row, l := range strings.Split(textOf(screen), "\n") {
		if column := strings.Index(l, text); column >= 0 {
			return row, column
		}
	}
	t.Fatalf("no %q on\n%s", text, textOf(screen))
	return 0, 0
}

func TestTheTallyIsWholeHoweverManyPlayAndWhateverTheirNames(t *testing.T) {
	frame := frameOf(crowdWorld(t, withRival))
	frame.Hint = &view.Item{Label: "A hint"}
	for count := 2; count <= len(names); count++ {
		for _, name := range []string{"Al", strings.Repeat("小明", 16), strings.Repeat("W", 32)} {
			frame.Status.Scores = nil
			for i := range count {
				frame.Status.Scores = append(frame.Status.Scores, view.Score{Name: name, Points: "1234.5", Rounds: view.Stars{Won: 90 + i, Of: 99}})
			}
			for _, size := range []Size{usualSize, {46, 24}} {
				screen := drawn(t, frame, size, plainTerminal, view.Preferences{})
				for i := range count {
					mustShow(t, screen[:1], fmt.Sprint("*", 90+i))
				}
			}
		}
	}
}

func TestTheTallyCrossesOutTheDeadAndKeepsNumberedNamesApart(t *testing.T) {
	frame := frameOf(crowdWorld(t, standard))
	frame.Status.Scores = partyScores(1, 2, 0, 0, 1, 0, 0, 0)
	frame.Status.Scores[1].Out = true
	mustShow(t, drawn(t, frame, usualSize, plainTerminal, view.Preferences{})[:1], "[]Ann*1 X Bob*2", "||P4*0")
	frame.Status.Scores = frame.Status.Scores[:2]
	mustShow(t, drawn(t, frame, usualSize, plainTerminal, view.Preferences{})[:1], "[] Ann 10 * - -", "X  Bob 11 * * -", "Length 3")
}

func TestATallyOfTwoLeavesRoomForTheirLengths(t *testing.T) {
	frame := frameOf(newWorld(t, crowded))
	frame.Status.Length = "Length 112 and 103"
	frame.Status.Scores[0].Rounds, frame.Status.Scores[1].Rounds = view.Stars{Won: 2, Of: 2}, view.Stars{Of: 2}
	mustShow(t, drawn(t, frame, usualSize, plainTerminal, view.Preferences{})[:1], "Ann 0 * *", "Bob 0 - -", "Computer 0", frame.Status.Length)
}

func TestAResultListsNineSnakesOverItsButtons(t *testing.T) {
	frame := frameOf(crowdWorld(t, withRival))
	frame.Board.Phase, frame.Page = view.Over, partyResult(false, partyScores(1, 2, 0, 0, 1, 0, 0, 0, 0))
	frame.Page.Scores[1].Winner, frame.Status.Scores = true, nil
	for _, people := range []int{4, 1} {
		viewtest.Seat(frame.Board, people)
		screen := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})
		mustShow(t, screen, append([]string{"Bob <", "[R Play again]", "18"}, names...)...)
	}
}

func TestThePodiumStandsByRankAndTiesShareAStep(t *testing.T) {
	frame := frameOf(crowdWorld(t, standard))
	frame.Board.Phase, frame.Page, frame.Status.Scores = view.Over, partyResult(true, partyScores(1, 3, 0, 0, 2, 1, 0, 0)), nil
	screen := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})
	firstRow, first := find(t, screen, "# 1 #")
	secondRow, second := find(t, screen, "# 2 #")
	thirdRow, third := find(t, screen, "# 3 #")
	if !(second < first && first < third && firstRow < secondRow && secondRow < thirdRow) {
		t.Errorf("the steps are out of order:\n%s", textOf(screen))
	}
	for snake, step := range map[string][2]int{"========&>": {firstRow, first}, "%%%%%%%%5>": {secondRow, second}, "[]@> Ann": {thirdRow - 1, third}, "//6> Clover": {thirdRow, third}} {
		if row, column := find(t, screen, snake); row != step[0]-1 || column > step[1] || column < step[1]-widestStep/2 {
			t.Errorf("%s is not on its step:\n%s", snake, textOf(screen))
		}
	}
	mustShow(t, screen, "5 oo Computer", "5 ww Hazel", "Play again")
}

func TestThePodiumFitsWhenAllButTheWinnerTie(t *testing.T) {
	frame := frameOf(crowdWorld(t, standard))
	frame.Board.Phase, frame.Page, frame.Status.Scores = view.Over, partyResult(true, partyScores(0, 3, 0, 0, 0, 0, 0, 0)), nil
	screen := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})
	mustShow(t, screen, append([]string{"# 1 #", "# 2 #", "Play again"}, names[:game.MaxPlayers]...)...)
	mustNotShow(t, screen, "# 3 #")
}

func TestTheLobbyKeepsEverySeatInViewWhileItsChoicesScroll(t *testing.T) {
	frame := frameOf(newWorld(t, standard))
	for focus, focused := range map[int]string{1: "[   Bramble    ]", 2: "> Preset", 7: "> Speed"} {
		frame.Status, frame.Page = nil, lobby(focus)
		screen := drawn(t, frame, Size{80, 17}, plainTerminal, view.Preferences{})
		mustShow(t, screen, focused, "[][][]@>", "oooooo3>", "//////6>", "Ann", "W A S D", "Normal bot", "Add a bot", "... more", "Start")
		mustNotShow(t, screen, "7>", "8>")
	}
}

func TestTheWholeLobbyFitsTheUsualTerminal(t *testing.T) {
	frame := frameOf(newWorld(t, standard))
	frame.Status, frame.Page = nil, lobby(0)
	frame.Page.Rows = slices.Insert(frame.Page.Rows, 2, []view.Item{{Kind: view.Entry, Label: "Peacock", Note: "It is deadly to everyone alike", Value: "Off"}})
	screen := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})
	mustShow(t, screen, "Peacock  It is deadly to everyone alike", "Speed    A note")
	mustNotShow(t, screen, "... more")
}

func TestAClickOnASeatPressesIt(t *testing.T) {
	frame := frameOf(newWorld(t, standard))
	frame.Status, frame.Page = nil, lobby(0)
	r := newRig(t, usualSize, plainTerminal)
	defer r.sim.Fini()
	r.Draw(frame)
	for item, words := range map[int]string{1: "W A S D", 6: "Add a bot", 8: "Preset"} {
		row, column := find(t, r.seen(), words)
		spot := pointerArea(image.Rect(column, row, column+1, row+1))
		if !slices.ContainsFunc(r.mouse.Targets, func(target input.Target) bool { return spot.In(target.Area) && target.Input.Item == item }) {
			t.Errorf("a click on %q does not press item %d", words, item)
		}
	}
}

func TestTheCoverHasRoomForTenEntries(t *testing.T) {
	entries := strings.Fields("Continue Play Levels Daily Party Scores Replays Settings Help Quit")
	frame := frameOf(newWorld(t, standard))
	for size, columns := range map[Size]int{usualSize: 1, {80, 19}: 1, leastForPages: 2} {
		frame.Status, frame.Page = nil, &view.Page{Layout: view.TitleScreen, Title: "Snake"}
		for labels := range slices.Chunk(entries, columns) {
			var row []view.Item
			for _, label := range labels {
				row = append(row, view.Item{Label: label})
			}
			frame.Page.Rows = append(frame.Page.Rows, row)
		}
		mustShow(t, drawn(t, frame, size, richTerminal, view.Preferences{}), append([]string{"╭", "╯", "open"}, entries...)...)
	}
}
