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

// mist is what a ghost is made of, with its colours mixed so that no pixel need do it.
type mist struct{ ink, glow canvas.Color }

func newMist(t *paint.Palette, l look.Look) *mist {
	// On dark ground a little white goes a long way.
	return &mist{ghostInk(t, l), t.Eye.Mix(t.Skins[l].Body, 0.25).Alpha(0.1 + 0.2*float64(t.Lawn.G))}
}

// at returns the colour at some distance from the outline. Along counts the dashes of that outline.
func (m *mist) at(s *canvas.Sketch, outside float64, along func() float64) canvas.Color {
	glow := m.glow.Alpha((1 + canvas.Clamp(1+outside/0.25)/2) * s.Coverage(outside))
	line := s.Coverage(math.Abs(outside+ghostLine) - ghostLine)
	if line == 0 {
		return glow
	}
	return m.ink.Alpha(0.7 * line * canvas.Clamp(0.9+2*math.Cos(2*math.Pi*along()))).Over(glow)
}

// drawGhostly thins out towards the head, or the two would show through each other.
func (p Piece) drawGhostly(s *canvas.Sketch, t *paint.Palette) {
	line, mist := p.spine(), newMist(t, p.Look)
	s.ShadeSmooth(ghostLine, func(x, y float64) canvas.Color {
		at := line.locate(x, y)
		if s.Coverage(at.outside) == 0 {
			return canvas.Color{}
		}
		strength := 1.0
		if p.Form == Hole {
			strength *= 0.3
		}
		if p.HeadRoom < StepsPerCell {
			strength *= canvas.Clamp((float64(p.HeadRoom)/StepsPerCell - at.along - 0.3) / 0.2)
		}
		return mist.at(s, at.outside, func() float64 { return 3 * at.along }).Alpha(strength)
	})
}

func (f Face) drawGhostly(s *canvas.Sketch, t *paint.Palette, skull canvas.Shape, angle float64) {
	mist := newMist(t, f.Look)
	s.ShadeSmooth(2*ghostLine, func(x, y float64) canvas.Color {
		if x*x+y*y > skullReach*skullReach {
			return canvas.Color{}
		}
		return mist.at(s, skull(x, y), func() float64 { return 10 * (math.Atan2(y, x) - angle) / (2 * math.Pi) })
	})
	if !f.Asleep {
		s.Fill(canvas.Ellipse(-0.02, 0.18, 0.13, 0.09).Mirrored().Turned(angle), ghostInk(t, f.Look).Alpha(0.6))
	}
}
