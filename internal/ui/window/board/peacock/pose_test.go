package peacock

import (
	"cmp"
	"image"
	"math"
	"testing"

	"snakegame/entities"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view/theme"
)

func TestThePeacockTurnsToItsNextStepAndSetsOff(t *testing.T) {
	for _, stride := range EveryStep() {
		for _, next := range EveryStep() {
			k := track{stride: stride, last: entities.Peacock{Next: next}}
			s, rests := k.stanceAt(0.9), next == entities.Point{}
			leans := entities.Point{X: cmp.Compare(s.shift.X, 0), Y: cmp.Compare(s.shift.Y, 0)}
			if k.stanceAt(0.4).heading != headingOf(next) || (s.pace == 0) != rests || leans != (entities.Point{X: next.X, Y: min(next.Y, 0)}) {
				t.Errorf("between %v and %v, it stands %+v", stride, next, s)
			}
		}
	}
}

func TestTheBodyWalksWhereItsSquareJumps(t *testing.T) {
	for _, step := range EveryStep() {
		before := (&track{last: entities.Peacock{Next: step}}).stanceAt(1).shift
		after := (&track{stride: step}).stanceAt(0).shift.Plus(step, 1)
		if max(math.Abs(after.X-before.X), math.Abs(after.Y-before.Y)) > 0.25 {
			t.Errorf("on a step of %v, the body jumps from %v to %v", step, before, after)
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
				pk.tile(dc, trainTile{train{cells: image.Pt(4, 4), cell: pixels / 4}, paint.Centred(image.Pt(pixels, pixels), image.Point{})})
				pk.picture(dc, pose{walkingBody, pixels * 11 / 10, 1, 1})
				pk.picture(dc, pose{legs, pixels * 11 / 10, 1, 1})
			}
		})
	}
}
