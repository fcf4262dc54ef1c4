package window_test

import (
	"image"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/board/scenery"
	"snakegame/internal/view"
)

// cloisterIn returns a level with many walls, moved to a scenery.
func cloisterIn(scenery level.Scenery) game.Rules {
	cloister := level.BuiltIn("cloister")
	rules, moved := cloister.Apply(windowtest.InMode(game.Both)), cloister.Level
	moved.Scenery, rules.Level = string(scenery), &moved
	return rules
}

// BenchmarkGarden measures each garden on the same level, with the lawn as the baseline.
func BenchmarkGarden(b *testing.B) {
	for _, kind := range level.Sceneries() {
		rules := cloisterIn(kind)
		b.Run("frame/"+string(kind), func(b *testing.B) {
			benchmarkFrames(b, func() *windowtest.Rig { return windowtest.New(b, rules, view.Preferences{}) })
		})
		for name, size := range map[string]image.Point{"first frame/": window.DefaultSize(false), "first 4K frame/": {3840, 2160}} {
			b.Run(name+string(kind), func(b *testing.B) {
				r, surface := windowtest.New(b, rules, view.Preferences{}), canvas.NewSurface(size)
				b.ReportAllocs()
				for b.Loop() {
					window.New(windowtest.FakeSprite).Draw(surface, &r.View)
				}
			})
		}
		b.Run("thumbnail/"+string(kind), func(b *testing.B) {
			r := windowtest.New(b, rules, view.Preferences{})
			r.Paint()
			for b.Loop() {
				r.Canvas.Begin(r.Surface.Size)
				new(scenery.Thumbnails).Draw(r.Context, &rules, image.Rect(0, 0, 180, 110))
			}
		})
	}
}
