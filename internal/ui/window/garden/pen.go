package garden

import (
	"math"

	"snakegame/internal/ui/canvas"
)

// pen draws on a sketch in a garden's colours, from an origin and at a scale of its own.
type pen struct {
	*Look
	sketch      *canvas.Sketch
	x, y, scale float64
}

// at returns a pen for something that reaches little more than one unit from a point.
func (p pen) at(x, y, scale float64) pen {
	p.x, p.y, p.scale = p.x+x*p.scale, p.y+y*p.scale, p.scale*scale
	reach := 1.5 * p.scale
	p.sketch = p.sketch.Within(p.x-reach, p.y-reach, p.x+reach, p.y+reach)
	return p
}

func (p pen) fill(shape canvas.Shape, c canvas.Color) { p.blur(shape, c, 0) }

func (p pen) blur(shape canvas.Shape, c canvas.Color, width float64) {
	p.sketch.Blur(func(x, y float64) float64 { return shape((x-p.x)/p.scale, (y-p.y)/p.scale) * p.scale }, c, width*p.scale)
}

// paint returns a colour of something solid, as the theme and the player would have it.
func (p pen) paint(rgb uint32) canvas.Color { return p.Recolor(p.Dusk.Over(hex(rgb))) }

// wash covers the whole sketch.
func (p pen) wash(c canvas.Color) {
	p.sketch.Fill(func(float64, float64) float64 { return -patchCells }, c)
}

// chequer returns the plain colour of the ground at a point.
func (p pen) chequer(x, y float64) canvas.Color {
	if (int(x)+int(y))%2 == 1 {
		return p.Chequer
	}
	return p.Ground
}

// wave is a sine that fits a patch so many times, so that patches meet without a seam.
func wave(along float64, times int) float64 {
	return math.Sin(2 * math.Pi * along * float64(times) / patchCells)
}

// polar returns the point at a distance from the origin, a share of a turn clockwise from the right.
func polar(turn, distance float64) (x, y float64) {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return distance * cos, distance * sin
}

// petal runs right from the origin, and is pointed at both ends.
func petal(length, width float64) canvas.Shape {
	radius := (length*length + width*width) / (4 * width)
	return canvas.Circle(length/2, width/2-radius, radius).Mirrored()
}

//go:noinline
func diamond(radius float64) canvas.Shape {
	return func(x, y float64) float64 { return (math.Abs(x) + math.Abs(y) - radius) / math.Sqrt2 }
}
