package window

import (
	"image"
	"math"

	"snakegame/internal/ui/canvas"
)

// The peacock is drawn in a square from -1 to 1, which its spread tail fills.
const (
	headings     = 8    // clockwise from the right
	walkingReach = 0.75 // how far it reaches before and behind with its tail folded
)

// facing turns places on the bird into places in its picture, which is seen from a little above.
type facing struct{ x, y float64 }

func facingOf(heading int) facing {
	sin, cos := math.Sincos(2 * math.Pi * float64(heading) / headings)
	return facing{cos, sin}
}

// mirrorOf returns the heading to the right whose reflection a heading to the left is, which saves drawing it.
func mirrorOf(heading int) (other int, left bool) {
	return (headings*3/2 - heading) % headings, heading > headings/4 && heading < headings*3/4
}

// away reports whether the bird is seen from behind.
func (f facing) away() bool { return f.y < -0.1 }

// at returns where a place is seen, given how far it is ahead of the feet, to the bird's right, and up.
func (f facing) at(ahead, aside, up float64) spot {
	const slant = 0.4
	ahead += 0.1 // to leave room for the tail
	return spot{ahead*f.x - aside*f.y, 0.6 - 0.08*min(f.y, 0) + slant*(ahead*f.y+aside*f.x) - up}
}

func (s spot) toward(other spot, share float64) spot {
	return spot{s.x + (other.x-s.x)*share, s.y + (other.y-s.y)*share}
}

// along is like toward, by a distance rather than a share.
func (s spot) along(other spot, distance float64) spot {
	return s.toward(other, distance/canvas.Length(other.x-s.x, other.y-s.y))
}

func (s spot) disc(radius float64) canvas.Shape { return canvas.Circle(s.x, s.y, radius) }

// taper returns a stroke with round ends of different sizes.
func taper(from spot, fromRadius float64, to spot, toRadius float64) canvas.Shape {
	dx, dy := to.x-from.x, to.y-from.y
	length := max(canvas.Length(dx, dy), 1e-6)
	// A flank slopes, so the distance to it is less than the distance across.
	perSquare, flank := 1/(length*length), length/canvas.Length(length, toRadius-fromRadius)
	return func(x, y float64) float64 {
		along := canvas.Clamp(((x-from.x)*dx + (y-from.y)*dy) * perSquare)
		cone := canvas.Length(x-from.x-along*dx, y-from.y-along*dy) - fromRadius - along*(toRadius-fromRadius)
		return flank * cone
	}
}

// figure is a sketch of something with colours of its own, such as part of the peacock.
type figure struct {
	*canvas.Sketch
	line    float64 // the width of an outline
	palette *palette
}

func (b *brush) newFigure(pixels int) figure {
	half := max(pixels/2, 1)
	sketch := canvas.NewSketchIn(image.Rect(-half, -half, half, half), 0, 0, float64(half))
	return figure{sketch, max(0.017, 0.7/float64(half)), &b.palette}
}

// near confines the figure to the surroundings of a stroke.
func (f figure) near(from, to spot, margin float64) figure {
	margin += 2 * f.line
	f.Sketch = f.Within(min(from.x, to.x)-margin, min(from.y, to.y)-margin, max(from.x, to.x)+margin, max(from.y, to.y)+margin)
	return f
}

func (f figure) tint(rgb uint32) canvas.Color { return f.palette.tint(rgb) }

// tint returns a drawing's colour as the theme shows it.
func (t *palette) tint(rgb uint32) canvas.Color {
	if recolor := t.sprites.recolor(); recolor != nil {
		return recolor(hex(rgb))
	}
	return hex(rgb)
}

func (f figure) paint(shape canvas.Shape, rgb uint32) { f.Fill(shape, f.tint(rgb)) }

func (f figure) outlined(shape canvas.Shape, rgb, outline uint32) {
	f.Edged(shape, f.tint(rgb), f.tint(outline), f.line)
}
