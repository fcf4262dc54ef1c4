package terminal

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func backOf(style tcell.Style) tcell.Color {
	_, back, _ := style.Decompose()
	return back
}

func floorColor(screen []seen, board *entities.Board, at entities.Point) tcell.Color {
	_, style := cellOf(screen, board, at)
	return backOf(style)
}

// gardenWorld has a wall at (0,0), and bare floor at (0,4).
func gardenWorld(t *testing.T, scenery level.Scenery, twists game.Twists) *game.World {
	return newWorld(t, func(r *game.Rules) {
		r.Mode, r.Players, r.Twists = game.Computer, 2, twists
		r.Level = &game.Level{Scenery: string(scenery), Starts: []entities.Point{xy(9, 9), xy(9, 12)}, Blocks: []entities.Point{{}}}
	})
}

func TestEachGardenHasItsOwnWallsEverywhereAndItsOwnFloorInColour(t *testing.T) {
	for _, name := range theme.Names() {
		for _, able := range terminals {
			walls, floors := map[string]bool{}, map[tcell.Color]bool{}
			for _, scenery := range level.Sceneries() {
				world := gardenWorld(t, scenery, 0)
				screen := drawn(t, frameOf(world), usualSize, able, view.Preferences{Theme: name})
				wall, _ := cellOf(screen, world.Board, xy(0, 0))
				walls[wall], floors[floorColor(screen, world.Board, xy(0, 4))] = true, true
			}
			colorful := able.colors >= richColors && (name == theme.Garden || name == theme.Night)
			if all := len(level.Sceneries()); len(walls) != all || colorful && len(floors) != all {
				t.Errorf("%s on %+v has the walls %v and the floors %v", name, able, walls, floors)
			}
		}
	}
}

func TestAnUnknownSceneryIsTheLawn(t *testing.T) {
	picture := func(scenery level.Scenery) []seen {
		return drawn(t, frameOf(gardenWorld(t, scenery, 0)), usualSize, richTerminal, view.Preferences{})
	}
	if !reflect.DeepEqual(picture("desert"), picture(level.Lawn)) {
		t.Error("the desert has a look of its own")
	}
}

func TestWhatMattersStandsOutInEveryGarden(t *testing.T) {
	const least = 3
	for _, name := range theme.Names() {
		for _, garden := range level.Sceneries() {
			p := &painter{standardSkin: &standardSkin{able: richTerminal}, View: &view.View{Preferences: view.Preferences{Theme: name}}}
			p.scenery = sceneryOf(&game.Rules{Level: &game.Level{Scenery: string(garden)}})
			p.palette = p.paletteIn(p.scenery)
			inks := map[string]Ink{"wall": p.wallInk(), "bonus": p.bonusInk(), "warning": p.warningFloorInk(), "wings": p.wingInk()}
			for i := range game.MaxFoods {
				inks[fmt.Sprint("food ", i)], inks[fmt.Sprint("portal ", i)] = p.foodLook(i).ink, p.portalLook(i).ink
			}
			for role := range roles {
				inks[fmt.Sprint("head ", role)], inks[fmt.Sprint("body ", role)] = p.headInk(role), p.bodyInk(role, 1)
			}
			for power := range powerKinds {
				inks[power.String()] = p.powerInk(power)
			}
			for thing, ink := range inks {
				// A glyph with a backing of its own may stand out from that instead.
				got := contrastOf(ink.Fore, p.palette.floor[1])
				if ink.Back.Valid() && !ink.solid {
					got = max(got, contrastOf(ink.Fore, ink.Back), contrastOf(ink.Back, p.palette.floor[1]))
				}
				if got < least {
					t.Errorf("%s, %s: %s has a contrast of %.1f", name, garden, thing, got)
				}
			}
		}
	}
}

func TestLitGroundNeverLooksLikeTheDark(t *testing.T) {
	var palette []tcell.Color
	for i := range richColors {
		palette = append(palette, tcell.PaletteColor(i))
	}
	for _, name := range theme.Names() {
		for _, scenery := range level.Sceneries() {
			world := gardenWorld(t, scenery, game.Dark)
			world.Food.At = xy(22, 3)
			rim, unlit := xy(24, 3), xy(25, 3)
			for _, colors := range []int{0, 8, richColors} {
				screen := drawn(t, frameOf(world), usualSize, abilities{colors: colors}, view.Preferences{Theme: name})
				look := func(at entities.Point) string {
					text, style := cellOf(screen, world.Board, at)
					if colors == richColors {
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
	p := &painter{standardSkin: &standardSkin{able: richTerminal}, View: &view.View{}, palette: garden}
	rules := gardenWorld(t, level.Water, 0).Rules
	if got := p.thumbnail(&rules, mapColumns, false)[0][0]; got.ink.Back != sceneries["water"].day.floor[1] || []rune(got.text)[0] != '⠁' {
		t.Errorf("its first row is %+v", got)
	}
}
