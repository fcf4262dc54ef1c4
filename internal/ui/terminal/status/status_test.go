package status_test

import (
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func fullStatus(t *testing.T) *view.View {
	world := termtest.NewWorld(t, func(r *game.Rules) { r.Mode = game.Computer })
	world.PlaceFood(entities.Food{Kind: entities.Bonus, Life: 50})
	frame := termtest.FrameOf(world)
	frame.Status = &view.Status{
		Scores: []view.Score{{Name: "Ann", Points: "12"}, {Name: "Computer", Look: look.Rival, Points: "7"}}, Details: []string{"Orchard", "Normal speed"},
		Length: "Length 12 of 30", Best: "Best 31", Clock: "0:42", Stars: view.Stars{Won: 2, Of: 3}, Lead: "2.4 s ahead", Powers: termtest.SomePowers,
	}
	return frame
}

func TestAFullStatusFitsEightyColumnsAndLosesTheLeastFirst(t *testing.T) {
	for columns, want := range map[int][2]string{
		80: {"[] Ann 12 xx Computer 7 Best 31 2.4 s ahead * * - 0:42 Length 12 of 30", "S Shield 12s B Bell 7s H Honey 3s Orchard, Normal speed $ +5 ========"},
		64: {"[] Ann 12 xx Computer 7 * * - 0:42 Length 12 of 30", "S Shield 12s B Bell 7s H Honey 3s $ +5 ========"},
		48: {"o Ann 12 x Computer 7 Length 12 of 30", "S Shield 12s B Bell 7s H Honey 3s"},
		34: {"o Ann 12 x Computer 7", "S 12s B 7s H 3s $ +5 ========"},
	} {
		rows := strings.Split(termtest.TextOf(termtest.Draw(t, fullStatus(t), cells.Size{Columns: columns, Rows: 24}, termtest.Plain, view.Preferences{})), "\n")
		words := func(row string) string { return strings.Join(strings.Fields(row), " ") }
		if got := [2]string{words(rows[0]), words(rows[23])}; got != want {
			t.Errorf("%d columns show %q, want %q", columns, got, want)
		}
	}
}

func TestAHintShowsItsGlyphAndLeavesThePowersInView(t *testing.T) {
	frame := fullStatus(t)
	pictures := map[view.Picture]string{
		view.TwistPicture(game.Walls): "##", view.TwistPicture(game.Portal): "(1 (1", view.TwistPicture(game.Twin): "zz[]@>",
		view.TwistPicture(game.Cheese): "[]..@>", view.TwistPicture(game.Winged): "}(){ ", view.TwistPicture(game.Dark): ". (). ",
		view.PowerPicture(game.Shears): "% ", view.GhostSnake: `::::""`, view.Drag: "   ",
	}
	for picture, glyphs := range pictures {
		frame.Hint = &view.Item{Picture: picture, Label: "Some words that take up half of the line."}
		termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{}), glyphs+"  "+frame.Hint.Label+"  S  12s B   7s H   3s")
	}
}

func TestTheBonusCountsDown(t *testing.T) {
	world := termtest.NewWorld(t, termtest.Standard)
	for age, shown := range map[int][]string{0: {"$9", "+5 ========"}, 25: {"$5", "+3 ====----"}, 49: {"$1", "+2 =-------"}} {
		world.PlaceFood(entities.Food{Kind: entities.Bonus, Life: 50, Age: age})
		termtest.MustShow(t, termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Plain, view.Preferences{}), shown...)
	}
}

func TestTheStatusKeepsEveryFigureHoweverLongTheNames(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Crowded))
	frame.Status = &view.Status{
		Scores: []view.Score{{Name: strings.Repeat("小明", 16), Points: "12.5"}, {Name: strings.Repeat("W", 32), Points: "77"}, {Name: "Computer", Points: "31"}},
		Best:   "Best 140", Length: "Length 3 and 3", Details: []string{"Replay 0:12 of 1:30", "Orchard"},
	}
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Rich, view.Preferences{}),
		"小明", "~ 12.5", "W~ 77", "Computer 31", "Best 140", "Length 3 and 3", "Replay 0:12 of 1:30, Orchard")
}

func TestHeartsStandByTheirSnakeAloneAndInAParty(t *testing.T) {
	frame := fullStatus(t)
	frame.Status.Scores[0].Hearts = view.Stars{Won: 2, Of: 3}
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Rich, view.Preferences{}), "Ann ♥ ♥ ♡ 12")
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{}), "Ann <3 <3 -- 12")

	frame = termtest.FrameOf(termtest.CrowdWorld(t, termtest.Standard))
	frame.Status.Scores = termtest.PartyScores(1, 2, 0, 0, 1, 0, 0, 0)
	for i := range frame.Status.Scores {
		frame.Status.Scores[i].Hearts = view.Stars{Won: 2, Of: 3}
	}
	if bar := termtest.TextOf(termtest.Draw(t, frame, termtest.UsualSize, termtest.Rich, view.Preferences{})[:1]); strings.Count(bar, "♥2") != 8 {
		t.Errorf("a party's bar is %q", bar)
	}
}

func TestAHintLeavesTheGoalTheClockAndTheHeartsInView(t *testing.T) {
	frame := termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Status = &view.Status{Scores: []view.Score{{Name: "Ann", Hearts: view.Stars{Won: 2, Of: 3}}}, Length: "Length 12 of 34", HasGoal: true, Clock: "0:42"}
	frame.Hint = &view.Item{Picture: view.OpenEdge, Label: "The edges are open: you come back on the other side."}
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Rich, view.Preferences{}), "♥ ♥ ♡", "Length 12 of 34", "0:42", frame.Hint.Label)
}
