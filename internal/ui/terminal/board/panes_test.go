package board_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func TestABoardThatDoesNotFitFollowsEachPersonAndNoBot(t *testing.T) {
	world := termtest.CrowdWorld(t, func(r *game.Rules) { r.Width, r.Height = 200, 200 })
	heads := []string{"@>", "&>", "3>", "4>", "5>", "6>", "7>", "8>"}
	for people := 1; people <= 4; people++ {
		frame := termtest.FrameOf(world)
		viewtest.Seat(frame.Board, people)
		screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})[1:]
		termtest.MustShow(t, screen, heads[:people]...)
		termtest.MustShow(t, screen, termtest.Names[:people]...)
		termtest.MustNotShow(t, screen, heads[people:]...)
	}
}

func TestAPaneShowsThePartOfTheBoardRoundItsSnake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := termtest.NewWorld(t, func(r *game.Rules) {
			r.Players, r.Size, r.Wrap = 4, 9, rapid.Bool().Draw(t, "wrap")
			r.Mode, r.Width, r.Height = game.Both, rapid.IntRange(12, 50).Draw(t, "width"), rapid.IntRange(22, 30).Draw(t, "height")
		})
		for range 3 {
			termtest.Wander(t, world, 12)
		}
		frame := termtest.FrameOf(world)
		viewtest.Seat(frame.Board, world.Rules.Players-rapid.IntRange(0, 3).Draw(t, "bots"))
		size := cells.Size{Columns: rapid.IntRange(board.LeastForPanes.Columns, 80).Draw(t, "columns"), Rows: rapid.IntRange(board.LeastForPanes.Rows, 24).Draw(t, "rows")}
		whole, screen := termtest.Draw(t, frame, cells.Size{Columns: 102, Rows: 33}, termtest.Plain, view.Preferences{}), termtest.Draw(t, frame, size, termtest.Plain, view.Preferences{})
		for person, pane := range board.LayOut(frame, size).Places() {
			if snake := world.Snakes[person]; !snake.Gone() && pane[snake.Head()].Empty() {
				t.Fatalf("player %d is out of sight:\n%s", person, termtest.TextOf(screen))
			}
			for at, place := range pane {
				if k := world.Peacock; k.Covers(world.Board, at) && !world.Board.Contains(k.Corner.Add(xy(k.Side-1, k.Side-1))) {
					continue // a pane that scrolls over the edge shows one bird, where the whole board shows one on each side
				}
				if want, _ := termtest.CellOf(whole, world.Board, at); strings.Join(screen[place.Min.Y].Texts[place.Min.X:place.Max.X], "") != want {
					t.Fatalf("pane %d lacks %q at %v:\n%s", person, want, at, termtest.TextOf(screen))
				}
			}
		}
	})
}

func TestAPanesBorderIsSolidOnlyWhereTheBoardEnds(t *testing.T) {
	world := termtest.NewWorld(t, func(r *game.Rules) {
		r.Players, r.Width, r.Height, r.Wrap = 2, 100, 100, false
		r.Level = &game.Level{Starts: []entities.Point{xy(2, 50), xy(90, 90)}}
	})
	world.FirstFood().At = xy(60, 2)
	frame := termtest.FrameOf(world)
	viewtest.Seat(frame.Board, world.Rules.Players-1)
	screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
	termtest.MustShow(t, screen, "\n#    @@", " :\n", " Ann ()^> ...")
	termtest.MustNotShow(t, screen, "##", "#\n")
}

func TestABearingTakesTheShorterWayRound(t *testing.T) {
	for wrap, want := range map[bool]entities.Point{false: xy(1, 0), true: xy(-1, 1)} {
		if got := board.Bearing(entities.NewBoard(100, 100, wrap), xy(2, 2), xy(90, 12)); got != want {
			t.Errorf("with wrap %v it is %v, want %v", wrap, got, want)
		}
	}
}

func TestThePanesFollowThePeopleHereWhereverTheySit(t *testing.T) {
	frame := termtest.FrameOf(termtest.CrowdWorld(t, func(r *game.Rules) { r.Width, r.Height = 200, 200 }))
	viewtest.Seat(frame.Board, 0)
	frame.Board.Seats[4].Local, frame.Board.Seats[6] = true, view.Seat{Look: 1, Local: true}
	screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})[1:]
	termtest.MustShow(t, screen, "Bramble", "5>", "Fern", "&>")
	termtest.MustNotShow(t, screen, "Ann", "@>", "Bob", "7>")
}
