package hud

import (
	"image"
	"time"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

const litTime = 150 * time.Millisecond

// Joystick draws the on-screen one, and lights the arm that was last pressed.
type Joystick struct {
	lit      entities.Direction
	litUntil time.Duration
}

// Draw draws nothing in an empty area.
func (j *Joystick) Draw(dc *paint.Context, area image.Rectangle) {
	if area.Empty() {
		return
	}
	if pressed := &dc.Pointers.Pressed; *pressed != entities.None {
		j.lit, j.litUntil, *pressed = *pressed, dc.Now+litTime, entities.None
		dc.KeepDrawing(litTime)
	}
	t, lit := &dc.Palette, entities.None
	if dc.Now < j.litUntil {
		lit = j.lit
	}
	dc.Canvas.Put(dc.Shape(paint.Key{Name: "pad", Size: area.Dx() / 2, Variant: int(lit)}, 1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), t.Bar)
		quarter := paint.Wedge.Grow(-0.13).And(canvas.Circle(0, 0, 0.84)).Without(canvas.Circle(0, 0, 0.4))
		for _, d := range entities.Directions() {
			arm, face, ink := quarter.Grow(0.09).Turned(paint.AngleOf(d.Offset())), t.Card, t.CardText
			if d == lit {
				face, ink = t.Accent, t.AccentText
			}
			s.Fill(arm.Moved(0, 0.03), face.Mix(canvas.Black, 0.35))
			s.Fill(arm, face)
			s.Fill(canvas.Line(0.57, 0.14, 0.7, 0, 0.045).Mirrored().Turned(paint.AngleOf(d.Offset())), ink)
		}
		s.Fill(canvas.Circle(0, 0, input.HubRadius), t.Accent)
		s.Fill(canvas.Circle(0, 0, input.HubRadius*0.4).Outline(0.025), t.AccentText)
	}), paint.Middle(area))
}
