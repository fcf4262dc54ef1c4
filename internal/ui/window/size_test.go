package window_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/hud"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

func TestAWindowTakesTheShapeOfItsBoard(t *testing.T) {
	usual, largest := window.DefaultSize(false), image.Pt(1800, 1015)
	for board, want := range map[image.Point]image.Point{{30, 20}: usual, {38, 20}: {1256, 736}, {500, 500}: usual} {
		rules := game.Standard()
		rules.Width, rules.Height = board.X, board.Y
		shown := &windowtest.New(t, rules, view.Preferences{}).View
		for _, shown.Timeline = range []*view.Timeline{nil, {}} {
			if got := window.SizeFor(shown, usual, largest); got != want {
				t.Errorf("a board of %v gets %v, want %v", board, got, want)
			}
		}
	}
}

func TestAWindowFitsTheDisplayAndLeavesLittleRoundItsBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := game.Standard()
		rules.Width = rapid.IntRange(12, 60).Draw(t, "width")
		rules.Height = rapid.IntRange(rules.Width/2, rules.Width).Draw(t, "height")
		shown, usual := &windowtest.New(t, rules, view.Preferences{}).View, window.DefaultSize(false)
		largest := usual.Add(image.Pt(rapid.IntRange(0, 1500).Draw(t, "wider"), rapid.IntRange(0, 700).Draw(t, "taller")))
		size := window.SizeFor(shown, usual, largest)
		spare := hud.NewLayout(paint.Screen{}, size, shown).Spare()
		if size.X > largest.X || size.Y > largest.Y || max(spare.X, spare.Y) > 20 {
			t.Fatalf("within %v it gets %v, with %v to spare", largest, size, spare)
		}
	})
}
