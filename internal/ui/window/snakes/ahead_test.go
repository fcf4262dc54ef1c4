package snakes

import (
	"math/rand/v2"
	"testing"

	"snakegame/entities"
	"snakegame/internal/look"
	"snakegame/internal/ui/window/paint"
)

const pixels = 32

func newPainter() *Painter {
	dc := &paint.Context{Scale: 1}
	dc.Reset(paint.NewPalette("", nil), pixels)
	return new(New(dc, FewSnakes))
}

func (sp *Painter) drawAhead() {
	for !sp.dc.Later.Empty() {
		sp.dc.Later.Step()
	}
}

func TestTheHeadsOfEveryLookAreDrawnAheadAndAllKept(t *testing.T) {
	for l := range look.Look(len(outfits)) {
		sp := newPainter()
		sp.ExpectHead(Face{Look: l, Pixels: pixels})
		sp.drawAhead()
		for i := range headAngles * (WidestGape + 1) {
			if f := (Face{Look: l, Pixels: pixels, Angle: i % headAngles, Gape: i / headAngles}); !sp.heads.Has(f) {
				t.Fatalf("%+v is not ready", f)
			}
		}
	}
}

func TestThePiecesOfAFewSnakesAreDrawnAheadAndAllKept(t *testing.T) {
	sp, random, ways := newPainter(), rand.New(rand.NewPCG(1, 2)), entities.Directions()
	for l := range look.Look(FewSnakes) {
		sp.ExpectBody(Piece{Look: l, Pixels: pixels}, false)
	}
	sp.drawAhead()
	for range 20_000 {
		p := Piece{Look: look.Look(random.IntN(FewSnakes)), Pixels: pixels, ToHead: ways[random.IntN(4)], ToTail: ways[random.IntN(4)]}
		if p.ToHead == p.ToTail {
			continue
		}
		const length = 5
		fromHead := random.Float64()*(length+2) - 1
		if fromHead < 0 || fromHead > length { // a body ends short of a cell's middle only on a straight
			p.ToTail = p.ToHead.Opposite()
		}
		if p = p.Between(fromHead, length-fromHead, false); !sp.pieces.Has(p) {
			t.Fatalf("%+v is not ready", p)
		}
	}
}
