package skin_test

import (
	"strings"
	"testing"
	"unicode"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestAPlainTerminalGetsOnlyASCIIAndNoColour(t *testing.T) {
	world := termtest.NewWorld(t, termtest.Crowded)
	termtest.Advance(world, entities.Up, 3)
	frame := termtest.FrameOf(world)
	frame.Board.Scene.PlaceFood(entities.Food{Kind: entities.Bonus, Life: 9})
	frame.Board.Path, frame.Page = []entities.Point{{X: 1}}, termtest.ReadyCard()
	for _, size := range []cells.Size{termtest.UsualSize, {Columns: 40, Rows: 24}} {
		screen := termtest.Draw(t, frame, size, termtest.Plain, view.Preferences{})
		if strings.ContainsFunc(termtest.TextOf(screen), func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("more than ASCII:\n%s", termtest.TextOf(screen))
		}
		for _, row := range screen {
			for _, style := range row.Styles {
				if fore, back, _ := style.Decompose(); fore.Valid() || back.Valid() {
					t.Fatalf("coloured %v on %v", fore, back)
				}
			}
		}
	}
}

func TestNothingIsDrawnInTheColourBehindIt(t *testing.T) {
	world := termtest.NewWorld(t, termtest.Crowded)
	termtest.Advance(world, entities.Up, 3)
	frame := termtest.FrameOf(world)
	frame.Board.Scene.PlaceFood(entities.Food{Kind: entities.Bonus, Life: 9})
	frame.Page = termtest.ReadyCard()
	for _, name := range theme.Names() {
		for _, colors := range []int{8, cells.RichColors} {
			for _, row := range termtest.Draw(t, frame, termtest.UsualSize, cells.Abilities{Colors: colors}, view.Preferences{Theme: name}) {
				for x, text := range row.Texts {
					if fore, back, _ := row.Styles[x].Decompose(); text != " " && (fore == back || !fore.Valid() || !back.Valid()) {
						t.Fatalf("%s in %d colours: %q is %v on %v", name, colors, text, fore, back)
					}
				}
			}
		}
	}
}

// Two players with the looks of the sixth and the first, so that no look is its snake's index.
func TestEveryPictureOfASnakeHasTheLookOfItsSeat(t *testing.T) {
	world := termtest.CrowdWorld(t, func(r *game.Rules) { r.Players = 2 })
	for _, able := range termtest.Terminals {
		frame := termtest.FrameOf(world)
		frame.Board.Seats = []view.Seat{{Look: 5, Local: true}, {Look: 0, Local: true}}
		s := style.New(able, view.Preferences{}, &world.Rules, style.SquareCell)
		screen := termtest.Draw(t, frame, termtest.UsualSize, able, view.Preferences{})
		for i, seat := range frame.Board.Seats {
			text, ink := termtest.CellOf(screen, world.Board, world.Snakes[i].Head())
			if want := s.Head(seat.Look, entities.Right); text != want.Text || ink != want.Ink.Style(able.Colors) {
				t.Errorf("on %+v head %d is %q in %v, want %+v", able, i, text, ink, want)
			}
		}
	}

	frame := termtest.FrameOf(world)
	frame.Board.Seats = []view.Seat{{Look: 5, Local: true}, {Look: 0, Local: true}}
	scores := []view.Score{{Name: "Ann", Look: 5, Points: "1", Rank: 2}, {Name: "Bob", Look: 0, Points: "2", Rank: 1}}
	frame.Status.Scores, frame.Status.Powers = scores, termtest.SomePowers[:1]
	draw := func() []termtest.Row {
		return termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{})
	}
	termtest.MustShow(t, draw(), "// Ann 1  [] Bob 2", "////////6>", "[][][][]@>", "//S  Shield")
	frame.Board.Phase, frame.Page = view.Over, &view.Page{Scores: scores}
	termtest.MustShow(t, draw()[1:], "// Ann", "[] Bob")
	scores[0].Rounds, scores[1].Rounds = view.Stars{Of: 3}, view.Stars{Of: 3}
	for _, frame.Page.Podium = range []bool{false, true} {
		termtest.MustShow(t, draw()[:1], "// Ann", "[] Bob")
		termtest.MustNotShow(t, draw()[1:], "==", "&>")
	}
}
