package fit

import (
	"fmt"
	"image"
	"runtime/debug"
	"testing"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/pseudo"
	"snakegame/internal/dev/tour"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/locale"
	"snakegame/internal/locale/languages"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // or a third of the time goes on collecting
	all, err := languages.List()
	devtest.Must(t, err)
	t.Run("en", checkEveryScreen)
	t.Run("pseudo", func(t *testing.T) {
		pseudo.Use(t)
		checkEveryScreen(t)
	})
	for _, language := range all {
		t.Run(language.Code, func(t *testing.T) {
			file, err := languages.Read(language.Code)
			devtest.Must(t, err)
			locale.Use(file)
			defer locale.Use(nil)
			checkEveryScreen(t)
		})
	}
}

func checkEveryScreen(t *testing.T) {
	checkTour(t, false, image.Pt(400, 300), window.DefaultSize(false))
	checkTour(t, true, image.Pt(390, 844))
}

// checkTour shows one tour on screens of the same shape, in both sizes of text.
func checkTour(t *testing.T, touch bool, sizes ...image.Point) {
	var screens []*Screen
	for _, size := range sizes {
		usual, large := NewScreen(size, touch, windowtest.FakeSprite), NewScreen(size, touch, windowtest.FakeSprite)
		large.LargeText, screens = true, append(screens, usual, large)
	}
	told := map[Fault]bool{}
	tour.Walk(t, screens[0].Options(), func(name string, v *view.View) {
		for _, s := range screens {
			for _, fault := range s.Check(v) {
				if !told[fault] {
					t.Errorf("%s at %s: %s", name, describe(s), fault)
				}
				told[fault] = true
			}
		}
	})
}

func describe(s *Screen) string {
	if s.LargeText {
		return fmt.Sprintf("%dx%d with larger text", s.Size.X, s.Size.Y)
	}
	return fmt.Sprintf("%dx%d", s.Size.X, s.Size.Y)
}
