package window

import (
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/ui/canvas"
)

// BenchmarkFrame draws each frame of a game at the default size twice: as the
// window does, and as a plain full redraw. Both draw from warm caches.
func BenchmarkFrame(b *testing.B) {
	b.Run("short snake", func(b *testing.B) {
		benchmarkFrames(b, func() *rig { return newRig(b, inMode(game.Both), play.Preferences{}) })
	})
	b.Run("full board", func(b *testing.B) {
		rules := game.Standard()
		rules.Size, rules.Grow = rules.Width*rules.Height-10, 0
		benchmarkFrames(b, func() *rig {
			r := newRig(b, rules, play.Preferences{})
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

func benchmarkFrames(b *testing.B, deal func() *rig) {
	const roundTicks = 20 * game.TicksPerSecond
	r := deal()
	gardens := [...]*Garden{r.Garden, New(play.Preferences{}, fakeSprite)}
	surfaces := [...]canvas.Surface{r.surface, canvas.NewSurface(r.surface.Size)}
	var spent [2]time.Duration
	frame := func() {
		if r.world.Over() || r.shown.Now > roundTicks*tickTime {
			take := r.shown.Take
			r = deal()
			r.shown.Take = take + 1
		}
		r.tick()
		gardens[1].Invalidate()
		for i, garden := range gardens {
			began := time.Now()
			garden.Draw(surfaces[i], &r.shown)
			spent[i] += time.Since(began)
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
