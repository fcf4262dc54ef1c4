package snakes

import (
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

func dot(radius float64) canvas.Shape { return canvas.Circle(0, 0, radius) }

// lozenge reaches so far along each axis.
//
//go:noinline
func lozenge(along, across float64) canvas.Shape {
	perSide := 1 / canvas.Length(along, across)
	return func(x, y float64) float64 { return (math.Abs(x)*across + math.Abs(y)*along - along*across) * perSide }
}

// lane runs the length of the x axis, and reaches so far either side of its middle.
//
//go:noinline
func lane(middle, reach float64) canvas.Shape {
	return func(_, y float64) float64 { return math.Abs(y-middle) - reach }
}

// stripes cross the x axis.
func stripes(period, middle, reach float64) canvas.Shape {
	return every(period, func(x, _ float64) float64 { return math.Abs(x) - reach }).Moved(middle, 0)
}

// every repeats a shape along the x axis.
//
//go:noinline
func every(period float64, s canvas.Shape) canvas.Shape {
	return func(x, y float64) float64 { return s(x-period*math.Floor(x/period+0.5), y) }
}

//go:noinline
func slanted(s canvas.Shape, slope float64) canvas.Shape {
	stretch := canvas.Length(1, slope)
	return func(x, y float64) float64 { return s(x+slope*y, y) / stretch }
}

// tendril is a stroke of changing width through some points, given as x, y and radius in turn.
func tendril(xyr ...float64) canvas.Shape {
	shape := paint.Taper(paint.Pt(xyr[0], xyr[1]), xyr[2], paint.Pt(xyr[3], xyr[4]), xyr[5])
	if len(xyr) > 6 {
		return shape.Or(tendril(xyr[3:]...))
	}
	return shape
}

// fan sets copies of an upright shape at some angles either side of where it stands, about the middle of the skull.
func fan(s canvas.Shape, angles ...float64) canvas.Shape {
	shape := s.Turned(angles[0]).Moved(0, -0.1).Paired()
	if len(angles) > 1 {
		return shape.Or(fan(s, angles[1:]...))
	}
	return shape
}
