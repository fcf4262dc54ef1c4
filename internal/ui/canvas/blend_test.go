package canvas

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEveryProcessorBlendsAlikeAndKeepsToItsRow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pixels := func(count int) (all []Pixel) {
		for range count {
			opacity := [...]float32{0, 1, random.Float32()}[random.IntN(3)]
			all = append(all, Color{random.Float32(), random.Float32(), random.Float32(), opacity}.pixel())
		}
		return all
	}
	ramp := NewRamp(func(level float64) Color { return Hex(0x2080c0).Mix(White, level).Alpha(1 - level) })
	for length := range 40 {
		for _, opacity := range []uint32{0, 1, 128, 255, 256} {
			source, got := pixels(length + 8)[:length], pixels(length+9)
			want := slices.Clone(got)
			blendRow(got[1:], source, opacity)
			if blendEach(want[1:], source, opacity); !slices.Equal(got, want) {
				t.Fatalf("%d pixels at %d/256 give\n%08x, want\n%08x", length, opacity, got, want)
			}
		}
		got, level := pixels(length+9), random.IntN(256<<fractionBits)
		want, step := slices.Clone(got), (random.IntN(256<<fractionBits)-level)/(1+length/2)
		washRow(got[1:][:length], ramp, level, step)
		if washEach(want[1:][:length], ramp, level, step); !slices.Equal(got, want) {
			t.Fatalf("a wash of %d pixels gives\n%08x, want\n%08x", length, got, want)
		}
	}
}
