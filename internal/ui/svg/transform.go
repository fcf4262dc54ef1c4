package svg

import (
	"math"
	"math/cmplx"
	"strings"
)

// point is x + yi, so that a product turns and scales it.
type point = complex128

func centre(x, y int) point { return complex(float64(x)+0.5, float64(y)+0.5) }

func dot(a, b point) float64 { return real(a)*real(b) + imag(a)*imag(b) }

func times(p point, factor float64) point { return p * complex(factor, 0) }

// transform takes a drawing's points to pixels. It is an affine map, by where it takes the origin and the two axes.
type transform struct{ origin, across, down point }

func (t transform) apply(p point) point {
	return t.origin + times(t.across, real(p)) + times(t.down, imag(p))
}

// undo takes a pixel back to the drawing.
func (t transform) undo(p point) point {
	p -= t.origin
	return complex(dot(p*1i, t.down)/t.area(), dot(t.across*1i, p)/t.area())
}

// area is that of a unit square, and is negative if the transform mirrors.
func (t transform) area() float64 { return dot(t.across*1i, t.down) }

func (t transform) length(units float64) float64 { return units * math.Sqrt(math.Abs(t.area())) }

// then returns the transform within an element that has a list such as "translate(3 2) scale(.9)".
func (t transform) then(list string) transform {
	for step := range strings.SplitSeq(list, ")") {
		name, arguments, _ := strings.Cut(step, "(")
		switch given := numbers(arguments); strings.TrimSpace(name) {
		case "translate":
			t.origin = t.apply(complex(given[0], append(given, 0)[1]))
		case "scale":
			t.across, t.down = times(t.across, given[0]), times(t.down, given[len(given)-1])
		case "rotate":
			given = append(given, 0, 0)
			turn, pivot := rotation(given[0]), complex(given[1], given[2])
			t = transform{t.apply(pivot - pivot*turn), t.apply(turn) - t.origin, t.apply(turn*1i) - t.origin}
		}
	}
	return t
}

func rotation(degrees float64) point { return cmplx.Rect(1, degrees*math.Pi/180) }
