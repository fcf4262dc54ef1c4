package snakes_test

import (
	"image"
	"testing"

	"snakegame/internal/dev/windowtest"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view/theme"
)

const cell = 32

var foot = image.Pt(2*cell, 7*cell/2)

// sitting returns a picture of one snake on a card.
func sitting(colors paint.Palette, draw func(*snakes.Painter, look.Look, image.Point, int), l look.Look) windowtest.Picture {
	dc, shown := paint.NewContext(nil), canvas.NewSurface(image.Pt(4*cell, 4*cell))
	dc.Reset(colors, cell)
	dc.Canvas.Begin(shown.Size)
	dc.Canvas.Fill(image.Rectangle{Max: shown.Size}, colors.CardRow)
	draw(new(snakes.New(dc, 1)), l, foot, cell)
	dc.Canvas.Paint(shown)
	return windowtest.Picture(shown)
}

func TestEachLookHasASilhouetteOfItsOwnWithinThreeCells(t *testing.T) {
	colors := paint.NewPalette(theme.Garden, nil)
	box := image.Rect(-3*cell/2, -3*cell, 3*cell/2, 0).Add(foot).Inset(-cell / 10)
	var earlier []windowtest.Picture
	for l := range look.Count {
		shown := sitting(colors, (*snakes.Painter).DrawSilhouette, l)
		if drawn, _ := windowtest.Where(shown.Whole(), func(x, y int) bool { return shown.At(x, y) != shown.At(0, 0) }); !drawn.In(box) {
			t.Errorf("%s fills %v, want it within %v", l.ID(), drawn, box)
		}
		for other, picture := range earlier {
			if share := windowtest.GreyChanged(picture, shown, box); share < 0.005 {
				t.Errorf("%s and %s differ in only %.4f", look.Look(other).ID(), l.ID(), share)
			}
		}
		earlier = append(earlier, shown)
	}
}

func TestNothingWornHidesTheMiddleOfTheCellBeside(t *testing.T) {
	dc := paint.NewContext(nil)
	dc.Reset(paint.NewPalette(theme.Garden, nil), cell)
	figures := snakes.New(dc, 1)
	for l := range look.Count {
		if head := figures.Portrait(snakes.Front(l, cell)).Bounds; max(-head.Min.X, head.Max.X) >= cell {
			t.Errorf("the head of %s fills %v", l.ID(), head)
		}
	}
}

func TestChosenColoursCoverTheBodyOfAnyLookAndNoOther(t *testing.T) {
	chosen := theme.Colors{}
	if err := chosen.Set("body=#0000ff/#000080"); err != nil {
		t.Fatal(err)
	}
	plain := paint.NewPalette(theme.Garden, nil)
	for _, l := range look.Wearable() {
		dyed := paint.NewPalette(theme.Garden, chosen).Dyed(l, chosen)
		shown := sitting(dyed, (*snakes.Painter).DrawCoiled, l)
		underside := image.Rect(-cell/2, -cell*9/20, cell/2, -cell/10).Add(foot)
		if _, blue := windowtest.Where(underside, func(x, y int) bool {
			c := canvas.FromPixel(shown.At(x, y))
			return c.B > c.R+0.2 && c.B > c.G+0.2
		}); blue < 0.99 {
			t.Errorf("only %.2f of %s is blue", blue, l.ID())
		}
		if dyed.Skins[l] = plain.Skins[l]; dyed.Skins != plain.Skins {
			t.Errorf("dyeing %s changed another", l.ID())
		}
	}
}
