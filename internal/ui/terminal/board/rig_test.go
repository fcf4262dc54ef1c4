package board_test

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/view"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

func xy(x, y int) entities.Point { return entities.Point{X: x, Y: y} }

// smallWorld is ten cells by five, with a snake of five at (1,2) and its foods where they are asked for.
func smallWorld(t *testing.T, twists game.Twists, foods ...entities.Point) *game.World {
	world := termtest.NewWorld(t, func(r *game.Rules) {
		r.Width, r.Height, r.Size, r.Twists, r.PowerUps = 10, 5, 5, twists, true
		r.Level = &game.Level{Starts: []entities.Point{xy(1, 2)}}
		if r.ExtraFoods = max(0, len(foods)-1); twists.Has(game.Portal) {
			r.ExtraFoods /= 2
		}
	})
	for food := range world.Foods() {
		food.At, foods = foods[0], foods[1:]
	}
	return world
}

// mustPicture compares the top left of the board with a picture, whose rows begin with a bar.
func mustPicture(t *testing.T, screen []termtest.Row, board *entities.Board, want string) {
	t.Helper()
	var got strings.Builder
	for y := range strings.Count(want, "\n") {
		row := "\n|"
		for x := range board.Width {
			text, _ := termtest.CellOf(screen, board, xy(x, y))
			row += text
		}
		got.WriteString(strings.TrimRight(row, " "))
	}
	if want = strings.ReplaceAll(want, "\t", ""); got.String() != want {
		t.Errorf("the board shows%s\nwant%s", &got, want)
	}
}

func mustLookLike(t *testing.T, frame *view.View, want string) {
	t.Helper()
	mustPicture(t, termtest.Draw(t, frame, termtest.UsualSize, termtest.Plain, view.Preferences{}), frame.Board.Scene.Board, want)
}

func withoutFood(world *game.World) *view.View {
	frame := termtest.FrameOf(world)
	frame.Board.Foods = nil
	return frame
}

func reversed(style tcell.Style) bool {
	_, _, attributes := style.Decompose()
	return attributes&tcell.AttrReverse != 0
}

func backOf(style tcell.Style) tcell.Color {
	_, back, _ := style.Decompose()
	return back
}

func floorColor(screen []termtest.Row, board *entities.Board, at entities.Point) tcell.Color {
	_, style := termtest.CellOf(screen, board, at)
	return backOf(style)
}
