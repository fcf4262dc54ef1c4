package paint_test

import (
	"image"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
)

func TestNamesThatTheFontLacksAreSpelledInLatin(t *testing.T) {
	barWith := func(name string) (windowtest.Picture, image.Rectangle) {
		r := windowtest.BareRig(t, game.Standard())
		r.View.Status.Scores[0].Name = name
		return r.Picture(), r.Layout.Bar
	}
	for _, test := range []struct {
		name, other string
		alike       bool
	}{
		{"小明", "Xiao Ming", true}, {"さくら", "sakura", true}, {"Zoe\u0308", "Zoë", true}, {"🐍", "•", true}, {"a\x1bb", "a b", true},
		{"Zoë", "Zoe", false}, {"Юля", "Iulia", false}, {"小明", "小红", false}, {"علي", "", false}, {"민준", "", false},
	} {
		a, bar := barWith(test.name)
		if b, _ := barWith(test.other); (windowtest.Changed(a, b, bar) == 0) != test.alike {
			t.Errorf("%q looking like %q should be %v", test.name, test.other, test.alike)
		}
	}
}
