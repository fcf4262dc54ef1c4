package viewtest

import (
	"image/color"

	"github.com/lucasb-eyer/go-colorful"
)

// Vision is a way of seeing colours, as a matrix on linear red, green and blue.
type Vision [3][3]float64

// UsualVision changes nothing.
var UsualVision = Vision{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

// Visions simulate colour blindness by the matrices for a severity of 1 from Machado, Oliveira and Fernandes, "A Physiologically-based
// Model for Simulation of Color Vision Deficiency", IEEE Transactions on Visualization and Computer Graphics 15(6), 2009.
var Visions = map[string]Vision{
	"usual vision": UsualVision,
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
}

// Sees returns how an opaque colour appears.
func (v Vision) Sees(c color.Color) colorful.Color {
	shown, _ := colorful.MakeColor(c)
	r, g, b := shown.LinearRgb()
	level := func(row [3]float64) float64 { return min(max(row[0]*r+row[1]*g+row[2]*b, 0), 1) }
	return colorful.LinearRgb(level(v[0]), level(v[1]), level(v[2]))
}

// Contrast is the ratio of lightness that WCAG defines, from 1 to 21.
func (v Vision) Contrast(a, b color.Color) float64 {
	_, first, _ := v.Sees(a).Xyz()
	_, second, _ := v.Sees(b).Xyz()
	return (max(first, second) + 0.05) / (min(first, second) + 0.05)
}

// Difference is the distance in CIELAB, which counts hue too. About 2 can just be seen, and black is 100 from white.
func (v Vision) Difference(a, b color.Color) float64 { return 100 * v.Sees(a).DistanceLab(v.Sees(b)) }
