package paint_test

import (
	"testing"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view/theme"
)

func TestEachSnakeHasItsOwnColour(t *testing.T) {
	for _, name := range []theme.Name{theme.Garden, theme.Night, theme.Contrast} {
		skins := paint.NewPalette(name, nil).Skins
		for i, skin := range skins {
			for j, other := range skins[:i] {
				a, b := skin.Body, other.Body
				if distance := canvas.Length(canvas.Length(float64(a.R-b.R), float64(a.G-b.G)), float64(a.B-b.B)); distance < 0.25 {
					t.Errorf("in %s, snakes %d and %d are only %.2f apart in colour", name, j, i, distance)
				}
			}
		}
	}
}
