package board_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestCellsAreSquareWhereTheyFitAndNarrowWhereOnlyThatDoes(t *testing.T) {
	for board, head := range map[cells.Size]string{{Columns: 30, Rows: 20}: "@@", {Columns: 38, Rows: 20}: "@@", {Columns: 39, Rows: 21}: "@@", {Columns: 40, Rows: 20}: "@", {Columns: 78, Rows: 21}: "@"} {
		world := termtest.NewWorld(t, func(r *game.Rules) { r.Width, r.Height, r.Wrap = board.Columns, board.Rows, false })
		screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Plain, view.Preferences{})
		if got, _ := termtest.CellOf(screen, world.Board, world.Snakes[0].Head()); got != head {
			t.Errorf("on %v the head is %q, want %q", board, got, head)
		}
		termtest.MustShow(t, screen, strings.Repeat("#", board.Columns*len(head)+2), "Ann 0", "Normal speed")
	}
}

func TestTheHeadLooksWhereItWasToldToGo(t *testing.T) {
	world := termtest.NewWorld(t, termtest.Standard)
	termtest.Advance(world, entities.Right, 2)
	frame := termtest.FrameOf(world)
	frame.Board.Gaze[0] = entities.Up
	termtest.MustShow(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{}), "[][]@^")
}

func TestWhatKilledThePlayerIsMarked(t *testing.T) {
	for way, mark := range map[entities.Direction]string{entities.Up: "#><#", entities.Right: "@>X"} {
		world := termtest.NewWorld(t, func(r *game.Rules) { r.Wrap = false })
		termtest.Advance(world, way, 99)
		termtest.MustShow(t, termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Plain, view.Preferences{}), mark)
	}
}

func TestASolidWallShowsAChosenBackgroundOnEverySide(t *testing.T) {
	world := termtest.NewWorld(t, func(r *game.Rules) { r.Wrap = false })
	colors := theme.Colors{}
	if err := colors.Set("wall=white/red"); err != nil {
		t.Fatal(err)
	}
	screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Rich, view.Preferences{Colors: colors})
	for _, at := range []entities.Point{{X: -1}, {Y: -1}, {X: world.Board.Width}, {Y: world.Board.Height}} {
		text, style := termtest.CellOf(screen, world.Board, at)
		if _, back, _ := style.Decompose(); back != cells.Red || !strings.HasPrefix(text, "#") {
			t.Errorf("the wall at %v is %q on %v", at, text, back)
		}
	}
}

func TestChosenColoursAreUsed(t *testing.T) {
	world := termtest.NewWorld(t, func(r *game.Rules) { r.Size = 5 })
	termtest.Advance(world, entities.Right, 4)
	colors := theme.Colors{}
	for _, choice := range []string{"head=yellow", "body=white/blue", "food=#102030/hotpink", "wall=red/black"} {
		if err := colors.Set(choice); err != nil {
			t.Fatal(err)
		}
	}
	screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Rich, view.Preferences{Colors: colors})
	for at, want := range map[entities.Point][2]tcell.Color{
		world.Snakes[0].Head(): {tcell.PaletteColor(3), cells.RGB(0x2c6414)},
		world.Snakes[0].At(1):  {tcell.PaletteColor(7), tcell.PaletteColor(4)},
		world.Snakes[0].Tail(): {tcell.PaletteColor(7), tcell.PaletteColor(4)},
		world.FirstFood().At:   {cells.RGB(0x102030), cells.RGB(0xff69b4)},
		{X: 5, Y: -1}:          {tcell.PaletteColor(1), tcell.PaletteColor(0)},
	} {
		text, style := termtest.CellOf(screen, world.Board, at)
		if fore, back, _ := style.Decompose(); [2]tcell.Color{fore, back} != want {
			t.Errorf("%q is %v on %v, want %v", text, fore, back, want)
		}
	}
}

func TestACellLooksEmptyExactlyWhenItIsEmptyOrUnlit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world, able := termtest.AnyWorld.Draw(t, "world"), rapid.SampledFrom(termtest.Terminals).Draw(t, "terminal")
		size := cells.Size{Columns: rapid.SampledFrom([]int{46, 100}).Draw(t, "columns"), Rows: 30}
		ghost := world.Clone()
		for range 6 {
			termtest.Wander(t, world, 9)
			termtest.Wander(t, ghost, 9)
		}
		frame := termtest.FrameOf(world)
		frame.Board.Ghost = &ghost.Scene
		harmless := board.HarmlessGlyphs(style.New(able, view.Preferences{}, &world.Rules, board.LayOut(frame, size).CellWidth))
		screen := termtest.Draw(t, frame, size, able, view.Preferences{})
		for i := range world.Board.Cells() {
			at := world.Board.Point(i)
			text, style := termtest.CellOf(screen, world.Board, at)
			looksEmpty := slices.Contains(harmless, text) && !reversed(style)
			// With no colour, the rival's portals and second head are as hollow as the rest of it.
			hollow := able.Colors == 0 && world.Rival() != nil && world.Rival().Covers(at) && strings.TrimSpace(text) != ""
			if looksEmpty == termtest.HoldsSomething(world, at) && !hollow {
				t.Fatalf("cell %v shows %q:\n%s", at, text, termtest.TextOf(screen))
			}
		}
	})
}
