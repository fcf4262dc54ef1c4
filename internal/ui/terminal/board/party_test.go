package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestNineSnakesDifferInShapeEverywhereAndInColourWhereThereIsAny(t *testing.T) {
	world := termtest.CrowdWorld(t, func(r *game.Rules) { r.Mode = game.Computer })
	for _, name := range theme.Names() {
		for _, able := range termtest.Terminals {
			for _, size := range []cells.Size{termtest.UsualSize, {Columns: 40, Rows: 24}} {
				screen := termtest.Draw(t, termtest.FrameOf(world), size, able, view.Preferences{Theme: name})
				heads, bodies, colors := map[string]bool{}, map[string]bool{}, map[tcell.Style]bool{}
				for _, snake := range world.Snakes {
					head, _ := termtest.CellOf(screen, world.Board, snake.Head())
					body, style := termtest.CellOf(screen, world.Board, snake.At(1))
					heads[head], bodies[body], colors[style] = true, true, true
				}
				if all := len(world.Snakes); len(heads) != all || len(bodies) != all || able.Colors > 0 && name != theme.Phone && len(colors) != all {
					t.Errorf("%s on %+v has %d heads, %d bodies and %d colours:\n%s", name, able, len(heads), len(bodies), len(colors), termtest.TextOf(screen))
				}
			}
		}
	}
}

func TestEveryNameStandsByItsHeadClearOfTheReadyCard(t *testing.T) {
	world := termtest.NewWorld(t, termtest.Arena)
	frame := termtest.FrameOf(world)
	frame.Board.Phase, frame.Page = view.Ready, termtest.ReadyCard()
	viewtest.Seat(frame.Board, game.MaxPlayers, termtest.Names[:game.MaxPlayers]...)
	screen := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
	for i, snake := range world.Snakes {
		head := board.LayOutWhole(world.Board, termtest.UsualSize).Place(snake.Head())
		var near string
		for _, row := range screen[head.Min.Y-1 : head.Max.Y+1] {
			near += strings.Join(row.Texts[max(0, head.Min.X-10):min(head.Max.X+10, termtest.UsualSize.Columns)], "")
		}
		if !strings.Contains(near, termtest.Names[i]) {
			t.Errorf("%s is not by %v:\n%s", termtest.Names[i], snake.Head(), termtest.TextOf(screen))
		}
	}
	termtest.MustShow(t, screen, "Esc Home")
}

func TestATagHidesNothingWhileTheRoundRuns(t *testing.T) {
	world := termtest.CrowdWorld(t, func(r *game.Rules) { r.Width, r.Height, r.Size, r.Deadly = 10, 6, 4, false })
	frame := termtest.FrameOf(world)
	bare := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
	viewtest.Seat(frame.Board, game.MaxPlayers, slices.Repeat([]string{"QQQQQQQQ"}, game.MaxPlayers)...)
	tagged := termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
	termtest.MustShow(t, tagged, "QQ")
	for i := range world.Board.Cells() {
		at := world.Board.Point(i)
		want, _ := termtest.CellOf(bare, world.Board, at)
		if got, _ := termtest.CellOf(tagged, world.Board, at); termtest.HoldsSomething(world, at) && got != want {
			t.Fatalf("%q is hidden at %v:\n%s", want, at, termtest.TextOf(tagged))
		}
	}
}

func TestADeadSnakeCrumblesAndLeavesOnlyFood(t *testing.T) {
	world := termtest.CrowdWorld(t, func(r *game.Rules) { r.Starve = 1000 })
	victim, pilots := world.Snakes[3], slices.Repeat([]game.Pilot{termtest.Heading(entities.Right)}, game.MaxPlayers)
	victim.SinceMeal = world.Rules.Starve - 1
	display := termtest.NewDisplay(termtest.UsualSize, termtest.Plain)
	step := func() []termtest.Row {
		events := world.Step(pilots...)
		frame := termtest.FrameOf(world)
		frame.Board.Events = events
		return display.Draw(t, frame)
	}
	screen := step()
	for !victim.Gone() {
		screen = step()
	}
	termtest.MustShow(t, screen, ",,(),,,,()", "+-", "-+")
	for range world.Rules.TickRate() {
		screen = step()
	}
	termtest.MustNotShow(t, screen[1:], ",,", "><", "||", "4>")
	for scrap := range world.Foods() {
		if scrap.Kind != entities.Scrap {
			continue
		}
		if text, _ := termtest.CellOf(screen, world.Board, scrap.At); text != "()" {
			t.Errorf("the scrap at %v is %q", scrap.At, text)
		}
	}
}

func TestAStarvingSnakePalesAndCountsItsLastMoves(t *testing.T) {
	world := termtest.CrowdWorld(t, func(r *game.Rules) { r.Starve = 100 })
	snake := world.Snakes[0]
	looks := map[tcell.Style]bool{}
	for _, left := range []int{41, 40, 1} {
		snake.SinceMeal = 100 - left
		screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Rich, view.Preferences{})
		_, style := termtest.CellOf(screen, world.Board, snake.At(1))
		looks[style] = true
		if left > 40 {
			termtest.MustNotShow(t, screen, "Eat!")
		} else {
			termtest.MustShow(t, screen, fmt.Sprint("Eat! ", left))
		}
	}
	if len(looks) != 3 {
		t.Errorf("its body had %d looks", len(looks))
	}
}
