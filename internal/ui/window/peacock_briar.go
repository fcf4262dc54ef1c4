package window

import (
	"image"
	"math"

	"snakegame/internal/ui/canvas"
)

// briarDepth is how far inside the square's edge the briar runs, in cells.
const briarDepth = 0.15

// drawBriar edges the deadly square with thorns, over any wall.
func (b *boardPainter) drawBriar(v viewport) {
	scene := b.shown.Scene
	if scene.Peacock == nil {
		return
	}
	if len(b.scenery.plan.Walls) > 0 {
		b.canvas.SetOpacity(0.45) // a wall shows through
		b.drawSand(v)
		b.canvas.SetOpacity(1)
	}
	corner, last := v.corner(scene.Peacock.Corner), scene.Peacock.Side-1
	third := func(i int) int { return min(i, 1) + i/max(last, 1) - 1 }
	for p := range rim(scene.Peacock.Side) {
		v.slide(b.briar(v.cell, image.Pt(third(p.X), third(p.Y)), (p.X+p.Y)%2), corner.Add(image.Point(p).Mul(v.cell)))
	}
}

// briar returns the border of a cell on the square's edge. Outward says which edges those are.
func (b *brush) briar(cell int, outward image.Point, variant int) *canvas.Stamp {
	return b.stamps.shapes.Get(shapeKey{name: "briar", size: cell, variant: 9*variant + outward.X + 3*outward.Y}, func() *canvas.Stamp {
		t, unit, out := &b.palette, float64(cell), spot{float64(outward.X), float64(outward.Y)}
		s := canvas.NewSketchIn(image.Rect(0, 0, cell, cell), unit/2, unit/2, unit)
		bed := canvas.Box(-out.x, -out.y, 1.5, 1.5, 0.24)
		ragged := func(x, y float64) float64 {
			return 0.7 * (bed(x, y) + 0.02*(2+math.Cos(6*math.Pi*x)+math.Cos(6*math.Pi*y)) - 0.02)
		}
		s.Fill(bed.Grow(-0.12).Outline(0.12).And(ragged), t.sand.Mix(t.soil, 0.25))
		s.Blur(bed.Grow(-0.13).Outline(0.06), t.sand.Mix(t.soil, 0.85), 0.08)

		const run = 0.5 - briarDepth
		turn := spot{run * out.x, run * out.y}
		switch {
		case outward.X == 0:
			t.sketchSprig(s, spot{-0.5, turn.y}, spot{0.5, turn.y}, unit)
		case outward.Y == 0:
			t.sketchSprig(s, spot{turn.x, -0.5}, spot{turn.x, 0.5}, unit)
		default:
			t.sketchSprig(s, spot{-out.x / 2, turn.y}, turn, unit)
			t.sketchSprig(s, spot{turn.x, -out.y / 2}, turn, unit)
		}
		// One rose is set along the stem from the next, so that they seem to have grown there.
		shift := 0.3*float64(variant) - 0.12
		rose := spot{0.9*turn.x + shift*(1-out.x*out.x), 0.9*turn.y + shift*(1-out.y*out.y)}
		t.sketchRose(s, rose, 0.125+0.025*float64(variant))
		return s.Stamp()
	})
}

// sketchSprig draws a winding stem with its thorns and leaves.
func (t *palette) sketchSprig(s *canvas.Sketch, from, to spot, unit float64) {
	const links = 10
	place := func(along, aside float64) spot {
		at := from.toward(to, along)
		aside += 0.05 * math.Sin(2*math.Pi*along)
		return spot{at.x - aside*(to.y-from.y), at.y + aside*(to.x-from.x)}
	}
	stem := max(0.036, 0.8/unit)
	for i, along := range [...]float64{0.2, 0.72} {
		side := float64(2*i - 1)
		leaf := taper(place(along, 0.05*side), 0.062, place(along+0.17, 0.13*side), 0.005)
		s.Fill(leaf.Grow(0.02), t.briar)
		s.Fill(leaf, t.leaf)
	}
	for i := range links {
		along, side := float64(i)/links, float64(1-i/2%2*2)
		s.Fill(taper(place(along, 0), stem, place(along+1.0/links, 0), stem), t.briar)
		if i%2 == 1 {
			s.Fill(taper(place(along, 0), 0.05, place(along-0.05, 0.17*side), 0), t.briar)
		}
	}
}

func (t *palette) sketchRose(s *canvas.Sketch, at spot, radius float64) {
	petals := at.disc(radius / 2)
	for i := range 5 {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/5 + 9*at.x)
		petals = petals.Or(canvas.Circle(at.x+0.55*radius*sin, at.y-0.55*radius*cos, 0.47*radius))
	}
	s.Fill(petals.Grow(0.025), t.briar)
	s.Fill(petals, t.rose)
	s.Fill(at.disc(0.45*radius).Outline(0.012), t.rose.Mix(t.briar, 0.6))
	s.Fill(at.disc(0.2*radius), t.gold)
}
