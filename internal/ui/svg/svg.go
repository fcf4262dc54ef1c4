// Package svg draws the game's sprites where there is no SDL_image. It knows only as much of SVG as they use.
//
// A browser could draw them, but one that guards against fingerprinting garbles the pixels that a page reads back.
package svg

import (
	"fmt"
	"image"
	"image/draw"
	"maps"
	"strings"

	"snakegame/images"
)

// Rasterize draws a sprite as a square of so many pixels.
func Rasterize(sprite images.Sprite, pixels int) (*image.NRGBA, error) {
	source := sprite.SVG(pixels)
	if source == nil {
		return nil, fmt.Errorf("there is no sprite called %q", sprite)
	}
	root, _ := parse(string(source))
	d := drawing{picture: image.NewRGBA(image.Rect(0, 0, pixels, pixels)), gradients: map[string]element{}}
	scale := float64(pixels) / numbers(root.attributes["viewBox"])[2]
	d.draw(root, attributes{"fill": "#000", "stroke": "none", "stroke-width": "1"}, transform{across: complex(scale, 0), down: complex(0, scale)})

	picture := image.NewNRGBA(d.picture.Rect)
	draw.Draw(picture, picture.Rect, d.picture, image.Point{}, draw.Src)
	return picture, nil
}

// drawing is a sprite on its way to being a picture.
type drawing struct {
	picture   *image.RGBA
	gradients map[string]element // by the words that refer to them
}

func (d *drawing) draw(e element, inherited attributes, outer transform) {
	style := maps.Clone(inherited)
	maps.Copy(style, e.attributes)
	place := outer.then(e.attributes["transform"])
	switch {
	case strings.HasSuffix(e.name, "Gradient"):
		d.gradients["url(#"+e.attributes["id"]+")"] = e
	case e.children != nil:
		for _, child := range e.children {
			d.draw(child, style, place)
		}
	default:
		shape := outlineOf(e, place)
		if style["fill"] != "none" {
			d.paint(shape.filled(d.picture.Rect), d.shader(style["fill"], place), style)
		}
		if style["stroke"] != "none" {
			d.paint(shape.stroked(d.picture.Rect, place.length(style.number("stroke-width", 1))), d.shader(style["stroke"], place), style)
		}
	}
}

func (d *drawing) paint(mask *image.Alpha, shade shader, style attributes) {
	layer, opacity := image.NewNRGBA(mask.Rect), style.number("opacity", 1)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			if cover := mask.AlphaAt(x, y).A; cover > 0 {
				ink := shade(centre(x, y))
				ink.A = uint8(float64(ink.A)*float64(cover)/0xff*opacity + 0.5)
				layer.SetNRGBA(x, y, ink)
			}
		}
	}
	draw.Draw(d.picture, layer.Rect, layer, layer.Rect.Min, draw.Over)
}
