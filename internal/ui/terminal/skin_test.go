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
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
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
		screen := drawn(t, frameOf(world), usualSize, plainTerminal, view.Preferences{})
		if got, _ := cellOf(screen, world.Board, world.Snakes[0].Head()); got != head {
			t.Errorf("on %v the head is %q, want %q", board, got, head)
		}
		mustShow(t, screen, strings.Repeat("#", board.Columns*len(head)+2), "Ann 0", "Normal speed")
	}
}

func TestEverythingHasAShapeOfItsOwn(t *testing.T) {
	for _, unicode := range []bool{false, true} {
		for _, width := range []int{squareCell, narrowCell} {
			g := glyphsFor(unicode, width)
			shapes := []string{g.food, g.path, g.crash, g.remains, padRight(g.bonus, width)}
			warnings := slices.Concat(g.warnings[0][:], g.warnings[1][:], g.warnings[2][:])
			slices.Sort(warnings)
			shapes = append(shapes, slices.Compact(warnings)[1:]...) // the first is a rest's, which is empty
			shapes = append(shapes, g.lit, g.hole, g.mouth, g.sleeper, g.honeyed, g.ghost, g.ghostHead, g.shadow, g.portal+"1", lawn.wall.in(unicode, width))
			for _, scenery := range sceneries {
				shapes = append(shapes, scenery.wall.in(unicode, width))
			}
			for _, power := range g.powers {
				shapes = append(shapes, padRight(power, width))
			}
			for _, snake := range g.snakes {
				shapes = append(append(shapes, snake.body), slices.Compact(snake.heads[:])...) // a number in a narrow cell leaves no room for an arrow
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
	frame.Board.Scene.Bonus, frame.Board.Path, frame.Page = &entities.Food{Life: 9}, []entities.Point{{X: 1}}, readyCard()
	for _, size := range []Size{usualSize, {40, 24}} {
		screen := drawn(t, frame, size, plainTerminal, view.Preferences{})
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
	frame.Board.Scene.Bonus, frame.Page = &entities.Food{Life: 9}, readyCard()
	for _, name := range theme.Names() {
		for _, colors := range []int{8, richColors} {
			for _, row := range drawn(t, frame, usualSize, abilities{colors: colors}, view.Preferences{Theme: name}) {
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
	screen := drawn(t, frameOf(world), usualSize, richTerminal, view.Preferences{})
	for i := range world.Board.Cells() {
		at := world.Board.Point(i)
		text, _ := cellOf(screen, world.Board, at)
		deadly, next := world.Peacock.Covers(world.Board, at), world.Peacock.Stepped(world.Board).Covers(world.Board, at)
		if (text == "▄▄") != deadly || (text == "⇗⇗") != (next && !deadly) {
			t.Fatalf("cell %v shows %q:\n%s", at, text, textOf(screen))
		}
	}
}

func TestTheHeadLooksWhereItWasToldToGo(t *testing.T) {
	world := newWorld(t, standard)
	advance(world, entities.Right, 2)
	frame := frameOf(world)
	frame.Board.Gaze[0] = entities.Up
	mustShow(t, drawn(t, frame, usualSize, plainTerminal, view.Preferences{}), "[][]@^")
}

func TestWhatKilledThePlayerIsMarked(t *testing.T) {
	for way, mark := range map[entities.Direction]string{entities.Up: "#><#", entities.Right: "@>X"} {
		world := newWorld(t, func(r *game.Rules) { r.Wrap = false })
		advance(world, way, 99)
		mustShow(t, drawn(t, frameOf(world), usualSize, plainTerminal, view.Preferences{}), mark)
	}
}

func TestTheBonusCountsDown(t *testing.T) {
	world := newWorld(t, standard)
	for age, shown := range map[int][]string{0: {"$9", "+5 ========"}, 25: {"$5", "+3 ====----"}, 49: {"$1", "+2 =-------"}} {
		world.Bonus = &entities.Food{Life: 50, Age: age}
		mustShow(t, drawn(t, frameOf(world), usualSize, plainTerminal, view.Preferences{}), shown...)
	}
}

func TestTheStatusKeepsEveryFigureHoweverLongTheNames(t *testing.T) {
	frame := frameOf(newWorld(t, crowded))
	frame.Status = &view.Status{
		Scores: []view.Score{{Name: strings.Repeat("小明", 16), Points: "12.5"}, {Name: strings.Repeat("W", 32), Points: "77"}, {Name: "Computer", Points: "31"}},
		Best:   "Best 140", Length: "Length 3 and 3", Details: []string{"Replay 0:12 of 1:30", "Orchard"},
	}
	mustShow(t, drawn(t, frame, usualSize, richTerminal, view.Preferences{}),
		"小明", "~ 12.5", "W~ 77", "Computer 31", "Best 140", "Length 3 and 3", "Replay 0:12 of 1:30, Orchard")
}

func TestAFullResultFitsTheUsualTerminal(t *testing.T) {
	frame := frameOf(newWorld(t, func(r *game.Rules) { r.Level = &game.Level{Starts: []entities.Point{{X: 1}}} }))
	frame.Board.Phase, frame.Page = view.Over, fullResultCard()
	screen := drawn(t, frame, usualSize, richTerminal, view.Preferences{})
	mustShow(t, screen, frame.Page.Title, "小明 ★", "▄█  ▀▀█   █▀▀", "1 round won", "New best!", "3rd of 140", "[N Next level: Orchard]")
	for _, button := range slices.Concat(frame.Page.Rows...) {
		mustShow(t, screen, button.Key+" "+button.Label)
	}
}

func TestALongListKeepsItsFocusAndItsLastRowInView(t *testing.T) {
	for _, kind := range []view.Kind{view.Choice, view.Record, view.Tile} {
		for _, focus := range []int{0, 17, 39} {
			frame := frameOf(newWorld(t, standard))
			frame.Status, frame.Page = nil, longSheet(kind, focus)
			for _, size := range []Size{usualSize, leastForPages} {
				mustShow(t, drawn(t, frame, size, plainTerminal, view.Preferences{}), fmt.Sprint("Row ", focus, "."), "... more", "Back")
			}
		}
	}
}

func TestACrampedResultKeepsItsScoreAndButtons(t *testing.T) {
	frame := frameOf(newWorld(t, func(r *game.Rules) { r.Width, r.Height = 10, 8 }))
	frame.Board.Phase, frame.Page = view.Over, fullResultCard()
	mustShow(t, drawn(t, frame, Size{40, 12}, plainTerminal, view.Preferences{}), "小明 *  12.5", "R Play again", "Esc Home")
}

func TestACrampedResultLeavesOutWholeSentences(t *testing.T) {
	frame := frameOf(newWorld(t, func(r *game.Rules) { r.Width, r.Height = 4, 4 }))
	frame.Board.Phase = view.Over
	frame.Page = &view.Page{
		Title: "You win!", Scores: []view.Score{{Name: "Ann", Points: "9"}}, Lines: []string{"Ann: rank 1 of 140 games"},
		Rows: [][]view.Item{slices.Repeat([]view.Item{{Key: "R", Label: "Play again"}}, 3)},
	}
	for rows, want := range map[int]int{7: 0, 8: 2} {
		screen := drawn(t, frame, Size{20, rows}, plainTerminal, view.Preferences{})
		mustShow(t, screen, "Ann  9")
		if text := textOf(screen); strings.Count(text, "rank 1 of")+strings.Count(text, "140 games") != want {
			t.Errorf("want %d parts of the rank on\n%s", want, text)
		}
	}
}

func TestTheReadyCardLeavesTheRivalTheFoodAndTheStatusInView(t *testing.T) {
	rules := game.Standard()
	rules.Mode = game.Computer
	for seed := range uint64(50) {
		world, err := game.New(rules, seed)
		if err != nil {
			t.Fatal(err)
		}
		frame := frameOf(world)
		frame.Board.Phase, frame.Page = view.Ready, readyCard()
		mustShow(t, drawn(t, frame, usualSize, plainTerminal, view.Preferences{}), "@@", "CC", "()", "Esc Home", "Normal speed")
	}
}

func TestASolidWallShowsAChosenBackgroundOnEverySide(t *testing.T) {
	world := newWorld(t, func(r *game.Rules) { r.Wrap = false })
	colors := theme.Colors{}
	if err := colors.Set("wall=white/red"); err != nil {
		t.Fatal(err)
	}
	screen := drawn(t, frameOf(world), usualSize, richTerminal, view.Preferences{Colors: colors})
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
	screen := drawn(t, frameOf(world), usualSize, richTerminal, view.Preferences{Colors: colors})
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

func TestAResultLeavesACrashInTheMiddleInView(t *testing.T) {
	world := newWorld(t, func(r *game.Rules) {
		r.Level = &game.Level{Starts: []entities.Point{{X: 12, Y: 10}}, Blocks: []entities.Point{{X: 16, Y: 10}}}
	})
	advance(world, entities.Right, 9)
	frame := frameOf(world)
	frame.Board.Phase, frame.Page = view.Over, fullResultCard()
	mustShow(t, drawn(t, frame, usualSize, abilities{unicode: true}, view.Preferences{}), "◑◑><", "Play again", "12.5")
}
