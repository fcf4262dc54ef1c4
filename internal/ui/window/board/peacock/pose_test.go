package peacock

import (
	"testing"

	"snakegame/entities"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view/theme"
)

func TestThePeacockTurnsToItsNextStepAndFansItsTail(t *testing.T) {
	for _, stride := range EveryStep() {
		for _, next := range EveryStep() {
			track := track{stride: stride, last: entities.Peacock{Next: next}}
			s, walksOn := track.stanceAt(0.5), next == stride && next != entities.Point{}
			if s.heading != headingOf(next) || (s.fan == 1) == walksOn {
				t.Errorf("half way between %v and %v, it stands %+v", stride, next, s)
			}
		}
	}
}

// BenchmarkPeacockPose draws the peacock with its tail spread, as a frame does that meets the pose for the first time.
func BenchmarkPeacockPose(b *testing.B) {
	for name, pixels := range map[string]int{"default": 128, "4K": 376} {
		b.Run(name, func(b *testing.B) {
			dc := paint.NewContext(nil)
			dc.Reset(paint.NewPalette(theme.Garden, nil), 0)
			for b.Loop() {
				var pk Painter
				pk.tail(dc, tailPose{pixels, 1, fanStages})
				pk.bird(dc, birdPose{pixels, 1, 1})
			}
		})
	}
}
