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

// draw draws the head as if it faced along the x axis, turning each part into place.
func (f Face) draw(t *paint.Palette) *canvas.Image {
	s := canvas.NewSketch(f.reach(), headScale*float64(f.Pixels))
	skin, angle := t.Skins[f.Look], float64(f.Angle)*2*math.Pi/headAngles
	fill := func(shape canvas.Shape, c canvas.Color) { s.Fill(shape.Turned(angle), c) }

	open := float64(f.Gape) / WidestGape
	snout := canvas.Ellipse(0.15-0.12*open, 0, 0.32, 0.34)
	skull := canvas.Ellipse(-0.12, 0, 0.42, 0.43).Blend(snout, 0.12).Turned(angle)
	jaw := canvas.Ellipse(0.1+0.2*open, 0, 0.4, 0.33+0.11*open)
	if f.Ghostly {
		f.drawGhostly(s, t, skull, angle)
		return s.Image()
	}
	s.Blur(skull.Moved(shadowX, shadowY), t.Shadow, shadowBlur)
	if f.Tongue {
		fill(canvas.Line(0.4, 0, 0.66, 0, 0.035).Or(canvas.Line(0.66, 0, 0.78, 0.08, 0.028).Mirrored()), t.Danger)
	}
	if f.Gape > 0 {
		fill(jaw, skin.HeadOutline)
		fill(jaw.Grow(-outlineWidth), skin.Head)
		fill(jaw.Grow(-2*outlineWidth), t.Mouth)
		fill(canvas.Ellipse(0.22+0.2*open, 0, 0.14, 0.11), t.Mouth.Mix(t.Eye, 0.45))
		fill(canvas.Line(0.24, 0.19, 0.32+0.1*open, 0.18, 0.045).Mirrored(), t.Eye)
	}
	f.drawOrnament(s, t, angle, false)
	s.ShadeSmooth(outlineWidth, func(x, y float64) canvas.Color {
		outside := skull(x, y)
		if outside > 0.1 {
			return canvas.Color{}
		}
		color := rounded(skin.Head, skin.HeadOutline, outside/0.46, skull(x-shadowX, y-shadowY)-outside)
		return color.Mix(skin.HeadOutline, s.Coverage(-outside-outlineWidth)).Alpha(s.Coverage(outside))
	})
	fill(canvas.Ellipse(0.3-0.12*open, 0.1, 0.04, 0.03).Mirrored(), skin.HeadOutline)
	f.drawOrnament(s, t, angle, true)
	for _, side := range [...]float64{-1, 1} {
		f.drawEye(s, t, angle, side)
	}
	return s.Image()
}

func (f Face) reach() float64 {
	if ornaments[f.Look].shape != nil {
		return 0.92
	}
	if f.Tongue || f.Gape > 0 {
		return 0.85
	}
	return 0.72
}

func (f Face) drawEye(s *canvas.Sketch, t *paint.Palette, angle, side float64) {
	const forward, apart, radius = -0.11, 0.235, 0.195
	skin := t.Skins[f.Look]
	sin, cos := math.Sincos(angle)
	x, y := forward*cos-side*apart*sin, forward*sin+side*apart*cos
	eye := canvas.Circle(x, y, radius)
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
		brow := canvas.Line(forward-0.16, side*0.02, forward-0.36, side*0.5, 0.15).Turned(angle)
		s.Fill(eye.And(brow.Grow(0.035)), skin.HeadOutline)
		s.Fill(eye.And(brow), skin.Head)
	}
}

// ornament is what a snake wears on its head, so that its face alone tells who it is. It is drawn facing along the x axis.
type ornament struct {
	shape  canvas.Shape
	onFace bool // rather than sticking out from behind the skull
	dark   bool // rather than the colour of the markings
	onNose bool // so that it draws back as the mouth opens
}

var ornaments = [look.Count]ornament{
	// A bow, antennae, a mask, ears, a moustache and horns.
	hearts:   {shape: canvas.Polygon(-0.5, 0, -0.7, 0.3, -0.36, 0.34).Grow(0.045).Mirrored().Or(canvas.Circle(-0.5, 0, 0.1)), onFace: true},
	chevrons: {shape: canvas.Line(-0.4, 0.12, -0.66, 0.3, 0.03).Or(canvas.Circle(-0.68, 0.32, 0.095)).Mirrored()},
	stripe:   {shape: canvas.Ellipse(-0.11, 0.25, 0.29, 0.3).Or(paint.Taper(paint.Pt(-0.15, 0.42), 0.12, paint.Pt(-0.4, 0.64), 0.02)).Mirrored(), onFace: true, dark: true},
	rings:    {shape: canvas.Circle(-0.46, 0.38, 0.19).Mirrored()},
	checks: {
		shape:  paint.Taper(paint.Pt(0.24, 0.11), 0.1, paint.Pt(0.29, 0.36), 0.06).Or(paint.Taper(paint.Pt(0.29, 0.36), 0.06, paint.Pt(0.17, 0.54), 0.02)).Mirrored(),
		onFace: true, onNose: true,
	},
	wave: {shape: paint.Taper(paint.Pt(-0.34, 0.24), 0.15, paint.Pt(-0.56, 0.42), 0.09).Or(paint.Taper(paint.Pt(-0.56, 0.42), 0.09, paint.Pt(-0.78, 0.34), 0.015)).Mirrored()},
}

// drawOrnament draws what the snake wears, if that belongs to this layer of the head.
func (f Face) drawOrnament(s *canvas.Sketch, t *paint.Palette, angle float64, onFace bool) {
	worn, skin := ornaments[f.Look], t.Skins[f.Look]
	if worn.shape == nil || worn.onFace != onFace {
		return
	}
	if worn.onNose {
		worn.shape = worn.shape.Moved(-0.1*float64(f.Gape)/WidestGape, 0)
	}
	color, edge := skin.Marks, skin.HeadOutline
	if worn.dark {
		color = t.Pupil
	}
	if paint.Brightness(color) < 0.3 && paint.Brightness(t.Lawn) < 0.3 { // or it would be lost against the ground
		edge = skin.Head
	}
	s.Edged(worn.shape.Turned(angle), color, edge, 0.8*outlineWidth)
}
