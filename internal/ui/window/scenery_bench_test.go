package window

import (
	"image"
	"testing"

	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// cloisterIn returns a level with many walls, moved to a scenery.
func cloisterIn(scenery level.Scenery) game.Rules {
	cloister := level.BuiltIn("cloister")
	rules, moved := cloister.Apply(inMode(game.Both)), cloister.Level
	moved.Scenery, rules.Level = string(scenery), &moved
	return rules
}

// BenchmarkGarden measures each garden on the same level, with the lawn as the baseline.
func BenchmarkGarden(b *testing.B) {
	for _, scenery := range level.Sceneries() {
		rules := cloisterIn(scenery)
		b.Run("frame/"+string(scenery), func(b *testing.B) {
			benchmarkFrames(b, func() *rig { return newRig(b, rules, view.Preferences{}) })
		})
		for name, size := range map[string]image.Point{"first frame/": DefaultSize(false), "first 4K frame/": {3840, 2160}} {
			b.Run(name+string(scenery), func(b *testing.B) {
				r, surface := newRig(b, rules, view.Preferences{}), canvas.NewSurface(size)
				b.ReportAllocs()
				for b.Loop() {
					New(fakeSprite).Draw(surface, &r.view)
				}
			})
		}
		b.Run("thumbnail/"+string(scenery), func(b *testing.B) {
			r := newRig(b, rules, view.Preferences{})
			r.paint()
			for b.Loop() {
				r.sketchMap(&rules, image.Pt(180, 110))
			}
		})
	}
}
