package snakes

import (
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// marking is the pattern on a snake, by which it can be told without colour.
type marking uint8

// Each look's marking: the players' in order, and then the rival's.
const (
	diamonds marking = iota
	spots
	hearts
	chevrons
	stripe
	rings
	checks
	wave
	bands
	markings
)

// bends reports whether the pattern follows the body round a corner, rather than being a row of small figures.
func (m marking) bends() bool { return m != diamonds && m != spots && m != hearts && m != rings }

// marked returns the distance from a point of the skin to the nearest marking.
func (m marking) marked(at onBody) float64 {
	size := at.radius / bodyRadius
	ahead := at.along - math.Floor(at.along+0.5)
	along := math.Abs(ahead)
	switch m {
	case spots:
		return min(canvas.Length(along, at.across())-0.14*size, canvas.Length(along-0.5, at.across()-0.17*size)-0.07*size)
	case hearts:
		return heart(ahead/size, at.across()/size) * size
	case chevrons:
		return (math.Abs(math.Remainder(at.along+0.9*at.across(), 0.5)) - 0.105) * 0.74
	case stripe:
		return at.across() - 0.105*size
	case rings:
		return min(math.Abs(canvas.Length(along, at.across())-0.185*size)-0.065*size, canvas.Length(along-0.5, at.across())-0.07*size)
	case checks:
		return max(math.Abs(math.Remainder(at.along-math.Copysign(0.25, at.aside), 1))-0.25, -at.across())
	case wave:
		sin, cos := math.Sincos(2 * math.Pi * at.along)
		return math.Abs(at.aside-0.16*size*sin)/canvas.Length(1, size*cos) - 0.075*size
	case bands:
		return math.Abs(along-0.25) - 0.085
	}
	diamond := (along*0.7 + at.across() - 0.2*size) * 0.8
	return min(diamond, canvas.Length(along-0.5, at.across())-0.045*size)
}

// heart is half of one, with its point towards the tail.
var heart = paint.Taper(paint.Pt(0.11, 0.105), 0.135, paint.Pt(-0.25, 0), 0.015)
