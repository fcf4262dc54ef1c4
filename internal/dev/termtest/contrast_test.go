package termtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/tour"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/look"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestTheTextOfEveryScreenStandsOut(t *testing.T) {
	r := newReader(t)
	tour.Walk(t, tour.Options{}, func(name string, v *view.View) {
		if tour.IsFirst(name) {
			r.read(name, *v)
		}
	})
}

func TestNamesAndCountdownsStandOutInEveryGarden(t *testing.T) {
	r := newReader(t)
	for _, scenery := range level.Sceneries() {
		world := termtest.NewWorld(t, func(rules *game.Rules) {
			rules.Level = &game.Level{Starts: []entities.Point{{X: 5, Y: 5}}, Scenery: string(scenery)}
			rules.Twists, rules.ExtraFoods, rules.PowerUps = game.Portal, 3, true
		})
		world.PlaceFood(entities.Food{Kind: entities.Bonus, Life: 50})
		for l := range look.Count {
			world.PowerUp = &game.PowerUp{Power: game.Power(l) % (game.Shears + 1), At: entities.Point{X: 1, Y: 1}, Until: world.Tick + 600}
			frame := termtest.FrameOf(world)
			viewtest.Seat(frame.Board, 1, "Ann")
			frame.Board.Seats[0].Look = l
			r.read(fmt.Sprint("look ", l, " in ", scenery), *frame)
		}
	}
}

// reader judges each ink that text is drawn in, once.
type reader struct {
	t    *testing.T
	seen map[inkOn]bool
}

type inkOn struct {
	ink    cells.Ink
	colors int
}

func newReader(t *testing.T) reader {
	r := reader{t, map[inkOn]bool{}}
	t.Cleanup(func() {
		if len(r.seen) == 0 {
			t.Error("no text was drawn")
		}
	})
	return r
}

// readCharacters leaves out o and i, with which a snake and the peacock are drawn.
const readCharacters = "abcdefghjklmnpqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// read draws a view in every theme, in true colour and in 256 colours.
func (r reader) read(name string, v view.View) {
	for _, v.Preferences.Theme = range theme.Names() {
		for _, colors := range []int{termtest.Rich.Colors, cells.RichColors} {
			display := termtest.NewDisplay(termtest.UsualSize, cells.Abilities{Colors: colors, Unicode: true})
			screen := display.Draw(r.t, &v)
			for y := range screen {
				for _, c := range display.Row(y) {
					if c.Text == "" || !strings.Contains(readCharacters, c.Text) || r.seen[inkOn{c.Ink, colors}] {
						continue
					}
					r.seen[inkOn{c.Ink, colors}] = true
					fore, back, _ := c.Ink.Style(colors).Decompose()
					if contrast := cells.Contrast(asShown(fore, colors), asShown(back, colors)); contrast < cells.TextContrast {
						r.t.Errorf("%s, %v, %d colours: %q is %v on %v, %.2f to 1, in\n%s", name, v.Preferences.Theme, colors, c.Text, fore, back, contrast, termtest.TextOf(screen[y:y+1]))
					}
				}
			}
		}
	}
}

// asShown returns the colour that tcell sends to a terminal of so many.
func asShown(color tcell.Color, colors int) tcell.Color {
	if colors > cells.RichColors {
		return color
	}
	palette := make([]tcell.Color, colors)
	for i := range palette {
		palette[i] = tcell.PaletteColor(i)
	}
	return tcell.FindColor(color, palette)
}
