package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/ui/theme"
)

func standard(*game.Rules) {}

func crowded(r *game.Rules) { r.Mode, r.Players = game.Both, 2 }

func reversed(style tcell.Style) bool {
	_, _, attributes := style.Decompose()
	return attributes&tcell.AttrReverse != 0
}

func mustShow(t *testing.T, screen []seen, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(textOf(screen), text) {
			t.Errorf("no %q on\n%s", text, textOf(screen))
		}
	}
}

func TestCellsAreSquareWhereTheyFitAndNarrowWhereOnlyThatDoes(t *testing.T) {
	for board, head := range map[Size]string{{30, 20}: "@@", {38, 20}: "@@", {39, 21}: "@@", {40, 20}: "@", {78, 21}: "@"} {
		world := newWorld(t, func(r *game.Rules) { r.Width, r.Height, r.Wrap = board.Columns, board.Rows, false })
		screen := drawn(t, frameOf(world), usualSize, plainTerminal, play.Preferences{})
		if got, _ := cellOf(screen, world.Board, world.Snakes[0].Head()); got != head {
			t.Errorf("on %v the head is %q, want %q", board, got, head)
		}
		mustShow(t, screen, strings.Repeat("#", board.Columns*len(head)+2), "Ann 0", "normal 8.0/s")
	}
}

func TestEverythingHasAShapeOfItsOwn(t *testing.T) {
	for _, unicode := range []bool{false, true} {
		for _, width := range []int{squareCell, narrowCell} {
			g := glyphsFor(unicode, width)
			shapes := []string{g.hedge, g.food, g.path, g.warning, g.crash, padRight(g.bonus, width)}
			for _, snake := range g.snakes {
				shapes = append(append(shapes, snake.body), snake.heads[:]...)
			}
			for i, shape := range shapes {
				if slices.Index(shapes, shape) != i || textWidth(shape) != width {
					t.Errorf("%q is used twice, or is not %d wide", shape, width)
				}
			}
			if g.solidEdge.top == g.openEdge.top || g.solidEdge.left == g.openEdge.left {
				t.Errorf("solid and open edges look alike: %v", g.solidEdge)
			}
		}
	}
}

func TestAPlainTerminalGetsOnlyASCIIAndNoColour(t *testing.T) {
	world := newWorld(t, crowded)
	advance(world, entities.Up, 3)
	frame := frameOf(world)
	frame.Scene.Bonus, frame.Path, frame.Panel = &entities.Food{Life: 9}, []entities.Point{{X: 1}}, readyPanel()
	for _, size := range []Size{usualSize, {40, 24}} {
		screen := drawn(t, frame, size, plainTerminal, play.Preferences{})
		if strings.ContainsFunc(textOf(screen), func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("more than ASCII:\n%s", textOf(screen))
		}
		for _, row := range screen {
			for _, style := range row.styles {
				if fore, back, _ := style.Decompose(); fore.Valid() || back.Valid() {
					t.Fatalf("coloured %v on %v", fore, back)
				}
			}
		}
	}
}

func TestNothingIsDrawnInTheColourBehindIt(t *testing.T) {
	world := newWorld(t, crowded)
	advance(world, entities.Up, 3)
	frame := frameOf(world)
	frame.Scene.Bonus, frame.Panel = &entities.Food{Life: 9}, readyPanel()
	for _, name := range theme.Names() {
		for _, colors := range []int{8, richColors} {
			for _, row := range drawn(t, frame, usualSize, abilities{colors: colors}, play.Preferences{Theme: name}) {
				for x, text := range row.texts {
					if fore, back, _ := row.styles[x].Decompose(); text != " " && (fore == back || !fore.Valid() || !back.Valid()) {
						t.Fatalf("%s in %d colours: %q is %v on %v", name, colors, text, fore, back)
					}
				}
			}
		}
	}
}

func TestThePeacockIsDrawnOnItsDeadlyCellsAndNoOthers(t *testing.T) {
	world := newWorld(t, func(r *game.Rules) { r.Mode = game.Peacock })
	world.Food = nil
	world.Peacock.Corner, world.Peacock.Next = entities.Point{X: 28, Y: 19}, entities.Point{X: 1, Y: -1}
	screen := drawn(t, frameOf(world), usualSize, richTerminal, play.Preferences{})
	for i := range world.Board.Cells() {
		at := world.Board.Point(i)
		text, _ := cellOf(screen, world.Board, at)
		deadly, next := world.Peacock.Covers(world.Board, at), world.Peacock.Stepped(world.Board).Covers(world.Board, at)
		if (text == "▄▄") != deadly || (text == "░░") != (next && !deadly) {
			t.Fatalf("cell %v shows %q:\n%s", at, text, textOf(screen))
		}
	}
}

func TestTheHeadLooksWhereItWasToldToGo(t *testing.T) {
	world := newWorld(t, standard)
	advance(world, entities.Right, 2)
	frame := frameOf(world)
	frame.Gaze[0] = entities.Up
	mustShow(t, drawn(t, frame, usualSize, plainTerminal, play.Preferences{}), "[][]@^")
}

func TestWhatKilledThePlayerIsMarked(t *testing.T) {
	for way, mark := range map[entities.Direction]string{entities.Up: "#><#", entities.Right: "@>X"} {
		world := newWorld(t, func(r *game.Rules) { r.Wrap = false })
		advance(world, way, 99)
		mustShow(t, drawn(t, frameOf(world), usualSize, plainTerminal, play.Preferences{}), mark)
	}
}

func TestTheBonusCountsDown(t *testing.T) {
	world := newWorld(t, standard)
	for age, shown := range map[int][]string{0: {"$9", "+5 ========"}, 25: {"$5", "+3 ====----"}, 49: {"$1", "+2 =-------"}} {
		world.Bonus = &entities.Food{Life: 50, Age: age}
		mustShow(t, drawn(t, frameOf(world), usualSize, plainTerminal, play.Preferences{}), shown...)
	}
}

