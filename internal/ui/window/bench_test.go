package window_test

import (
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

// BenchmarkFrame draws each frame of a game at the default size twice: as the
// window does, and as a plain full redraw. Both draw from warm caches.
func BenchmarkFrame(b *testing.B) {
	b.Run("short snake", func(b *testing.B) {
		benchmarkFrames(b, func() *windowtest.Rig { return windowtest.New(b, windowtest.InMode(game.Both), view.Preferences{}) })
	})
	b.Run("party", func(b *testing.B) {
		benchmarkFrames(b, func() *windowtest.Rig {
			r := windowtest.PartyRig(b, windowtest.ArenaRules(), 3)
			r.View.Preferences.ReducedMotion = false
			return r
		})
	})
	b.Run("full board", func(b *testing.B) {
		rules := game.Standard()
		rules.Size, rules.Grow = rules.Width*rules.Height-10, 0
		benchmarkFrames(b, func() *windowtest.Rig {
			r := windowtest.New(b, rules, view.Preferences{})
			r.Pilots[0] = mower{}
			for r.World.Snakes[0].Len() < rules.Size {
				if r.Tick(); r.World.Over() {
					b.Fatal("the snake died before it filled the board")
				}
			}
			r.Shown.Events = nil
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

func benchmarkFrames(b *testing.B, newRound func() *windowtest.Rig) {
	const roundTicks = 20 * game.TicksPerSecond
	r := newRound()
	painters := [...]*window.Painter{r.Painter, window.New(windowtest.FakeSprite)}
	surfaces := [...]canvas.Surface{r.Surface, canvas.NewSurface(r.Surface.Size)}
	var spent [2]time.Duration
	frame := func() {
		if r.World.Over() || r.View.Now > roundTicks*windowtest.TickTime {
			generation := r.Shown.Generation
			r = newRound()
			r.Shown.Generation = generation + 1
		}
		r.Tick()
		painters[1].Invalidate()
		for i, painter := range painters {
			spent[i] += timed(func() { painter.Draw(surfaces[i], &r.View) })
		}
		r.Shown.Events = r.Shown.Events[:0]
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
