package fit

import (
	"fmt"
	"image"
	"runtime/debug"
	"slices"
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

func TestLargerTextEnlargesMenusCardsTheBarAndHints(t *testing.T) {
	for _, size := range []image.Point{window.DefaultSize(false), {390, 844}} {
		s := NewScreen(size, size.Y > size.X, windowtest.FakeSprite)
		// Small letters are rounded to whole pixels and long words give way, so the mean grows by less than a quarter.
		sizeOfText := func(v *view.View, large bool) float64 {
			s.LargeText = large
			s.Check(v)
			letters, pixels := 0, 0
			for _, l := range s.lines {
				if !isOrnament(l.Text) {
					letters, pixels = letters+len(l.Text), pixels+len(l.Text)*l.pixels
				}
			}
			return float64(pixels) / float64(letters)
		}
		tour.Walk(t, s.Options(), func(name string, v *view.View) {
			if slices.Contains([]string{"home", "play", "settings", "help", "levels", "round", "round-level", "pause", "result"}, name) {
				if growth := sizeOfText(v, true) / sizeOfText(v, false); growth < 1.15 {
					t.Errorf("%s at %v grows by %.2f", name, size, growth)
				}
			}
		})
	}
}
