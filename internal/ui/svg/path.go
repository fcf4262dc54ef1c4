package svg

import (
	"math"
	"math/cmplx"
	"strings"
	"unicode"
)

// pen traces a shape as straight lines that are too short to tell from its curves.
type pen struct {
	place       transform
	outline     outline
	start, at   point
	lastControl point // of the last curve, or where the pen is after anything else
}

func outlineOf(e element, place transform) outline {
	p, a := pen{place: place}, e.attributes
	if e.name == "path" {
		p.trace(a["d"])
		return p.outline
	}
	middle, radius := a.point("cx", "cy"), a.number("r", 0)
	rx, ry := a.number("rx", radius), a.number("ry", radius)
	p.moveTo(middle + complex(rx, 0))
	p.curve(2*math.Pi*max(rx, ry), func(t float64) point { return middle + stretch(rotation(360*t), rx, ry) })
	return p.outline
}

func stretch(p point, across, down float64) point { return complex(real(p)*across, imag(p)*down) }

// trace follows the data of a path. A command may be given the numbers for several steps.
func (p *pen) trace(data string) {
	for data != "" {
		command, end := rune(data[0]), 1+strings.IndexFunc(data[1:]+"Z", unicode.IsLetter)
		for given := numbers(data[1:end]); len(given) > 0; {
			given = given[p.step(command, given):]
			if unicode.ToUpper(command) == 'M' {
				command-- // which is L
			}
		}
		if unicode.ToUpper(command) == 'Z' {
			p.lineTo(p.start)
		}
		data = data[end:]
	}
}

// step returns how many numbers it has used.
func (p *pen) step(command rune, given []float64) int {
	var origin point
	if unicode.IsLower(command) {
		origin = p.at
	}
	at := func(i int) point { return origin + complex(given[i], given[i+1]) }
	switch mirrored := 2*p.at - p.lastControl; unicode.ToUpper(command) {
	case 'M':
		p.moveTo(at(0))
	case 'L':
		p.lineTo(at(0))
	case 'H':
		p.lineTo(complex(real(origin)+given[0], imag(p.at)))
		return 1
	case 'V':
		p.lineTo(complex(real(p.at), imag(origin)+given[0]))
		return 1
	case 'T':
		p.quadraticTo(mirrored, at(0))
	case 'Q':
		p.quadraticTo(at(0), at(2))
		return 4
	case 'S':
		p.cubicTo(mirrored, at(0), at(2))
		return 4
	case 'C':
		p.cubicTo(at(0), at(2), at(4))
		return 6
	case 'A':
		p.arcTo(given[0], given[1], rotation(given[2]), given[3] != 0, given[4] != 0, at(5))
		return 7
	}
	return 2
}

func (p *pen) moveTo(to point) {
	p.outline, p.start = append(p.outline, nil), to
	p.lineTo(to)
}

func (p *pen) lineTo(to point) {
	line := &p.outline[len(p.outline)-1]
	*line, p.at, p.lastControl = append(*line, p.place.apply(to)), to, to
}

// curve draws one of about some length, which is at each point for a t from 0 to 1.
func (p *pen) curve(length float64, at func(t float64) point) {
	steps := 2 + math.Ceil(2*math.Sqrt(p.place.length(length)))
	for step := 1.0; step <= steps; step++ {
		p.lineTo(at(step / steps))
	}
}

func (p *pen) quadraticTo(control, to point) {
	p.cubicTo((p.at+2*control)/3, (to+2*control)/3, to)
	p.lastControl = control
}

func (p *pen) cubicTo(first, second, to point) {
	from := p.at
	p.curve(cmplx.Abs(first-from)+cmplx.Abs(second-first)+cmplx.Abs(to-second), func(t float64) point {
		u := 1 - t
		return times(from, u*u*u) + times(first, 3*u*u*t) + times(second, 3*u*t*t) + times(to, t*t*t)
	})
	p.lastControl = second
}

// arcTo finds the arc where its ellipse is squeezed to a circle of radius 1, which grows if the ends are too far apart.
func (p *pen) arcTo(rx, ry float64, tilt point, large, clockwise bool, to point) {
	from := p.at
	half := stretch((to-from)/tilt, 1/rx, 1/ry) / 2
	aside := times(half*1i, math.Sqrt(max(0, 1/dot(half, half)-1)))
	if large == clockwise {
		aside = -aside
	}
	middle := half + aside
	sweep := cmplx.Phase((2*half - middle) / -middle)
	if clockwise && sweep < 0 {
		sweep += 2 * math.Pi
	} else if !clockwise && sweep > 0 {
		sweep -= 2 * math.Pi
	}
	p.curve(math.Abs(sweep)*max(rx, ry), func(t float64) point {
		return from + tilt*stretch(middle-middle*cmplx.Rect(1, sweep*t), rx, ry)
	})
}
