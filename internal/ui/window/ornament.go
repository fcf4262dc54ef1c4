package window

import "snakegame/internal/ui/canvas"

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
	stripe:   {shape: canvas.Ellipse(-0.11, 0.25, 0.29, 0.3).Or(taper(spot{-0.15, 0.42}, 0.12, spot{-0.4, 0.64}, 0.02)).Mirrored(), onFace: true, dark: true},
	rings:    {shape: canvas.Circle(-0.46, 0.38, 0.19).Mirrored()},
	checks: {
		shape:  taper(spot{0.24, 0.11}, 0.1, spot{0.29, 0.36}, 0.06).Or(taper(spot{0.29, 0.36}, 0.06, spot{0.17, 0.54}, 0.02)).Mirrored(),
		onFace: true, onNose: true,
	},
	wave: {shape: taper(spot{-0.34, 0.24}, 0.15, spot{-0.56, 0.42}, 0.09).Or(taper(spot{-0.56, 0.42}, 0.09, spot{-0.78, 0.34}, 0.015)).Mirrored()},
}

// drawOrnament draws what the snake wears, if that belongs to this layer of the head.
func (f face) drawOrnament(s *canvas.Sketch, t *palette, angle float64, onFace bool) {
	worn, skin := ornaments[f.marking], t.skins[f.marking]
	if worn.shape == nil || worn.onFace != onFace {
		return
	}
	if worn.onNose {
		worn.shape = worn.shape.Moved(-0.1*float64(f.gape)/widestGape, 0)
	}
	color, edge := skin.marks, skin.headOutline
	if worn.dark {
		color = t.pupil
	}
	if brightness(color) < 0.3 && brightness(t.lawn) < 0.3 { // or it would be lost against the ground
		edge = skin.head
	}
	s.Edged(worn.shape.Turned(angle), color, edge, 0.8*outlineWidth)
}
