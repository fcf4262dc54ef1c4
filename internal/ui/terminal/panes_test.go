package terminal

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/view"
)

func TestABoardThatDoesNotFitFollowsEachPersonAndNoBot(t *testing.T) {
	world := crowdWorld(t, func(r *game.Rules) { r.Width, r.Height = 200, 200 })
	heads := []string{"@>", "&>", "3>", "4>", "5>", "6>", "7>", "8>"}
	for people := 1; people <= 4; people++ {
		frame := frameOf(world)
		viewtest.Seat(frame.Board, people)
		screen := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})[1:]
		mustShow(t, screen, heads[:people]...)
		mustShow(t, screen, names[:people]...)
		mustNotShow(t, screen, heads[people:]...)
	}
}

func TestAPaneShowsThePartOfTheBoardRoundItsSnake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := newWorld(t, func(r *game.Rules) {
			r.Players, r.Size, r.Wrap = 4, 9, rapid.Bool().Draw(t, "wrap")
			r.Mode, r.Width, r.Height = game.Both, rapid.IntRange(12, 50).Draw(t, "width"), rapid.IntRange(22, 30).Draw(t, "height")
		})
		for range 3 {
			wander(t, world, 12)
		}
		frame := frameOf(world)
		viewtest.Seat(frame.Board, world.Rules.Players-rapid.IntRange(0, 3).Draw(t, "bots"))
		size := Size{rapid.IntRange(leastForPanes.Columns, 80).Draw(t, "columns"), rapid.IntRange(leastForPanes.Rows, 24).Draw(t, "rows")}
		whole, screen := drawn(t, frame, Size{102, 33}, plainTerminal, view.Preferences{}), drawn(t, frame, size, plainTerminal, view.Preferences{})
		_, panes := layOutPanes(frame.Board, size)
		for person, pane := range panes {
			if snake := world.Snakes[person]; !snake.Gone() && pane.place(snake.Head()).Empty() {
				t.Fatalf("player %d is out of sight:\n%s", person, textOf(screen))
			}
			for at := range pane.cells {
				place := pane.place(at)
				if want, _ := cellOf(whole, world.Board, at); strings.Join(screen[place.Min.Y].texts[place.Min.X:place.Max.X], "") != want {
					t.Fatalf("pane %d lacks %q at %v:\n%s", person, want, at, textOf(screen))
				}
			}
		}
	})
}

func TestAPanesBorderIsSolidOnlyWhereTheBoardEnds(t *testing.T) {
	world := newWorld(t, func(r *game.Rules) {
		r.Players, r.Width, r.Height, r.Wrap = 2, 100, 100, false
		r.Level = &game.Level{Starts: []entities.Point{xy(2, 50), xy(90, 90)}}
	})
	world.Food.At = xy(60, 2)
	frame := frameOf(world)
	viewtest.Seat(frame.Board, world.Rules.Players-1)
	screen := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})
	mustShow(t, screen, "\n#    @@", " :\n", " Ann ()^> ...")
	mustNotShow(t, screen, "##", "#\n")
}

func TestABearingTakesTheShorterWayRound(t *testing.T) {
	for wrap, want := range map[bool]entities.Point{false: xy(1, 0), true: xy(-1, 1)} {
		if got := bearing(entities.NewBoard(100, 100, wrap), xy(2, 2), xy(90, 12)); got != want {
			t.Errorf("with wrap %v it is %v, want %v", wrap, got, want)
		}
	}
}
