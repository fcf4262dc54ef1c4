package snakes_test

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view/theme"
)

func TestSnakesOfTheSameColoursDifferInGreyscale(t *testing.T) {
	for _, name := range theme.Names() {
		dc, colors := paint.NewContext(nil), paint.NewPalette(name, nil)
		for i := range colors.Skins {
			colors.Skins[i] = colors.Skins[0]
		}
		dc.Reset(colors, cell)
		figures := snakes.New(dc, len(colors.Skins))
		var pictures []windowtest.Picture
		for look := range look.Count {
			body := snakes.Piece{Pixels: cell, Look: look, ToHead: entities.Right, ToTail: entities.Left, HeadRoom: snakes.StepsPerCell / 2, TailRoom: 3 * snakes.StepsPerCell}
			shown := windowtest.Picture(canvas.NewSurface(image.Pt(cell, cell)))
			dc.Canvas.Begin(shown.Size)
			dc.Canvas.Fill(shown.Whole(), colors.Lawn)
			dc.Canvas.Put(figures.Piece(body), image.Point{})
			dc.Canvas.Paint(canvas.Surface(shown))
			for other, earlier := range pictures {
				if share := windowtest.GreyChanged(earlier, shown, shown.Whole()); share < 0.04 {
					t.Errorf("in %s, looks %d and %d differ in only %.3f of a cell", name, other, look, share)
				}
			}
			pictures = append(pictures, shown)
		}
	}
}
