package board

import (
	"fmt"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func styleOf(able cells.Abilities, name theme.Name, garden level.Scenery, cellWidth int) *style.Style {
	return style.New(able, view.Preferences{Theme: name}, &game.Rules{Level: &game.Level{Scenery: string(garden)}}, cellWidth)
}

func TestEverythingHasAShapeOfItsOwn(t *testing.T) {
	for _, unicode := range []bool{false, true} {
		for _, width := range []int{style.SquareCell, style.NarrowCell} {
			s := styleOf(cells.Abilities{Unicode: unicode}, theme.Garden, level.Lawn, width)
			shapes := []string{cells.PadRight(BonusSign(s), width), portalGlyph(s, 0).Text}
			for _, shape := range []style.Shape{foodShape, pathShape, crashShape, remainsShape, litShape, holeShape, mouthShape, secondHeadShape, honeyedShape, ghostShape, ghostHeadShape, shadowShape} {
				shapes = append(shapes, shape.In(s))
			}
			warnings := warningShape.In(s).all()
			slices.Sort(warnings)
			shapes = append(shapes, slices.Compact(warnings)[1:]...) // the first is a rest's, which is empty
			for _, garden := range level.Sceneries() {
				shapes = append(shapes, wallGlyph(styleOf(s.Abilities, s.Theme, garden, width)).Text)
			}
			for _, power := range powerShapes {
				shapes = append(shapes, cells.PadRight(power.In(s), width))
			}
			for look := range look.Count {
				var heads []string
				for gaze := range entities.Left + 1 {
					heads = append(heads, s.Head(look, gaze).Text)
				}
				shapes = append(append(shapes, s.Body(look, 0).Text), slices.Compact(heads)...) // a sign in a narrow cell leaves no room for an arrow
			}
			for i, shape := range shapes {
				if slices.Index(shapes, shape) != i || cells.Width(shape) != width {
					t.Errorf("%q is used twice, or is not %d wide", shape, width)
				}
			}
			if g := s.Glyphs; g.SolidEdge.Top == g.OpenEdge.Top || g.SolidEdge.Left == g.OpenEdge.Left {
				t.Errorf("solid and open edges look alike: %v", g.SolidEdge)
			}
		}
	}
}

func TestEveryTwistIsDrawn(t *testing.T) {
	s := styleOf(cells.Abilities{}, theme.Garden, level.Lawn, style.SquareCell)
	for _, each := range game.EachTwist() {
		if Sample(s, view.TwistPicture(each)).Width() == 0 {
			t.Errorf("%v has no entry in twistDrawings", each)
		}
	}
}

func TestWhatMattersStandsOutInEveryGarden(t *testing.T) {
	const least = 3
	for _, name := range theme.Names() {
		for _, garden := range level.Sceneries() {
			s := styleOf(cells.Abilities{Colors: 1 << 24, Unicode: true}, name, garden, style.SquareCell)
			inks := map[string]cells.Ink{"wall": wallGlyph(s).Ink, "bonus": bonusGlyph(s).Ink, "warning": warningFloorInk(s), "wings": wingInk(s)}
			for i := range game.MaxFoods {
				inks[fmt.Sprint("food ", i)], inks[fmt.Sprint("portal ", i)] = foodGlyph(s, i).Ink, portalGlyph(s, i).Ink
			}
			for look := range look.Count {
				inks[fmt.Sprint("head ", look)], inks[fmt.Sprint("body ", look)] = s.Head(look, entities.None).Ink, s.Body(look, 2).Ink
			}
			for power := range style.PowerKinds {
				inks[power.String()] = powerGlyph(s, power).Ink
			}
			for thing, ink := range inks {
				// A glyph with a backing of its own may stand out from that instead.
				got := cells.Contrast(ink.Fore, s.Palette.Floor[1])
				if ink.Back.Valid() && !ink.Solid {
					got = max(got, cells.Contrast(ink.Fore, ink.Back), cells.Contrast(ink.Back, s.Palette.Floor[1]))
				}
				if got < least {
					t.Errorf("%s, %s: %s has a contrast of %.1f", name, garden, thing, got)
				}
			}
		}
	}
}
