package window

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/game"
	"snakegame/internal/view"
)

// anyTouchScreen is in CSS pixels.
var anyTouchScreen = rapid.Custom(func(t *rapid.T) image.Point {
	short, long := rapid.IntRange(300, 1100).Draw(t, "short side"), rapid.IntRange(520, 1400).Draw(t, "long side")
	return rapid.SampledFrom([]image.Point{{short, long}, {long, short}}).Draw(t, "screen")
})

func TestNoControlCoversAnotherOrTheBoardOnAnyTouchScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shown := &newRig(t, anyRules.Draw(t, "rules"), view.Preferences{Pad: rapid.Bool().Draw(t, "pad")}).view
		glass := Glass{Density: rapid.SampledFrom([]float64{1, 2, 2.625, 3}).Draw(t, "density"), Touchscreen: true}
		for _, size := range rapid.SliceOfN(anyTouchScreen, 30, 30).Draw(t, "screens") {
			l := newLayout(glass, image.Pt(glass.css(float64(size.X)), glass.css(float64(size.Y))), shown)
			parts := slices.Concat(l.board.areas, []image.Rectangle{l.joystick, l.pause, l.sound})
			if !l.hasPanel() {
				parts = append(parts, l.bar)
			}
			for i, part := range parts {
				if !part.In(l.whole) || slices.ContainsFunc(parts[:i], part.Overlaps) || l.joystick.Empty() == shown.Preferences.Pad {
					t.Fatalf("in %v the boards, the joystick, the buttons and the bar are at %v", l.whole, parts)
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
			l := newLayout(Glass{3, true}, c.screen.Mul(3), &newRig(t, rules, view.Preferences{Pad: pad}).view)
			if got := float64(l.board.cell) / 3; got < want {
				t.Errorf("on %v, joystick %v, a cell is %.1f pixels, want %v", c.screen, pad, got, want)
			}
		}
	}
}
