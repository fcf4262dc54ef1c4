package window

import (
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// BenchmarkFrame draws each frame of a game at the default size twice: as the
// window does, and as a plain full redraw. Both draw from warm caches.
func BenchmarkFrame(b *testing.B) {
	b.Run("short snake", func(b *testing.B) {
		benchmarkFrames(b, func() *rig { return newRig(b, inMode(game.Both), view.Preferences{}) })
	})
	b.Run("party", func(b *testing.B) {
		benchmarkFrames(b, func() *rig {
			r := partyRig(b, arenaRules(), 3)
			r.view.Preferences.ReducedMotion = false
			return r
		})
	})
	b.Run("full board", func(b *testing.B) {
		rules := game.Standard()
		rules.Size, rules.Grow = rules.Width*rules.Height-10, 0
		benchmarkFrames(b, func() *rig {
			r := newRig(b, rules, view.Preferences{})
			r.pilots[0] = mower{}
			for r.world.Snakes[0].Len() < rules.Size {
				if r.tick(); r.world.Over() {
					b.Fatal("the snake died before it filled the board")
				}
			}
			r.shown.Events = nil
			return r
		})
	})
}

// mower sweeps a wrapping board of even height, row by row.
type mower struct{}

func (mower) Steer(scene *game.Scene, self int) entities.Direction {
	switch head := scene.Snakes[self].Head(); {
	case head.Y%2 == 0 && head.X < scene.Board.Width-1:
		return entities.Right
	case head.Y%2 == 1 && head.X > 0:
		return entities.Left
	}
	return entities.Down
}

func benchmarkFrames(b *testing.B, newRound func() *rig) {
	const roundTicks = 20 * game.TicksPerSecond
	r := newRound()
	painters := [...]*Painter{r.Painter, New(fakeSprite)}
	surfaces := [...]canvas.Surface{r.surface, canvas.NewSurface(r.surface.Size)}
	var spent [2]time.Duration
	frame := func() {
		if r.world.Over() || r.view.Now > roundTicks*tickTime {
			generation := r.shown.Generation
			r = newRound()
			r.shown.Generation = generation + 1
		}
		r.tick()
		painters[1].Invalidate()
		for i, painter := range painters {
			spent[i] += timed(func() { painter.Draw(surfaces[i], &r.view) })
		}
		r.shown.Events = r.shown.Events[:0]
	}
	for range roundTicks {
		frame()
	}
	clear(spent[:])
	for b.Loop() {
		frame()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(spent[0].Microseconds())/float64(b.N), "partial-µs/frame")
	b.ReportMetric(float64(spent[1].Microseconds())/float64(b.N), "full-µs/frame")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "full/partial")
}

// BenchmarkPeacockPose draws the peacock with its tail spread, as a frame does that meets the pose for the first time.
func BenchmarkPeacockPose(b *testing.B) {
	for name, pixels := range map[string]int{"default": 128, "4K": 376} {
		b.Run(name, func(b *testing.B) {
			pen := brush{palette: gardenPalette()}
			for b.Loop() {
				pen.stamps.tails, pen.stamps.birds = canvas.NewCache[tailPose](0), canvas.NewCache[birdPose](0)
				pen.tail(tailPose{pixels, 1, fanStages})
				pen.bird(birdPose{pixels, 1, 1})
			}
		})
	}
}
