package snakes

import (
	"testing"

	"snakegame/internal/look"
	"snakegame/internal/ui/window/paint"
)

func TestTheHeadsOfEveryLookAreDrawnAheadAndAllKept(t *testing.T) {
	const pixels = 32
	for l := range look.Look(len(outfits)) {
		dc := &paint.Context{Scale: 1}
		dc.Reset(paint.NewPalette("", nil), pixels)
		sp := New(dc, FewSnakes)
		sp.Expect(l, pixels)
		for range 60 {
			dc.DrawAhead()
		}
		for i := range headAngles * (WidestGape + 1) {
			if f := (Face{Look: l, Pixels: pixels, Angle: i % headAngles, Gape: i / headAngles}); !sp.eyeless.Has(f) {
				t.Fatalf("%+v is not ready after a second", f)
			}
		}
	}
}
