package peacock

import (
	"math"

	"snakegame/internal/ui/window/paint"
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
func (f facing) at(ahead, aside, up float64) paint.Point {
	const slant = 0.4
	ahead += 0.1 // to leave room for the tail
	return paint.Pt(ahead*f.x-aside*f.y, 0.6-0.08*min(f.y, 0)+slant*(ahead*f.y+aside*f.x)-up)
}
