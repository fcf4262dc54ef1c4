package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func mustNotShow(t *testing.T, screen []seen, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(textOf(screen), text) {
			t.Errorf("%q is on\n%s", text, textOf(screen))
		}
	}
}

func TestNineSnakesDifferInShapeEverywhereAndInColourWhereThereIsAny(t *testing.T) {
	world := crowdWorld(t, func(r *game.Rules) { r.Mode = game.Computer })
	for _, name := range theme.Names() {
		for _, able := range terminals {
			for _, size := range []Size{usualSize, {40, 24}} {
				screen := drawn(t, frameOf(world), size, able, view.Preferences{Theme: name})
				heads, bodies, colors := map[string]bool{}, map[string]bool{}, map[tcell.Style]bool{}
				for _, snake := range world.Snakes {
					head, _ := cellOf(screen, world.Board, snake.Head())
					body, style := cellOf(screen, world.Board, snake.At(1))
					heads[head], bodies[body], colors[style] = true, true, true
				}
				if all := len(world.Snakes); len(heads) != all || len(bodies) != all || able.colors > 0 && name != theme.Phone && len(colors) != all {
					t.Errorf("%s on %+v has %d heads, %d bodies and %d colours:\n%s", name, able, len(heads), len(bodies), len(colors), textOf(screen))
				}
			}
		}
	}
}

func TestEveryNameStandsByItsHeadClearOfTheReadyCard(t *testing.T) {
	world := newWorld(t, arena)
	frame := frameOf(world)
	frame.Board.Phase, frame.Page = view.Ready, readyCard()
	viewtest.Seat(frame.Board, game.MaxPlayers, names[:game.MaxPlayers]...)
	screen := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})
	for i, snake := range world.Snakes {
		head := layOut(world.Board, usualSize).place(snake.Head())
		var near string
		for _, row := range screen[head.Min.Y-1 : head.Max.Y+1] {
			near += strings.Join(row.texts[max(0, head.Min.X-10):min(head.Max.X+10, usualSize.Columns)], "")
		}
		if !strings.Contains(near, names[i]) {
			t.Errorf("%s is not by %v:\n%s", names[i], snake.Head(), textOf(screen))
		}
	}
	mustShow(t, screen, "Esc Home")
}

func TestATagHidesNothingWhileTheRoundRuns(t *testing.T) {
	world := crowdWorld(t, func(r *game.Rules) { r.Width, r.Height, r.Size, r.Deadly = 10, 6, 4, false })
	frame := frameOf(world)
	bare := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})
	viewtest.Seat(frame.Board, game.MaxPlayers, slices.Repeat([]string{"QQQQQQQQ"}, game.MaxPlayers)...)
	tagged := drawn(t, frame, usualSize, plainTerminal, view.Preferences{})
	mustShow(t, tagged, "QQ")
	for i := range world.Board.Cells() {
		at := world.Board.Point(i)
		want, _ := cellOf(bare, world.Board, at)
		if got, _ := cellOf(tagged, world.Board, at); holdsSomething(world, at) && got != want {
			t.Fatalf("%q is hidden at %v:\n%s", want, at, textOf(tagged))
		}
	}
}

func TestADeadSnakeCrumblesAndLeavesOnlyFood(t *testing.T) {
	world := crowdWorld(t, func(r *game.Rules) { r.Starve = 1000 })
	victim, pilots := world.Snakes[3], slices.Repeat([]game.Pilot{heading(entities.Right)}, game.MaxPlayers)
	victim.SinceMeal = world.Rules.Starve - 1
	r := newRig(t, usualSize, plainTerminal)
	defer r.sim.Fini()
	step := func() []seen {
		events := world.Step(pilots...)
		frame := frameOf(world)
		frame.Board.Events = events
		r.Draw(frame)
		return r.seen()
	}
	screen := step()
	for !victim.Gone() {
		screen = step()
	}
	mustShow(t, screen, ",,(),,,,()", "+-", "-+")
	for range world.Rules.TickRate() {
		screen = step()
	}
	mustNotShow(t, screen[1:], ",,", "><", "||", "4>")
	for _, scrap := range world.Scraps {
		if text, _ := cellOf(screen, world.Board, scrap.At); text != "()" {
			t.Errorf("the scrap at %v is %q", scrap.At, text)
		}
	}
}

func TestAStarvingSnakePalesAndCountsItsLastMoves(t *testing.T) {
	world := crowdWorld(t, func(r *game.Rules) { r.Starve = 100 })
	snake := world.Snakes[0]
	looks := map[tcell.Style]bool{}
	for _, left := range []int{41, 40, 1} {
		snake.SinceMeal = 100 - left
		screen := drawn(t, frameOf(world), usualSize, richTerminal, view.Preferences{})
		_, style := cellOf(screen, world.Board, snake.At(1))
		looks[style] = true
		if left > 40 {
			mustNotShow(t, screen, "Eat!")
		} else {
			mustShow(t, screen, fmt.Sprint("Eat! ", left))
		}
	}
	if len(looks) != 3 {
		t.Errorf("its body had %d looks", len(looks))
	}
}
