package peacock

import (
	"image"
	"iter"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
)

// rim yields the places along the edges of a square.
func rim(side int) iter.Seq[entities.Point] {
	return func(yield func(entities.Point) bool) {
		for y := range side {
			step := 1
			if y > 0 && y < side-1 {
				step = side - 1
			}
			for x := 0; x < side; x += step {
				if !yield(entities.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// DrawGround draws what lies under hedges and snakes: sand on exactly the cells that kill.
func (pk *Painter) DrawGround(fr *frame.Frame, v frame.Viewport) {
	if fr.Shown.Scene.Peacock != nil {
		pk.drawWarningGround(fr, v)
		drawSand(fr, v)
	}
}

func drawSand(fr *frame.Frame, v frame.Viewport) {
	const patchCells, grains = 4, 90
	t := &fr.Palette
	sand := fr.Shapes.Get(paint.Key{Name: "sand", Size: v.Cell}, func() *canvas.Image {
		s := canvas.NewSketchIn(image.Rect(0, 0, patchCells*v.Cell, patchCells*v.Cell), 0, 0, float64(v.Cell))
		dark := t.Sand.Mix(t.Soil, 0.4)
		s.Shade(func(x, y float64) canvas.Color {
			raked := math.Sin(2 * math.Pi * (3*y + 0.3*math.Sin(math.Pi*x)))
			return t.Sand.Mix(dark, 0.45*(raked-0.3))
		})
		for i := range grains {
			place := func(axis int) float64 { return 0.1 + (patchCells-0.2)*float64(garden.Scatter(i, axis))/0xffff }
			x, y := place(1), place(2)
			s.Within(x-0.1, y-0.1, x+0.1, y+0.1).Fill(canvas.Circle(x, y, 0.02+0.008*float64(i%4)), [...]canvas.Color{dark, t.Sand.Mix(t.Eye, 0.6)}[i%2])
		}
		return s.Image()
	})
	// The grain belongs to the ground, so it stays put when the square moves.
	square := v.Square(*fr.Shown.Scene.Peacock).Inset(v.Cell / 8)
	v.Copies(square, func(shift image.Point) { fr.Canvas.Tile(sand, square.Add(shift), v.Origin.Add(shift)) })
}

// briarDepth is how far inside the square's edge the briar runs, in cells.
const briarDepth = 0.15

// DrawBriar edges the deadly square with thorns, over any wall.
func DrawBriar(fr *frame.Frame, v frame.Viewport, overWalls bool) {
	scene := fr.Shown.Scene
	if scene.Peacock == nil {
		return
	}
	if overWalls {
		fr.Canvas.SetOpacity(0.45) // a wall shows through
		drawSand(fr, v)
		fr.Canvas.SetOpacity(1)
	}
	corner, last := v.Corner(scene.Peacock.Corner), scene.Peacock.Side-1
	third := func(i int) int { return min(i, 1) + i/max(last, 1) - 1 }
	for p := range rim(scene.Peacock.Side) {
		v.Slide(briar(fr.Context, v.Cell, image.Pt(third(p.X), third(p.Y)), (p.X+p.Y)%2), corner.Add(image.Point(p).Mul(v.Cell)))
	}
}

// briar returns the border of a cell on the square's edge. Outward says which edges those are.
func briar(dc *paint.Context, cell int, outward image.Point, variant int) *canvas.Image {
	return dc.Shapes.Get(paint.Key{Name: "briar", Size: cell, Variant: 9*variant + outward.X + 3*outward.Y}, func() *canvas.Image {
		t, unit, out := &dc.Palette, float64(cell), paint.Pt(float64(outward.X), float64(outward.Y))
		s := canvas.NewSketchIn(image.Rect(0, 0, cell, cell), unit/2, unit/2, unit)
		bed := canvas.Box(-out.X, -out.Y, 1.5, 1.5, 0.24)
		ragged := func(x, y float64) float64 {
			return 0.7 * (bed(x, y) + 0.02*(2+math.Cos(6*math.Pi*x)+math.Cos(6*math.Pi*y)) - 0.02)
		}
		s.Fill(bed.Grow(-0.12).Outline(0.12).And(ragged), t.Sand.Mix(t.Soil, 0.25))
		s.Blur(bed.Grow(-0.13).Outline(0.06), t.Sand.Mix(t.Soil, 0.85), 0.08)

		const run = 0.5 - briarDepth
		turn := paint.Pt(run*out.X, run*out.Y)
		switch {
		case outward.X == 0:
			sketchSprig(t, s, paint.Pt(-0.5, turn.Y), paint.Pt(0.5, turn.Y), unit)
		case outward.Y == 0:
			sketchSprig(t, s, paint.Pt(turn.X, -0.5), paint.Pt(turn.X, 0.5), unit)
		default:
			sketchSprig(t, s, paint.Pt(-out.X/2, turn.Y), turn, unit)
			sketchSprig(t, s, paint.Pt(turn.X, -out.Y/2), turn, unit)
		}
		// One rose is set along the stem from the next, so that they seem to have grown there.
		shift := 0.3*float64(variant) - 0.12
		rose := paint.Pt(0.9*turn.X+shift*(1-out.X*out.X), 0.9*turn.Y+shift*(1-out.Y*out.Y))
		sketchRose(t, s, rose, 0.125+0.025*float64(variant))
		return s.Image()
	})
}

// sketchSprig draws a winding stem with its thorns and leaves.
func sketchSprig(t *paint.Palette, s *canvas.Sketch, from, to paint.Point, unit float64) {
	const links = 10
	place := func(along, aside float64) paint.Point {
		at := from.Toward(to, along)
		aside += 0.05 * math.Sin(2*math.Pi*along)
		return paint.Pt(at.X-aside*(to.Y-from.Y), at.Y+aside*(to.X-from.X))
	}
	stem := max(0.036, 0.8/unit)
	for i, along := range [...]float64{0.2, 0.72} {
		side := float64(2*i - 1)
		leaf := paint.Taper(place(along, 0.05*side), 0.062, place(along+0.17, 0.13*side), 0.005)
		s.Fill(leaf.Grow(0.02), t.Briar)
		s.Fill(leaf, t.Leaf)
	}
	for i := range links {
		along, side := float64(i)/links, float64(1-i/2%2*2)
		s.Fill(paint.Taper(place(along, 0), stem, place(along+1.0/links, 0), stem), t.Briar)
		if i%2 == 1 {
			s.Fill(paint.Taper(place(along, 0), 0.05, place(along-0.05, 0.17*side), 0), t.Briar)
		}
	}
}

func sketchRose(t *paint.Palette, s *canvas.Sketch, at paint.Point, radius float64) {
	petals := at.Disc(radius / 2)
	for i := range 5 {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/5 + 9*at.X)
		petals = petals.Or(canvas.Circle(at.X+0.55*radius*sin, at.Y-0.55*radius*cos, 0.47*radius))
	}
	s.Fill(petals.Grow(0.025), t.Briar)
	s.Fill(petals, t.Rose)
	s.Fill(at.Disc(0.45*radius).Outline(0.012), t.Rose.Mix(t.Briar, 0.6))
	s.Fill(at.Disc(0.2*radius), t.Gold)
}
