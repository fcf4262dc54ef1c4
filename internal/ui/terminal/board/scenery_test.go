package board_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// gardenWorld has a wall at (0,0), and bare floor at (0,4).
func gardenWorld(t *testing.T, scenery level.Scenery, twists game.Twists) *game.World {
	return termtest.NewWorld(t, func(r *game.Rules) {
		r.Mode, r.Players, r.Twists = game.Computer, 2, twists
		r.Level = &game.Level{Scenery: string(scenery), Starts: []entities.Point{xy(9, 9), xy(9, 12)}, Blocks: []entities.Point{{}}}
	})
}

func TestEachGardenHasItsOwnWallsEverywhereAndItsOwnFloorInColour(t *testing.T) {
	for _, name := range theme.Names() {
		for _, able := range termtest.Terminals {
			walls, floors := map[string]bool{}, map[tcell.Color]bool{}
			for _, scenery := range level.Sceneries() {
				world := gardenWorld(t, scenery, 0)
				screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, able, view.Preferences{Theme: name})
				wall, _ := termtest.CellOf(screen, world.Board, xy(0, 0))
				walls[wall], floors[floorColor(screen, world.Board, xy(0, 4))] = true, true
			}
			colorful := able.Colors >= cells.RichColors && (name == theme.Garden || name == theme.Night)
			if all := len(level.Sceneries()); len(walls) != all || colorful && len(floors) != all {
				t.Errorf("%s on %+v has the walls %v and the floors %v", name, able, walls, floors)
			}
		}
	}
}

func TestAnUnknownSceneryIsTheLawn(t *testing.T) {
	picture := func(scenery level.Scenery) []termtest.Row {
		return termtest.Draw(t, termtest.FrameOf(gardenWorld(t, scenery, 0)), termtest.UsualSize, termtest.Rich, view.Preferences{})
	}
	if !reflect.DeepEqual(picture("desert"), picture(level.Lawn)) {
		t.Error("the desert has a look of its own")
	}
}

func TestLitGroundNeverLooksLikeTheDark(t *testing.T) {
	var palette []tcell.Color
	for i := range cells.RichColors {
		palette = append(palette, tcell.PaletteColor(i))
	}
	for _, name := range theme.Names() {
		for _, scenery := range level.Sceneries() {
			world := gardenWorld(t, scenery, game.Dark)
			world.FirstFood().At = xy(22, 3)
			rim, unlit := xy(24, 3), xy(25, 3)
			for _, colors := range []int{0, 8, cells.RichColors} {
				screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, cells.Abilities{Colors: colors}, view.Preferences{Theme: name})
				look := func(at entities.Point) string {
					text, style := termtest.CellOf(screen, world.Board, at)
					if colors == cells.RichColors {
						return fmt.Sprint(text, tcell.FindColor(backOf(style), palette).Hex())
					}
					return text
				}
				if look(rim) == look(unlit) {
					t.Errorf("%s, %s in %d colours: both are %q", name, scenery, colors, look(rim))
				}
			}
		}
	}
}

func TestAThumbnailHasItsOwnGardensColours(t *testing.T) {
	rules := gardenWorld(t, level.Water, 0).Rules
	onLawn := style.New(termtest.Rich, view.Preferences{}, &game.Rules{}, style.SquareCell)
	if got := board.Thumbnail(onLawn, &rules, 15, false)[0][0]; got.Ink.Back != cells.RGB(0x07396e) || []rune(got.Text)[0] != '⠁' {
		t.Errorf("its first row is %+v", got)
	}
}
