package status_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/dev/termtest"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func TestTheTallyIsWholeHoweverManyPlayAndWhateverTheirNames(t *testing.T) {
	frame := termtest.FrameOf(termtest.CrowdWorld(t, termtest.WithRival))
	frame.Hint = &view.Item{Label: "A hint"}
	for count := 2; count <= len(termtest.Names); count++ {
		for _, name := range []string{"Al", strings.Repeat("小明", 16), strings.Repeat("W", 32)} {
			frame.Status.Scores = nil
			for i := range count {
				frame.Status.Scores = append(frame.Status.Scores, view.Score{Name: name, Points: "1234.5", Rounds: view.Stars{Won: 90 + i, Of: 99}})
			}
			for _, size := range []cells.Size{termtest.UsualSize, {Columns: 46, Rows: 24}} {
				screen := termtest.Draw(t, frame, size, termtest.Plain, view.Preferences{})
				for i := range count {
					termtest.MustShow(t, screen[:1], fmt.Sprint("*", 90+i))
				}
			}
		}
	}
}

func TestTheTallyCrossesOutTheDeadAndKeepsNumberedNamesApart(t *testing.T) {
	frame := termtest.FrameOf(termtest.CrowdWorld(t, termtest.Standard))
	frame.Status.Scores = termtest.PartyScores(1, 2, 0, 0, 1, 0, 0, 0)
	frame.Status.Scores[1].Out = true
	pair := slices.Clone(frame.Status.Scores[:2])
	for i := range frame.Status.Scores {
		frame.Status.Scores[i].Points = ""
	}
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})[:1], "[]Ann*1 X Bob*2", "||Player 4 %%")
	for i := range frame.Status.Scores {
		frame.Status.Scores[i].Rounds.Won = 2
	}
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})[:1], "||P4*2")
	frame.Status.Scores = pair
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})[:1], "[] Ann 10 * - -", "X  Bob 11 * * -", "Length 3")
}

func TestATallyOfTwoLeavesRoomForTheirLengths(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Crowded))
	frame.Status.Length = "Length 112 and 103"
	frame.Status.Scores[0].Rounds, frame.Status.Scores[1].Rounds = view.Stars{Won: 2, Of: 2}, view.Stars{Of: 2}
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})[:1], "Ann 0 * *", "Bob 0 - -", "Computer 0", frame.Status.Length)
}
