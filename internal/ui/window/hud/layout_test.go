package hud_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/window/hud"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// anyTouchScreen is in CSS pixels.
var anyTouchScreen = rapid.Custom(func(t *rapid.T) image.Point {
	short, long := rapid.IntRange(300, 1100).Draw(t, "short side"), rapid.IntRange(520, 1400).Draw(t, "long side")
	return rapid.SampledFrom([]image.Point{{short, long}, {long, short}}).Draw(t, "screen")
})

func TestNoControlCoversAnotherOrTheBoardOnAnyTouchScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shown := &windowtest.New(t, windowtest.AnyRules.Draw(t, "rules"), view.Preferences{Pad: rapid.Bool().Draw(t, "pad")}).View
		screen := paint.Screen{Density: rapid.SampledFrom([]float64{1, 2, 2.625, 3}).Draw(t, "density"), Touchscreen: true}
		for _, size := range rapid.SliceOfN(anyTouchScreen, 30, 30).Draw(t, "screens") {
			l := hud.NewLayout(screen, image.Pt(screen.CSS(float64(size.X)), screen.CSS(float64(size.Y))), shown)
			parts := slices.Concat(l.Board.Areas, []image.Rectangle{l.Joystick, l.Pause, l.Sound})
			if l.Bar.Dx() == l.Whole.Dx() { // and so is not the panel that holds the buttons
				parts = append(parts, l.Bar)
			}
			for i, part := range parts {
				if !part.In(l.Whole) || slices.ContainsFunc(parts[:i], part.Overlaps) || l.Joystick.Empty() == shown.Preferences.Pad {
					t.Fatalf("in %v the boards, the joystick, the buttons and the bar are at %v", l.Whole, parts)
				}
			}
		}
	})
}

func TestTheStandardBoardFillsAPhone(t *testing.T) {
	for _, c := range []struct {
		screen        image.Point
		withPad, bare float64 // the least size of a cell, in CSS pixels
	}{
		{image.Pt(390, 844), 18, 18}, {image.Pt(844, 390), 17, 18},
		{image.Pt(390, 660), 14, 18}, {image.Pt(844, 340), 15, 15},
		{image.Pt(375, 667), 14, 17}, {image.Pt(667, 375), 15, 16},
		{image.Pt(360, 640), 13, 16},
	} {
		rules := game.Standard()
		if c.screen.Y > c.screen.X {
			rules.Width, rules.Height = rules.Height, rules.Width // as the screens turn it
		}
		for pad, want := range map[bool]float64{true: c.withPad, false: c.bare} {
			l := hud.NewLayout(paint.Screen{Density: 3, Touchscreen: true}, c.screen.Mul(3), &windowtest.New(t, rules, view.Preferences{Pad: pad}).View)
			if got := float64(l.Board.Cell) / 3; got < want {
				t.Errorf("on %v, joystick %v, a cell is %.1f pixels, want %v", c.screen, pad, got, want)
			}
		}
	}
}

// anyRealWindow is no smaller than a player can make it.
var anyRealWindow = rapid.Custom(func(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(400, 4000).Draw(t, "width"), rapid.IntRange(300, 3000).Draw(t, "height"))
})

func TestTheJoystickCoversNoCellAtAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shown := &windowtest.New(t, windowtest.AnyRules.Draw(t, "rules"), view.Preferences{Pad: true}).View
		for _, size := range rapid.SliceOfN(anyRealWindow, 30, 30).Draw(t, "windows") {
			l := hud.NewLayout(paint.Screen{}, size, shown)
			if l.Joystick.Empty() || !l.Joystick.In(image.Rectangle{Max: size}) || slices.ContainsFunc(append(l.Board.Areas, l.Bar), l.Joystick.Overlaps) {
				t.Fatalf("in %v the joystick is at %v, the board at %v and the bar at %v", size, l.Joystick, l.Board.Areas, l.Bar)
			}
		}
	})
}
