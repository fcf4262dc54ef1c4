package window

import (
	"math"

	"snakegame/internal/ui/canvas"
)

// honey returns the colours of honey and of its edge.
func (t *palette) honey() (amber, edge canvas.Color) {
	return t.warning.Mix(t.gold, 0.55), t.warning.Mix(t.briar, 0.5)
}

// puddle returns the honey that a slowed snake wades through.
func (t *palette) puddle(s *canvas.Sketch, at onBody) canvas.Color {
	amber, edge := t.honey()
	outside := at.outside - 0.075 - 0.035*math.Cos(2*math.Pi*at.along)
	return amber.Mix(edge, s.Coverage(-outside-0.025)).Alpha(s.Coverage(outside))
}

// drizzle returns the honey that lies along a snake's back, and runs down its sides in drops.
func (t *palette) drizzle(s *canvas.Sketch, at onBody) canvas.Color {
	amber, edge := t.honey()
	size := at.radius / bodyRadius
	along := math.Remainder(at.along, 1)
	ribbon := canvas.Shape(func(_, across float64) float64 { return across - 0.11*size })
	outside := ribbon.Blend(canvas.Line(0, 0, 0, 0.22*size, 0.12*size), 0.3)(along, at.across)
	shine := s.Coverage(canvas.Line(-0.13, 0, 0.13, 0, 0.035*size)(along, at.across))
	glaze := amber.Mix(edge, 0.6*s.Coverage(-outside-0.03)).Mix(t.eye, 0.85*shine)
	return glaze.Alpha(max(s.Coverage(outside), 0.18) * s.Coverage(at.outside))
}

// sketchDollop draws the honey on a snout that points along an angle.
func (t *palette) sketchDollop(s *canvas.Sketch, angle float64) {
	amber, edge := t.honey()
	dollop := canvas.Ellipse(0.33, 0, 0.17, 0.24).Blend(canvas.Circle(0.24, 0.27, 0.09), 0.1).Blend(canvas.Circle(0.4, -0.24, 0.08), 0.1)
	s.Edged(dollop.Turned(angle), amber, edge, 0.03)
	s.Fill(canvas.Line(0.31, -0.1, 0.3, 0.02, 0.035).Turned(angle), t.eye.Alpha(0.8))
}
