package snakes

import (
	"math"

	"snakegame/entities"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

const (
	// A head is drawn this much larger than its cell, which gives it room for a face.
	headScale  = 1.2
	headAngles = 16
	WidestGape = 2
	skullReach = 0.6 // from the middle of the head

	eyeForward, eyeApart, eyeRadius = -0.11, 0.235, 0.195
)

// Face is everything that a head's picture varies by.
type Face struct {
	Look    look.Look
	Ghostly bool
	Pixels  int // to a cell
	Angle   int // in headAngles to the turn
	Gaze    entities.Direction
	Gape    int
	Tongue  bool
	Dead    bool
	Asleep  bool
}

// Front returns a face that looks out of the screen, at so many pixels to a cell.
func Front(look look.Look, pixels int) Face {
	return Face{Look: look, Pixels: pixels, Angle: headAngles / 4}
}

// HeadAngleOf rounds an angle to one of those at which a head is drawn.
func HeadAngleOf(radians float64) int {
	return (paint.Round(radians*headAngles/(2*math.Pi)) + 2*headAngles) % headAngles
}

// Straight reports whether the head faces along a row or a column, as it does between turns.
func (f Face) Straight() bool { return f.Angle%(headAngles/4) == 0 }

func (f Face) radians() float64 { return float64(f.Angle) * 2 * math.Pi / headAngles }

// draw draws a whole head.
func (f Face) draw(t *paint.Palette) *canvas.Image { return f.drawEyes(t).Over(f.drawEyeless(t)) }

// drawEyes draws them alone. The rest of a head takes far longer, and is the same wherever it looks.
func (f Face) drawEyes(t *paint.Palette) *canvas.Image {
	s := canvas.NewSketch(skullReach, headScale*float64(f.Pixels))
	for _, side := range [...]float64{-1, 1} {
		f.drawEye(s, t, f.radians(), side)
	}
	return s.Image()
}

// drawEyeless draws the head as if it faced along the x axis, turning each part into place.
func (f Face) drawEyeless(t *paint.Palette) *canvas.Image {
	s, skin, angle := canvas.NewSketch(outfitReach, headScale*float64(f.Pixels)), t.Skins[f.Look], f.radians()
	fill := func(shape canvas.Shape, c canvas.Color) { s.Fill(shape.Turned(angle), c) }

	open := float64(f.Gape) / WidestGape
	skull, outfit := skullShape(open).Turned(angle), &outfits[f.Look]
	jaw := canvas.Ellipse(0.1+0.2*open, 0, 0.4, 0.33+0.11*open)
	if f.Ghostly {
		f.drawGhostly(s, t, skull, angle)
		return s.Image()
	}
	// Most of the sketch is room for a hat, which the smaller parts need not search.
	face := s.Within(-skullReach, -skullReach, skullReach, skullReach)
	s.Blur(skull.Moved(shadowX, shadowY), t.Shadow, shadowBlur)
	if f.Tongue {
		fill(canvas.Line(0.4, 0, 0.66, 0, 0.035).Or(canvas.Line(0.66, 0, 0.78, 0.08, 0.028).Mirrored()), t.Danger)
	}
	if f.Gape > 0 {
		s.Edged(jaw.Grow(-outlineWidth).Turned(angle), skin.Head, skin.HeadOutline, outlineWidth)
		fill(jaw.Grow(-2*outlineWidth), t.Mouth)
		fill(canvas.Ellipse(0.22+0.2*open, 0, 0.14, 0.11), t.Mouth.Mix(t.Eye, 0.45))
		fill(canvas.Line(0.24, 0.19, 0.32+0.1*open, 0.18, 0.045).Mirrored(), t.Eye)
	}
	f.drawOrnaments(s, t, outfit.behind, angle)
	edge := t.Edge(skin.Head, skin.HeadOutline)
	s.ShadeSmooth(outlineWidth, func(x, y float64) canvas.Color {
		if x*x+y*y > skullReach*skullReach {
			return canvas.Color{}
		}
		outside := skull(x, y)
		if s.Coverage(outside) == 0 {
			return canvas.Color{}
		}
		color := rounded(skin.Head, skin.HeadOutline, outside/0.46, skull(x-shadowX, y-shadowY)-outside)
		return color.Mix(edge, s.Coverage(-outside-outlineWidth)).Alpha(s.Coverage(outside))
	})
	for _, p := range outfit.face {
		face.Fill(upright(p.shape, angle).And(skull.Grow(-outlineWidth)), p.ink.on(&skin))
	}
	face.Fill(nostrils.Turned(angle), skin.HeadOutline)
	if f.Gape == 0 && !f.Dead {
		lips := skin.HeadOutline
		if paint.Brightness(skin.Head) < 0.36 {
			lips = skin.Head.Mix(t.Eye, 0.6)
		}
		face.Fill(smile.Turned(angle), lips)
	}
	f.drawOrnaments(s, t, outfit.worn, angle)
	return s.Image()
}

var (
	nostrils = canvas.Circle(0.19, 0.07, 0.026).Mirrored()
	smile    = canvas.Circle(0.14, 0, 0.2).Outline(0.02).And(canvas.Box(1.26, 0, 1, 1, 0))
)

// skullShape faces along the x axis. The snout draws back as the mouth opens, from 0 to 1.
func skullShape(open float64) canvas.Shape {
	return canvas.Ellipse(-0.12, 0, 0.42, 0.43).Blend(canvas.Ellipse(0.15-0.12*open, 0, 0.32, 0.34), 0.12)
}

func (f Face) drawEye(s *canvas.Sketch, t *paint.Palette, angle, side float64) {
	skin := t.Skins[f.Look]
	sin, cos := math.Sincos(angle)
	x, y := eyeForward*cos-side*eyeApart*sin, eyeForward*sin+side*eyeApart*cos
	eye := canvas.Circle(x, y, eyeRadius)
	const reach = eyeRadius + outlineWidth
	s = s.Within(x-reach, y-reach, x+reach, y+reach)
	s.Fill(eye.Grow(outlineWidth*0.8), skin.HeadOutline)
	if f.Asleep {
		s.Fill(eye, skin.Head.Mix(t.Eye, 0.5))
		s.Fill(paint.ShutEye(0.125, 0.036).Moved(x, y-0.04), t.Pupil)
		return
	}
	s.Fill(eye, t.Eye)
	if f.Dead {
		s.Fill(canvas.Line(-0.09, -0.09, 0.09, 0.09, 0.035).Or(canvas.Line(-0.09, 0.09, 0.09, -0.09, 0.035)).Moved(x, y), t.Pupil)
		return
	}
	pupil := paint.Pt(x, y).Plus(f.Gaze.Offset(), 0.08)
	s.Fill(canvas.Circle(pupil.X, pupil.Y, 0.115), t.Pupil)
	s.Fill(canvas.Circle(pupil.X-0.035, pupil.Y-0.04, 0.038), t.Eye)
	if f.Look == look.Rival {
		// Lowered lids give the rival a sly look.
		brow := canvas.Line(eyeForward-0.16, side*0.02, eyeForward-0.36, side*0.5, 0.15).Turned(angle)
		s.Fill(eye.And(brow.Grow(0.035)), skin.HeadOutline)
		s.Fill(eye.And(brow), skin.Head)
	}
}
