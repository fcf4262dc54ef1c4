package window

import (
	"image"
	"time"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
)

const litTime = 150 * time.Millisecond

// joystick draws the on-screen one, and lights the arm that was last pressed.
type joystick struct {
	*brush
	lit      entities.Direction
	litUntil time.Duration
}

func (j *joystick) draw(area image.Rectangle) {
	if area.Empty() {
		return
	}
	if pressed := &j.Pointers.Pressed; *pressed != entities.None {
		j.lit, j.litUntil, *pressed = *pressed, j.now+litTime, entities.None
		j.keepDrawing(litTime)
	}
	t, lit := &j.palette, entities.None
	if j.now < j.litUntil {
		lit = j.lit
	}
	j.canvas.Put(j.shape(shapeKey{name: "pad", size: area.Dx() / 2, variant: int(lit)}, 1, func(s *canvas.Sketch) {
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
		s.Fill(canvas.Circle(0, 0, input.HubRadius), t.accent)
		s.Fill(canvas.Circle(0, 0, input.HubRadius*0.4).Outline(0.025), t.accentText)
	}), middle(area))
}
