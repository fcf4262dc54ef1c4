package window_test

import (
	"image"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

func TestABarAndAnEdgeThatAreRepeatedEqualThoseLaidOutAfresh(t *testing.T) {
	r := windowtest.New(t, windowtest.InMode(game.Both), view.Preferences{ReducedMotion: true})
	afresh := windowtest.NewPainter(windowtest.FakeSprite)
	afresh.OnWrite = func(paint.Written) {} // which must be told of every line, in every frame
	changes := []struct {
		of   string
		make func()
	}{
		{"nothing", func() {}},
		{"points", func() { r.View.Status.Scores[0].Points += "1" }},
		{"details", func() { r.View.Status.Details[0] += "!" }},
		{"mute", func() { r.View.Preferences.Mute = !r.View.Preferences.Mute }},
		{"pause", func() { r.Shown.Phase = view.Paused }},
		{"a death", func() { r.World.Snakes[0].Outcome = game.HitSelf }},
		{"the end", func() { r.Shown.Phase = view.Over }},
		{"a hint", func() { r.View.Hint = &view.Item{Label: "A hint", Picture: view.Drag} }},
		{"larger text", func() { r.View.Preferences.LargeText = true }},
		{"a finger", func() { r.Touchscreen, afresh.Touchscreen = true, true }},
		{"the size", func() { r.Surface = canvas.NewSurface(r.Surface.Size.Add(image.Pt(1, 0))) }},
		{"solid edges", func() { r.World.Board = entities.NewBoard(r.World.Board.Width, r.World.Board.Height, false) }},
	}
	for _, change := range changes {
		r.Paint()
		change.make()
		want := canvas.NewSurface(r.Surface.Size)
		afresh.Invalidate()
		afresh.Draw(want, &r.View)
		for range 2 {
			if !r.Picture().Equals(windowtest.Picture(want)) || !slices.Equal(r.Pointers.Targets, afresh.Pointers.Targets) {
				t.Fatalf("stale after a change of %s", change.of)
			}
		}
	}
}
