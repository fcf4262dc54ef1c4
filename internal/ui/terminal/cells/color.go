package cells

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

var black, white = RGB(0x000000), RGB(0xffffff)

// RGB returns the colour 0xrrggbb.
func RGB(hex int32) tcell.Color { return tcell.NewHexColor(hex) }

// Mix moves a colour so many percent towards another. The terminal's own colours do not mix, so the nearer is taken.
func Mix(from, to tcell.Color, percent int32) tcell.Color {
	if !from.IsRGB() || !to.IsRGB() {
		if percent < 50 {
			return from
		}
		return to
	}
	r, g, b := from.RGB()
	toR, toG, toB := to.RGB()
	return tcell.NewRGBColor(r+(toR-r)*percent/100, g+(toG-g)*percent/100, b+(toB-b)*percent/100)
}

// Darker mixes a colour with so many percent of black.
func Darker(color tcell.Color, percent int32) tcell.Color { return Mix(color, black, percent) }

// Lighter mixes a colour with so many percent of white.
func Lighter(color tcell.Color, percent int32) tcell.Color { return Mix(color, white, percent) }

// Pale reports whether a colour is nearer to white than to black.
func Pale(color tcell.Color) bool {
	r, g, b := color.RGB()
	return color.IsRGB() && r+g+b > 3*0x80
}

// Deepened returns a dark colour of the same hue.
func Deepened(color tcell.Color) tcell.Color {
	r, g, b := color.RGB()
	grey := min(r, g, b) * 3 / 4
	return Darker(tcell.NewRGBColor(r-grey, g-grey, b-grey), 35)
}

// The least contrasts that WCAG asks of shapes and of words.
const ShapeContrast, TextContrast = 3, 4.5

// Contrast is the ratio that WCAG defines, from 1 to 21.
func Contrast(a, b tcell.Color) float64 {
	light := func(color tcell.Color) float64 {
		linear := func(level int32) float64 { return math.Pow((float64(level)/255+0.055)/1.055, 2.4) }
		r, g, b := color.RGB()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(light(a)/light(b), light(b)/light(a))
}

// StandingOut lightens or darkens a colour until it has some contrast with what is behind it.
func StandingOut(color, behind tcell.Color, contrast float64) tcell.Color {
	return standingOut(color, behind, func(mixed tcell.Color) bool { return Contrast(mixed, behind) >= contrast })
}

func standingOut(color, behind tcell.Color, enough func(tcell.Color) bool) tcell.Color {
	extreme := white
	if Pale(behind) {
		extreme = black
	}
	for percent := int32(0); percent < 100 && color.IsRGB(); percent += 5 {
		if mixed := Mix(color, extreme, percent); enough(mixed) {
			return mixed
		}
	}
	return color
}
