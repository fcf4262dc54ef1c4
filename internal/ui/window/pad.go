package window

import (
	"image"
	"time"

	"snakegame/entities"
	"snakegame/internal/play"
	"snakegame/internal/ui/canvas"
)

const (
	hubRadius = 0.24 // of the joystick's radius
	litTime   = 150 * time.Millisecond
)

// padInput returns what a press on the joystick means. Its diagonals divide the
// whole square among the four arms, so hit areas neither overlap nor leave gaps.
func (l *layout) padInput(at image.Point) play.Input {
	offset := at.Sub(middle(l.pad))
	if canvas.Length(float64(offset.X), float64(offset.Y)) < hubRadius*float64(l.pad.Dx()/2) {
		return play.Input{Action: play.Confirm}
	}
	return play.Input{Action: play.Steer, Direction: MainDirection(offset.X, offset.Y)}
}

func (g *Garden) drawPad() {
	if !g.Pad {
		return
	}
	p, t := &g.pointers, &g.palette
	if p.justLit {
		p.justLit, p.litUntil = false, g.now+litTime
		g.keepDrawing(litTime)
	}
	lit := entities.None
	if g.now < p.litUntil {
		lit = p.lit
	}
	g.canvas.Put(g.shape(shapeKey{name: "pad", size: g.layout.pad.Dx() / 2, variant: int(lit)}, 1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), t.bar)
		quarter := wedge.Grow(-0.13).And(canvas.Circle(0, 0, 0.84)).And(func(x, y float64) float64 { return 0.4 - canvas.Length(x, y) })
		for _, d := range entities.Directions() {
			arm, face, ink := quarter.Grow(0.09).Turned(angleOf(d.Offset())), t.card, t.cardText
			if d == lit {
				face, ink = t.accent, t.accentText
			}
			s.Fill(arm.Moved(0, 0.03), face.Mix(canvas.Black, 0.35))
			s.Fill(arm, face)
			s.Fill(canvas.Line(0.57, 0.14, 0.7, 0, 0.045).Mirrored().Turned(angleOf(d.Offset())), ink)
		}
		s.Fill(canvas.Circle(0, 0, hubRadius), t.accent)
		s.Fill(canvas.Circle(0, 0, hubRadius*0.4).Outline(0.025), t.accentText)
	}), middle(g.layout.pad))
}
