package terminal

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

var black, white = rgb(0x000000), rgb(0xffffff)

func rgb(hex int32) tcell.Color { return tcell.NewHexColor(hex) }

func pair(first, second int32) [2]tcell.Color { return [2]tcell.Color{rgb(first), rgb(second)} }

// mix moves a colour so many percent towards another. The terminal's own colours do not mix, so the nearer is taken.
func mix(from, to tcell.Color, percent int32) tcell.Color {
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

func pale(color tcell.Color) bool {
	r, g, b := color.RGB()
	return color.IsRGB() && r+g+b > 3*0x80
}

// deepened returns a dark colour of the same hue.
func deepened(color tcell.Color) tcell.Color {
	r, g, b := color.RGB()
	grey := min(r, g, b) * 3 / 4
	return mix(tcell.NewRGBColor(r-grey, g-grey, b-grey), black, 35)
}

// onFloor returns a colour that can be read on the floor: a deeper one, if both are pale.
func (g *ground) onFloor(color tcell.Color) tcell.Color {
	if pale(g.floor[0]) && pale(color) {
		return deepened(color)
	}
	return color
}

// The least contrasts that WCAG asks of shapes and of words.
const shapeContrast, textContrast = 3, 4.5

// contrastOf is the ratio that WCAG defines, from 1 to 21.
func contrastOf(a, b tcell.Color) float64 {
	light := func(color tcell.Color) float64 {
		linear := func(level int32) float64 { return math.Pow((float64(level)/255+0.055)/1.055, 2.4) }
		r, g, b := color.RGB()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(light(a)/light(b), light(b)/light(a))
}

// standingOut lightens or darkens a colour until it has some contrast with what is behind it.
func standingOut(color, behind tcell.Color, contrast float64) tcell.Color {
	extreme := white
	if pale(behind) {
		extreme = black
	}
	for percent := int32(0); percent < 100 && color.IsRGB(); percent += 5 {
		if mixed := mix(color, extreme, percent); contrastOf(mixed, behind) >= contrast {
			return mixed
		}
	}
	return color
}
