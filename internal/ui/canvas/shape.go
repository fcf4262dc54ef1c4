package canvas

import "math"

// Shape gives the distance from a point to its outline, negative inside. It may
// understate the distance but never overstate it.
//
// What makes a Shape is marked noinline. The compiler would copy the closure into
// each caller, and inline nothing within the copies, which are then large and slow.
type Shape func(x, y float64) float64

// Length returns the length of a vector. Unlike math.Hypot it is inlined.
func Length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// lesser stands in for min, which allows for NaN and so is slow on floats.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

// Greater stands in for max, which allows for NaN and so is slow on floats.
func Greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// Circle returns a disc.
//
//go:noinline
func Circle(cx, cy, radius float64) Shape {
	return func(x, y float64) float64 { return Length(x-cx, y-cy) - radius }
}

// Ellipse returns an upright oval.
//
//go:noinline
func Ellipse(cx, cy, rx, ry float64) Shape {
	least := min(rx, ry)
	squeezeX, squeezeY := least/rx, least/ry
	return func(x, y float64) float64 { return Length((x-cx)*squeezeX, (y-cy)*squeezeY) - least }
}

// Box returns a rectangle with rounded corners, from its centre and half its sides.
//
//go:noinline
func Box(cx, cy, halfWidth, halfHeight, radius float64) Shape {
	return func(x, y float64) float64 {
		dx, dy := math.Abs(x-cx)-halfWidth+radius, math.Abs(y-cy)-halfHeight+radius
		return Length(Greater(dx, 0), Greater(dy, 0)) + lesser(Greater(dx, dy), 0) - radius
	}
}

// Line returns a stroke with round ends.
//
//go:noinline
func Line(x0, y0, x1, y1, radius float64) Shape {
	dx, dy := x1-x0, y1-y0
	perSquare := 1 / (dx*dx + dy*dy)
	return func(x, y float64) float64 {
		along := Clamp(((x-x0)*dx + (y-y0)*dy) * perSquare)
		return Length(x-x0-along*dx, y-y0-along*dy) - radius
	}
}

// Star returns a star with a point upwards, between an inner and an outer radius.
func Star(points int, inner, outer float64) Shape {
	half := math.Pi / float64(points)
	// One flank runs from the tip (outer, 0) to the notch; the rest are its reflections.
	flankX, flankY := inner*math.Cos(half)-outer, inner*math.Sin(half)
	flank := Length(flankX, flankY)
	return func(x, y float64) float64 {
		sin, cos := math.Sincos(math.Abs(math.Remainder(math.Atan2(x, -y), 2*half)))
		r := Length(x, y)
		return ((r*cos-outer)*flankY - r*sin*flankX) / flank
	}
}

// Grow returns the shape with a margin added all round.
//
//go:noinline
func (s Shape) Grow(margin float64) Shape {
	return func(x, y float64) float64 { return s(x, y) - margin }
}

// Outline returns a stroke along the shape's edge.
//
//go:noinline
func (s Shape) Outline(radius float64) Shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - radius }
}

// Or returns what either shape covers.
//
//go:noinline
func (s Shape) Or(other Shape) Shape {
	return func(x, y float64) float64 { return lesser(s(x, y), other(x, y)) }
}

// And returns what both shapes cover.
//
//go:noinline
func (s Shape) And(other Shape) Shape {
	return func(x, y float64) float64 { return Greater(s(x, y), other(x, y)) }
}

// Without returns the shape with a hole cut out of it.
//
//go:noinline
func (s Shape) Without(hole Shape) Shape {
	return func(x, y float64) float64 { return Greater(s(x, y), -hole(x, y)) }
}

// Blend is Or with the crease between the shapes filled in.
//
//go:noinline
func (s Shape) Blend(other Shape, fillet float64) Shape {
	depth := 1 / (4 * fillet)
	return func(x, y float64) float64 {
		a, b := s(x, y), other(x, y)
		overlap := Greater(fillet-math.Abs(a-b), 0)
		return lesser(a, b) - overlap*overlap*depth
	}
}

// Mirrored returns the shape together with its reflection in the x axis.
//
//go:noinline
func (s Shape) Mirrored() Shape {
	return func(x, y float64) float64 { return s(x, math.Abs(y)) }
}

// Moved returns the shape shifted.
//
//go:noinline
func (s Shape) Moved(dx, dy float64) Shape {
	return func(x, y float64) float64 { return s(x-dx, y-dy) }
}

// Turned returns the shape rotated clockwise about the origin.
//
//go:noinline
func (s Shape) Turned(radians float64) Shape {
	sin, cos := math.Sincos(radians)
	return func(x, y float64) float64 { return s(x*cos+y*sin, y*cos-x*sin) }
}

// Scaled returns the shape enlarged about the origin.
//
//go:noinline
func (s Shape) Scaled(times float64) Shape {
	return func(x, y float64) float64 { return s(x/times, y/times) * times }
}

// Paired returns the shape's right half together with its reflection on the left.
//
//go:noinline
func (s Shape) Paired() Shape {
	return func(x, y float64) float64 { return s(math.Abs(x), y) }
}

// Rosette repeats round the origin a shape that lies along the x axis.
//
//go:noinline
func (s Shape) Rosette(copies int) Shape {
	sector := 2 * math.Pi / float64(copies)
	return func(x, y float64) float64 {
		sin, cos := math.Sincos(math.Remainder(math.Atan2(y, x), sector))
		r := Length(x, y)
		return s(r*cos, r*sin)
	}
}

// Polygon returns the area within some corners, given as x and y in turn.
//
//go:noinline
func Polygon(xy ...float64) Shape {
	return func(x, y float64) float64 {
		nearest, sign := math.Inf(1), 1.0
		x0, y0 := xy[len(xy)-2], xy[len(xy)-1]
		for i := 0; i < len(xy); i += 2 {
			dx, dy := xy[i]-x0, xy[i+1]-y0
			along := Clamp(((x-x0)*dx + (y-y0)*dy) / (dx*dx + dy*dy))
			nearest = lesser(nearest, Length(x-x0-along*dx, y-y0-along*dy))
			if (y0 > y) != (xy[i+1] > y) && x < x0+(y-y0)*dx/dy {
				sign = -sign
			}
			x0, y0 = xy[i], xy[i+1]
		}
		return sign * nearest
	}
}
