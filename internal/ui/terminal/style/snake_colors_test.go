package style_test

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/look"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// terminal is a style, and how it shows a colour.
type terminal struct {
	*style.Style
	name    string
	palette []tcell.Color // none in true colour
}

func terminals(colors ...int) (all []terminal) {
	for _, count := range colors {
		var palette []tcell.Color
		for i := 0; i < count && count <= cells.RichColors; i++ {
			palette = append(palette, tcell.PaletteColor(i))
		}
		for _, name := range theme.Names() {
			for _, garden := range level.Sceneries() {
				s := style.New(cells.Abilities{Colors: count, Unicode: true}, view.Preferences{Theme: name}, &game.Rules{Level: &game.Level{Scenery: string(garden)}}, style.SquareCell)
				all = append(all, terminal{s, fmt.Sprint(garden, " in ", name, " in ", count, " colours"), palette})
			}
		}
	}
	return all
}

func (t terminal) shows(c tcell.Color) color.Color {
	if t.palette != nil && c.IsRGB() {
		c = tcell.FindColor(c, t.palette)
	}
	r, g, b := c.RGB()
	return color.RGBA{uint8(r), uint8(g), uint8(b), 0xff}
}

// fill returns the colour of most of a body's cell.
func (t terminal) fill(l look.Look) color.Color {
	ink := t.Body(l, 0).Ink
	if ink.Solid {
		return t.shows(ink.Fore)
	}
	return t.shows(ink.Back)
}

const trueColor = 1 << 24

func TestSnakesThatMayMeetDifferInColour(t *testing.T) {
	for _, term := range terminals(16, trueColor) {
		for a := range look.Count {
			for b := range a {
				alike := term.Body(a, 0).Ink == term.Body(b, 0).Ink && term.Body(a, 1).Ink == term.Body(b, 1).Ink
				if term.Rich() {
					alike = viewtest.UsualVision.Difference(term.fill(a), term.fill(b)) < 12
				}
				if alike && !a.Resembles(b) && term.Theme != theme.Phone {
					t.Errorf("%s: %s and %s are alike", term.name, a.ID(), b.ID())
				}
			}
		}
	}
}

func TestEveryLookDiffersFromTheRivalAndTheFloorInEveryVision(t *testing.T) {
	for _, term := range terminals(16, cells.RichColors, trueColor) {
		rival, floor := term.fill(look.Rival), term.shows(term.Palette.Floor[1])
		for _, l := range look.Wearable() {
			body := term.fill(l)
			for sight, vision := range viewtest.Visions {
				if got := vision.Difference(body, rival); got < 20 {
					t.Errorf("%s with %s: %s differs from the rival by %.0f", term.name, sight, l.ID(), got)
				}
				// The lightness of its own sixteen colours is the terminal's choice, and 256 have no dark blue for water.
				contrast, difference := vision.Contrast(body, floor), vision.Difference(body, floor)
				if term.Rich() && (difference < 25 || contrast < 2.5 && (term.Colors == trueColor || l == look.Dotty)) {
					t.Errorf("%s with %s: %s differs from the floor by %.0f, with a contrast of %.1f", term.name, sight, l.ID(), difference, contrast)
				}
			}
		}
	}
}

func TestFoodStandsOutInEveryVision(t *testing.T) {
	for _, term := range terminals(cells.RichColors, trueColor) {
		behind := term.Palette.Floor[1]
		if term.Palette.Glow.Valid() {
			behind = term.Palette.Glow
		}
		for sight, vision := range viewtest.Visions {
			for i, food := range term.Palette.Foods {
				if got := vision.Contrast(term.shows(food), term.shows(behind)); got < cells.ShapeContrast {
					t.Errorf("%s with %s: food %d has a contrast of %.1f", term.name, sight, i, got)
				}
			}
		}
	}
}

func TestChosenColoursGoToTheLookThatIsWorn(t *testing.T) {
	prefs := view.Preferences{Colors: theme.Colors{}}
	if err := prefs.Colors.Set("body=#123456"); err != nil {
		t.Fatal(err)
	}
	s := style.New(cells.Abilities{Colors: trueColor}, prefs, &game.Rules{}, style.SquareCell)
	s.Own = look.Rainbow
	dyed := func(span cells.Span) bool { return span.Ink.Fore == cells.RGB(0x123456) }
	for l := range look.Count {
		for number := range 6 {
			if dyed(s.Body(l, number)) != (l == s.Own) || dyed(s.Head(l, entities.Right)) {
				t.Errorf("%s has the wrong colours at segment %d", l.ID(), number)
			}
		}
	}
	if silhouette := s.Silhouette(5); silhouette.Width() != s.Portrait(s.Own, 5).Width() || slices.ContainsFunc(silhouette, dyed) {
		t.Errorf("the silhouette is %+v", silhouette)
	}
}
