package terminal

import (
	"strings"
	"testing"

	"snakegame/internal/dev/termtest"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func TestTheCursorStandsAtTheEndOfAFieldAndNowhereElse(t *testing.T) {
	r := openRig(t, usualSize)
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	for _, selected := range []bool{false, true} {
		frame.Page = &view.Page{Title: "Name", Field: &view.Field{Text: "美咲", Selected: selected}}
		r.Draw(frame)
		if x, y, visible := r.sim.GetCursor(); !visible || !strings.HasSuffix(strings.Join(r.seen()[y].Texts[:x], ""), "美咲") {
			t.Errorf("the cursor is at %d,%d on\n%s", x, y, termtest.TextOf(r.seen()))
		}
	}
	frame.Page = nil
	r.Draw(frame)
	if _, _, visible := r.sim.GetCursor(); visible {
		t.Error("the cursor stays after the field has gone")
	}
}

func TestARightToLeftNameIsClosedBeforeItsScore(t *testing.T) {
	r := openRig(t, usualSize)
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.WithRival))
	frame.Status.Scores[0].Name, frame.Status.Scores[1].Name = "\u2068سارة علي\u2069", "בן-דוד"
	r.Draw(frame)
	termtest.MustShow(t, r.seen(), " سارة علي"+leftToRightMark+" 0", " בן-דוד"+leftToRightMark+" 0")
}

func TestARowWithJoinedEmojiIsSentWholeOnlyWhenItChanges(t *testing.T) {
	for name, wantWhole := range map[string]bool{"👩‍👩‍👧": true, "美咲": false} {
		r := openRig(t, usualSize)
		frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
		frame.Status.Scores[0].Name = name
		r.Draw(frame)
		// The last column stands for one that the terminal has let a name spill on.
		contents, columns, _ := r.sim.GetContents()
		contents[columns-1].Runes = []rune("x")
		r.Draw(frame)
		termtest.MustShow(t, r.seen()[:1], "x\n")
		frame.Status.Scores[0].Points = "1"
		r.Draw(frame)
		if row := termtest.TextOf(r.seen()[:1]); strings.HasSuffix(row, " \n") != wantWhole || cells.Width(row) != columns {
			t.Errorf("with %s the row is %q", name, row)
		}
	}
}

func TestTmuxIsSentOnlyTheFirstOfJoinedEmoji(t *testing.T) {
	for inTmux, want := range map[bool]string{false: "👩‍👩‍👧美咲 0", true: "👩美咲 0"} {
		r := newRig(t, usualSize, cells.Abilities{Unicode: true, InTmux: inTmux})
		defer r.Close()
		frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
		frame.Status.Scores[0].Name = "👩‍👩‍👧美咲"
		r.Draw(frame)
		termtest.MustShow(t, r.seen(), want)
	}
}
