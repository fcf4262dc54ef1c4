package svg

import (
	"image/color"
	"math/cmplx"
	"strconv"
)

// shader gives the colour of a paint at a pixel.
type shader func(pixel point) color.NRGBA

// shader takes a colour, or a reference to a gradient that is laid out in the shape's own units.
func (d *drawing) shader(paint string, place transform) shader {
	gradient, ok := d.gradients[paint]
	if !ok {
		plain := parseColor(paint, 1)
		return func(point) color.NRGBA { return plain }
	}
	a, colors := gradient.attributes, rampOf(gradient.children)
	if gradient.name == "radialGradient" {
		middle, radius := a.point("cx", "cy"), a.number("r", 1)
		return func(pixel point) color.NRGBA { return colors.at(cmplx.Abs(place.undo(pixel)-middle) / radius) }
	}
	from := a.point("x1", "y1")
	way := a.point("x2", "y2") - from
	return func(pixel point) color.NRGBA { return colors.at(dot(place.undo(pixel)-from, way) / dot(way, way)) }
}

// parseColor takes #rgb or #rrggbb.
func parseColor(text string, opacity float64) color.NRGBA {
	if len(text) == len("#rgb") {
		text = string([]byte{'#', text[1], text[1], text[2], text[2], text[3], text[3]})
	}
	rgb, _ := strconv.ParseUint(text[1:], 16, 32)
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), uint8(opacity * 0xff)}
}

// ramp is a gradient's stops, in order.
type ramp []stop

type stop struct {
	offset float64
	color  color.NRGBA
}

func rampOf(stops []element) (r ramp) {
	for _, e := range stops {
		r = append(r, stop{e.attributes.number("offset", 0), parseColor(e.attributes["stop-color"], e.attributes.number("stop-opacity", 1))})
	}
	return r
}

func (r ramp) at(offset float64) color.NRGBA {
	for i, next := range r[1:] {
		if last := r[i]; offset < next.offset {
			share := max(0, (offset-last.offset)/(next.offset-last.offset))
			mix := func(from, to uint8) uint8 { return uint8(float64(from)*(1-share) + float64(to)*share + 0.5) }
			a, b := last.color, next.color
			return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
		}
	}
	return r[len(r)-1].color
}
