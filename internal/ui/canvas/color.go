package canvas

import "image/color"

// Color is a colour and its opacity, each part from 0 to 1.
type Color struct{ R, G, B, A float32 }

// Black and White are opaque.
var (
	Black = Hex(0x000000)
	White = Hex(0xffffff)
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return FromRGB(color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)})
}

// FromRGB returns the opaque colour with the red, green and blue of c.
func FromRGB(c color.RGBA) Color {
	return Color{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, 1}
}

// Alpha returns c with its opacity multiplied.
func (c Color) Alpha(opacity float64) Color {
	c.A *= float32(opacity)
	return c
}

// Mix returns the colour that lies a share of the way from c to other.
func (c Color) Mix(other Color, share float64) Color {
	t := float32(Clamp(share))
	return Color{c.R + (other.R-c.R)*t, c.G + (other.G-c.G)*t, c.B + (other.B-c.B)*t, c.A + (other.A-c.A)*t}
}

// Over returns what is seen when c is laid on another colour.
func (c Color) Over(under Color) Color {
	if c.A == 1 || under.A == 0 {
		return c
	}
	opacity := c.A + under.A*(1-c.A)
	seen := under.Mix(c, float64(c.A/opacity))
	seen.A = opacity
	return seen
}

// Clamp keeps a share between 0 and 1.
func Clamp(share float64) float64 {
	if share < 0 {
		return 0
	}
	if share > 1 {
		return 1
	}
	return share
}

// Pixel is 0xAARRGGBB, or 0xAABBGGRR in a browser, with the colour already multiplied by the opacity.
type Pixel = uint32

// FromPixel returns the colour of an opaque pixel.
func FromPixel(p Pixel) Color {
	return FromRGB(color.RGBA{R: uint8(p >> redShift), G: uint8(p >> 8), B: uint8(p >> blueShift)})
}

func (c Color) pixel() Pixel {
	a := c.A * 255
	return Pixel(a+0.5)<<24 | Pixel(c.R*a+0.5)<<redShift | Pixel(c.G*a+0.5)<<8 | Pixel(c.B*a+0.5)<<blueShift
}

// scale multiplies all four bytes by share/256, two at a time.
func scale(p Pixel, share uint32) Pixel {
	const evenBytes = 0x00ff00ff
	return (p&evenBytes*share>>8)&evenBytes | (p>>8&evenBytes*share)&^evenBytes
}

// between returns the pixel that lies share/256 of the way from one to another.
func between(from, to Pixel, share uint32) Pixel {
	const evenBytes = 0x00ff00ff
	mix := func(a, b Pixel) Pixel { return a&evenBytes*(256-share) + b&evenBytes*share }
	return mix(from, to)>>8&evenBytes | mix(from>>8, to>>8)&^evenBytes
}

// over lays one pixel on another.
func over(top, under Pixel) Pixel { return top + scale(under, 256-top>>24) }
