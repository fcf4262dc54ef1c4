package peacock

import (
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/window/paint"
)

// The bird has so many headings, which count clockwise from the right.
const (
	headings     = 8
	facingPlayer = headings / 4
)

// headingOf returns the heading for a step. With none, the bird faces the player.
func headingOf(step entities.Point) int {
	if step == (entities.Point{}) {
		return facingPlayer
	}
	return (paint.Round(paint.AngleOf(step)*headings/(2*math.Pi)) + headings) % headings
}

// mirrorOf returns the heading to the right whose reflection a heading to the left is, which saves drawing it.
func mirrorOf(heading int) (other int, left bool) {
	return (headings*3/2 - heading) % headings, heading > headings/4 && heading < headings*3/4
}

// facing turns places on the bird into places in its picture, which is seen from a little above.
type facing struct{ x, y float64 }

func facingOf(heading int) facing {
	sin, cos := math.Sincos(2 * math.Pi * float64(heading) / headings)
	return facing{cos, sin}
}

// away reports whether the bird is seen from behind.
func (f facing) away() bool { return f.y < -0.1 }

// at returns where a place is seen, given how far it is ahead of the feet, to the bird's right, and up.
func (f facing) at(ahead, aside, up float64) paint.Point {
	const slant, ground = 0.25, 0.7
	return paint.Pt(ahead*f.x-aside*f.y, ground+slant*(ahead*f.y+aside*f.x)-up)
}
