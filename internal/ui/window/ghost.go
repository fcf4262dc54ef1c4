package window

import (
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const ghostLine = 0.028

// drawGhost draws the player's best run. It has no shadow, no markings and only a broken outline, as nothing solid has.
func (b *boardPainter) drawGhost(v viewport) {
	scene := b.shown.Ghost
	if scene == nil {
		return
	}
	glide := 1.0
	if !b.shown.Stepwise && b.shown.Phase != view.Over && !scene.Over() {
		glide = scene.Glide(0, b.shown.Fraction)
	}
	ghost := newBody(scene, 0, glide, v.cell)
	ghost.look.coat = ghostly
	b.drawBody(v, ghost)
	b.drawSleeper(v, ghost)
	if b.lit(ghost.Head()) {
		v.carry(b.head(face{ghostly: true, pixels: v.cell, angle: headAngleOf(headAngle(ghost.Contestant, glide))}), crawlOnto(ghost.Contestant, 0, glide))
	}
}

// mist returns the ghost's colour at some distance from its outline. Along counts the dashes of that outline.
func (t *palette) mist(s *canvas.Sketch, outside, along float64) canvas.Color {
	skin := t.skins[diamonds]
	// On dark ground a little white goes a long way.
	glow := t.eye.Mix(skin.body, 0.25).Alpha((0.1 + 0.2*float64(t.lawn.G)) * (1 + canvas.Clamp(1+outside/0.25)/2) * s.Coverage(outside))
	dash := s.Coverage(math.Abs(outside+ghostLine)-ghostLine) * canvas.Clamp(0.9+2*math.Cos(2*math.Pi*along))
	return skin.body.Alpha(0.7 * dash).Over(glow)
}

// drawGhostly thins out towards the head, or the two would show through each other.
func (p piece) drawGhostly(s *canvas.Sketch, t *palette) {
	line := p.spine()
	s.Shade(func(x, y float64) canvas.Color {
		at := line.locate(x, y)
		strength := p.presence(at)
		if p.form == hole {
			strength *= 0.3
		}
		if p.headRoom < stepsPerCell {
			strength *= canvas.Clamp((float64(p.headRoom)/stepsPerCell - at.along - 0.3) / 0.2)
		}
		return t.mist(s, at.outside, 3*at.along).Alpha(strength)
	})
}

func (f face) drawGhostly(s *canvas.Sketch, t *palette, skull canvas.Shape, angle float64) {
	s.Shade(func(x, y float64) canvas.Color {
		return t.mist(s, skull(x, y), 10*(math.Atan2(y, x)-angle)/(2*math.Pi))
	})
	if !f.asleep {
		s.Fill(canvas.Ellipse(-0.02, 0.18, 0.13, 0.09).Mirrored().Turned(angle), t.skins[diamonds].body.Alpha(0.6))
	}
}
