package paint

import (
	"slices"
	"testing"

	"snakegame/internal/ui/canvas"
)

func TestOnlyAFrameThatDrewNothingDrawsAheadAndOnlyOneImage(t *testing.T) {
	dc := &Context{Scale: 1}
	dc.Reset(Palette{}, 32)
	var drawn []int
	fetch := func(variant int) {
		dc.Shape(Key{Variant: variant}, 1, func(*canvas.Sketch) { drawn = append(drawn, variant) })
	}
	endFrame := func(want ...int) {
		t.Helper()
		if dc.DrawAhead(); !slices.Equal(drawn, want) {
			t.Fatalf("drew %v, want %v", drawn, want)
		}
	}
	for variant := range 4 {
		dc.Later(func() { fetch(variant) })
	}
	fetch(1)
	endFrame(1)
	endFrame(1, 0)
	endFrame(1, 0, 2)
	dc.Reset(Palette{}, 32)
	endFrame(1, 0, 2)
}