func TestTheStatusKeepsEveryFigureHoweverLongTheNames(t *testing.T) {
	world := newWorld(t, crowded)
	world.Snakes[0].Score, world.Snakes[1].Score, world.Snakes[2].Score = 12.5, 77, 31
	frame := frameOf(world)
	frame.Names = []string{strings.Repeat("小明", 16), strings.Repeat("W", 32), "Computer"}
	frame.Best, frame.Title, frame.Note = 140, "orchard", "replay 0:12/1:30 x2"
	mustShow(t, drawn(t, frame, usualSize, richTerminal, play.Preferences{}),
		"小明小明", "~ 12.5", "W~ 77", "Computer 31", "best 140", "size 3,3/600", "orchard", frame.Note)
}

func TestAFullResultFitsTheUsualTerminal(t *testing.T) {
	frame := frameOf(newWorld(t, crowded))
	frame.Phase, frame.Panel = play.Over, fullResultPanel()
	screen := drawn(t, frame, usualSize, richTerminal, play.Preferences{})
	mustShow(t, screen, frame.Panel.Title, "a new best!", "/home/somebody", "scores.txt at last.", "[N Next: orchard]", ">  3  a:b")
	for _, row := range frame.Panel.Table {
		mustShow(t, screen, fmt.Sprint(row.Rank, "  ", row.Name), fmt.Sprint(row.Score, "  2026-12-25"))
	}
	for _, button := range frame.Panel.Buttons {
		mustShow(t, screen, button.Key+" "+button.Label)
	}
}

func TestACrampedResultKeepsItsScoreAndButtons(t *testing.T) {
	frame := frameOf(newWorld(t, func(r *game.Rules) { r.Width, r.Height = 10, 8 }))
	frame.Phase, frame.Panel = play.Over, fullResultPanel()
	mustShow(t, drawn(t, frame, Size{40, 12}, plainTerminal, play.Preferences{}), "Ann 12.5", "R Play again", "Q Quit")
}

func TestACrampedResultLeavesOutWholeSentences(t *testing.T) {
	frame := frameOf(newWorld(t, func(r *game.Rules) { r.Width, r.Height = 4, 4 }))
	frame.Phase = play.Over
	frame.Panel = &play.Panel{
		Title: "You win!", Lines: []string{"Score 9", "Ann: rank 1 of 140 games"},
		Buttons: slices.Repeat([]play.Button{{Key: "R", Label: "Play again"}}, 3),
	}
	for rows, want := range map[int]int{7: 0, 8: 2} {
		screen := drawn(t, frame, Size{20, rows}, plainTerminal, play.Preferences{})
		mustShow(t, screen, "Score 9")
		if text := textOf(screen); strings.Count(text, "rank 1 of")+strings.Count(text, "140 games") != want {
			t.Errorf("want %d parts of the rank on\n%s", want, text)
		}
	}
}

func TestTheReadyPanelLeavesTheRivalTheFoodAndTheStatusInView(t *testing.T) {
	rules := game.Standard()
	rules.Mode = game.Computer
	for seed := range uint64(50) {
		world, err := game.New(rules, seed)
		if err != nil {
			t.Fatal(err)
		}
		frame := frameOf(world)
		frame.Phase, frame.Panel = play.Ready, readyPanel()
		mustShow(t, drawn(t, frame, usualSize, plainTerminal, play.Preferences{}), "@@", "CC", "()", "Q quit", "normal 8.0/s")
	}
}

func TestASolidWallShowsAChosenBackgroundOnEverySide(t *testing.T) {
	world := newWorld(t, func(r *game.Rules) { r.Wrap = false })
	colors := theme.Colors{}
	if err := colors.Set("wall=white/red"); err != nil {
		t.Fatal(err)
	}
	screen := drawn(t, frameOf(world), usualSize, richTerminal, play.Preferences{Colors: colors})
	for _, at := range []entities.Point{{X: -1}, {Y: -1}, {X: world.Board.Width}, {Y: world.Board.Height}} {
		text, style := cellOf(screen, world.Board, at)
		if _, back, _ := style.Decompose(); back != Red || !strings.HasPrefix(text, "#") {
			t.Errorf("the wall at %v is %q on %v", at, text, back)
		}
	}
}

func TestChosenColoursAreUsed(t *testing.T) {
	world := newWorld(t, func(r *game.Rules) { r.Size = 5 })
	advance(world, entities.Right, 4)
	colors := theme.Colors{}
	for _, choice := range []string{"head=yellow", "body=white/blue", "food=#102030/hotpink", "wall=red/black"} {
		if err := colors.Set(choice); err != nil {
			t.Fatal(err)
		}
	}
	screen := drawn(t, frameOf(world), usualSize, richTerminal, play.Preferences{Colors: colors})
	for at, want := range map[entities.Point][2]tcell.Color{
		world.Snakes[0].Head(): {tcell.PaletteColor(3), garden.snakes[firstPlayer].marks},
		world.Snakes[0].At(1):  {tcell.PaletteColor(7), tcell.PaletteColor(4)},
		world.Snakes[0].Tail(): {tcell.PaletteColor(7), tcell.PaletteColor(4)},
		world.Food.At:          {rgb(0x102030), rgb(0xff69b4)},
		{X: 5, Y: -1}:          {tcell.PaletteColor(1), tcell.PaletteColor(0)},
	} {
		text, style := cellOf(screen, world.Board, at)
		if fore, back, _ := style.Decompose(); [2]tcell.Color{fore, back} != want {
			t.Errorf("%q is %v on %v, want %v", text, fore, back, want)
		}
	}
}
