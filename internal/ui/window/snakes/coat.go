package snakes

import (
	"math"

	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// Coat is what has become of a snake's skin.
type Coat uint8

const (
	plain Coat = iota
	Honeyed
	Ghostly
)

// The colours of honey.
const HoneyColor, HoneyEdge = 0xffbe1e, 0xa85c08

// puddle returns the honey that a slowed snake wades through.
func puddle(t *paint.Palette, s *canvas.Sketch, at onBody) canvas.Color {
	outside := at.outside - 0.08 - 0.03*math.Cos(2*math.Pi*at.along)
	return t.Tint(HoneyColor).Mix(t.Tint(HoneyEdge), s.Coverage(-outside-0.025)).Alpha(0.9 * s.Coverage(outside))
}

const ghostLine = 0.028

// ghostInk is the colour of a look, moved far enough from the ground's that a white or a black ghost shows too.
func ghostInk(t *paint.Palette, l look.Look) canvas.Color {
	skin := &t.Skins[l]
	return skin.Body.Mix(t.Bold(skin), 0.5)
}

// mist returns the ghost's colour at some distance from its outline. Along counts the dashes of that outline.
func mist(t *paint.Palette, look look.Look, s *canvas.Sketch, outside, along float64) canvas.Color {
	skin := &t.Skins[look]
	// On dark ground a little white goes a long way.
	glow := t.Eye.Mix(skin.Body, 0.25).Alpha((0.1 + 0.2*float64(t.Lawn.G)) * (1 + canvas.Clamp(1+outside/0.25)/2) * s.Coverage(outside))
	dash := s.Coverage(math.Abs(outside+ghostLine)-ghostLine) * canvas.Clamp(0.9+2*math.Cos(2*math.Pi*along))
	return ghostInk(t, look).Alpha(0.7 * dash).Over(glow)
}

// drawGhostly thins out towards the head, or the two would show through each other.
func (p Piece) drawGhostly(s *canvas.Sketch, t *paint.Palette) {
	line := p.spine()
	s.Shade(func(x, y float64) canvas.Color {
		at := line.locate(x, y)
		strength := p.presence(at)
		if p.Form == Hole {
			strength *= 0.3
		}
		if p.HeadRoom < StepsPerCell {
			strength *= canvas.Clamp((float64(p.HeadRoom)/StepsPerCell - at.along - 0.3) / 0.2)
		}
		return mist(t, p.Look, s, at.outside, 3*at.along).Alpha(strength)
	})
}

func (f Face) drawGhostly(s *canvas.Sketch, t *paint.Palette, skull canvas.Shape, angle float64) {
	s.Shade(func(x, y float64) canvas.Color {
		return mist(t, f.Look, s, skull(x, y), 10*(math.Atan2(y, x)-angle)/(2*math.Pi))
	})
	if !f.Asleep {
		s.Fill(canvas.Ellipse(-0.02, 0.18, 0.13, 0.09).Mirrored().Turned(angle), ghostInk(t, f.Look).Alpha(0.6))
	}
}
