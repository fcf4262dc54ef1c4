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
	outside := at.outside - 0.07 - 0.035*math.Cos(4*math.Pi*at.along)
	return amber.Mix(edge, s.Coverage(-outside-0.03)).Alpha(s.Coverage(outside))
}

// drizzle returns the honey that has run over a body, in one wavy band to a cell.
func (t *palette) drizzle(s *canvas.Sketch, at onBody) canvas.Color {
	amber, edge := t.honey()
	off := math.Abs(math.Remainder(at.along-0.5, 1))
	outside := 0.8 * (off - 0.2 - 0.07*math.Cos(17*at.across))
	shine := s.Coverage(canvas.Length(off, max(at.across-0.12, 0)) - 0.04)
	return amber.Mix(edge, 0.7*s.Coverage(-outside-0.03)).Mix(t.eye, 0.8*shine).Alpha(s.Coverage(max(outside, at.outside)))
}

// sketchDollop draws the honey on a snout that points along an angle.
func (t *palette) sketchDollop(s *canvas.Sketch, angle float64) {
	amber, edge := t.honey()
	dollop := canvas.Ellipse(0.33, 0, 0.17, 0.24).Blend(canvas.Circle(0.24, 0.27, 0.09), 0.1).Blend(canvas.Circle(0.4, -0.24, 0.08), 0.1)
	s.Edged(dollop.Turned(angle), amber, edge, 0.03)
	s.Fill(canvas.Line(0.31, -0.1, 0.3, 0.02, 0.035).Turned(angle), t.eye.Alpha(0.8))
}
