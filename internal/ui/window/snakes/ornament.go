package snakes

import (
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// ornament is what a snake wears on its head, so that its face alone tells who it is. It is drawn facing along the x axis.
type ornament struct {
	shape  canvas.Shape
	onFace bool // rather than sticking out from behind the skull
	dark   bool // rather than the colour of the markings
	onNose bool // so that it draws back as the mouth opens
}

var ornaments = [markings]ornament{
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
