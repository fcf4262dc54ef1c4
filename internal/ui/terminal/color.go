package terminal

import "github.com/gdamore/tcell/v2"

var black = rgb(0x000000)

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
	white := min(r, g, b) * 3 / 4
	return mix(tcell.NewRGBColor(r-white, g-white, b-white), black, 35)
}

// onFloor returns a colour that can be read on the floor: a deeper one, if both are pale.
func (g *ground) onFloor(color tcell.Color) tcell.Color {
	if pale(g.floor[0]) && pale(color) {
		return deepened(color)
	}
	return color
}
