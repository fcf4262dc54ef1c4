package snakes

import (
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// Form is how much of its cell a piece of body fills.
type Form uint8

const (
	whole Form = iota
	Bead       // between two holes
	Hole
)

// beaded returns the distance to a body whose ends are rounded off within its cell.
func beaded(at onBody) float64 {
	corner := 0.72 * at.radius
	along, across := math.Abs(at.along)-0.5+corner, at.across()-at.radius+corner
	return max(at.outside, canvas.Length(max(along, 0), max(across, 0))+min(max(along, across), 0)-corner)
}

// thread is what the beads are strung on: a sheer band, through which the ground shows, with a row of dots.
func (p *Piece) thread(s *canvas.Sketch, skin *paint.Skin, at onBody) canvas.Color {
	band := skin.Body.Alpha(0.24 * s.Coverage(at.outside+0.25*at.radius))
	dot := max(canvas.Length(math.Remainder(at.along, 0.3), at.across())-0.075, at.outside)
	return skin.Body.Mix(skin.Outline, 0.35).Alpha(s.Coverage(dot)).Over(band).Alpha(p.presence(at))
}
