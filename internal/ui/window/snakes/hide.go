package snakes

import (
	"math"

	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// hide is a body's marking with its inks mixed, so that no pixel need do it.
type hide struct {
	body, shade, edge, bold canvas.Color
	bands, figure, between  []mixedPatch
}

func newHide(t *paint.Palette, l look.Look) *hide {
	skin, m := &t.Skins[l], &markings[l]
	edge := t.Edge(skin.Body, skin.Outline)
	return &hide{skin.Body, skin.Outline, edge, t.Bold(skin), mixed(m.bands, skin), mixed(m.figure, skin), mixed(m.between, skin)}
}

// at returns the colour of a point. Lit is how far outside the body lies the point that would cast a shadow on it.
func (h *hide) at(s *canvas.Sketch, at onBody, lit float64) canvas.Color {
	color, cover := h.edge, s.Coverage(at.outside)
	if cover == 0 {
		return canvas.Color{}
	}
	if inside := s.Coverage(at.outside + outlineWidth); inside > 0 {
		color = color.Mix(rounded(h.marked(s, at), h.shade, at.outside/at.radius, lit-at.outside), inside)
	}
	return color.Alpha(cover)
}

// marked returns the flat colour of a point. Markings shrink with the body.
func (h *hide) marked(s *canvas.Sketch, at onBody) canvas.Color {
	size, shrunk := at.radius*(1/bodyRadius), bodyRadius/at.radius
	patches, x := h.bands, at.along-math.Floor(at.along+0.5)
	switch {
	case patches != nil:
	case math.Abs(x) <= clearOfMarks:
		patches, x = h.figure, x*shrunk
	default:
		patches, x = h.between, (x-math.Copysign(0.5, x))*shrunk
	}
	color, y := h.body, at.aside*shrunk
	for i := range patches {
		p := &patches[i]
		distance := p.shape(x, y)
		if p.soft > 0 {
			color = color.Mix(p.color, 0.5-distance/p.soft)
		} else if share := s.Coverage(distance * size); share > 0 {
			color = color.Mix(p.color, share)
		}
	}
	return color
}

// rounded shades a colour so that a flat shape looks plump. Depth runs from -1
// at the spine to 0 at the edge; facing is positive on the side towards the light.
func rounded(color, shade canvas.Color, depth, facing float64) canvas.Color {
	slope := canvas.Clamp(1 + depth)
	light := facing * (1 / shadowY) * slope
	return color.Mix(canvas.White, 0.08+0.2*light).Mix(shade, 0.1*slope*slope-0.3*light)
}
