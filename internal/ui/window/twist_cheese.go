package window

import (
	"math"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

// form is how much of its cell a piece of body fills.
type form uint8

const (
	whole form = iota
	bead       // between two holes
	hole
)

func formOf(scene *game.Scene, snake *game.Contestant, segment int) form {
	switch {
	case scene.Hole(snake, segment):
		return hole
	case scene.Rules.Twists.Has(game.Cheese):
		return bead
	}
	return whole
}

// beaded returns the distance to a body whose ends are rounded off within its cell.
func beaded(at onBody) float64 {
	corner := 0.72 * at.radius
	along, across := math.Abs(at.along)-0.5+corner, at.across()-at.radius+corner
	return max(at.outside, canvas.Length(max(along, 0), max(across, 0))+min(max(along, across), 0)-corner)
}

// thread is what the beads are strung on: a sheer band, through which the ground shows, with a row of dots.
func (p *piece) thread(s *canvas.Sketch, skin *skin, at onBody) canvas.Color {
	band := skin.body.Alpha(0.24 * s.Coverage(at.outside+0.25*at.radius))
	dot := max(canvas.Length(math.Remainder(at.along, 0.3), at.across())-0.075, at.outside)
	return skin.body.Mix(skin.outline, 0.35).Alpha(s.Coverage(dot)).Over(band).Alpha(p.presence(at))
}
