package canvas

import (
	"image"
	"math"
)

// Contoured returns a copy of the image with a line of so many pixels round it.
func (s *Image) Contoured(width float64, c Color) *Image {
	reach := int(math.Ceil(width))
	b := newBitmap(s.Bounds.Inset(-reach))
	b.put(s)
	cover := make([]uint32, len(b.pixels))
	for i := range (2*reach + 1) * (2*reach + 1) {
		step := image.Pt(i%(2*reach+1)-reach, i/(2*reach+1)-reach)
		share, shift := uint32(256*Clamp(width+1-Length(float64(step.X), float64(step.Y)))), step.Y*b.bounds.Dx()+step.X
		for at, p := range b.pixels {
			if p != 0 { // so it is not in the margin, and the step stays within the bitmap
				cover[at+shift] = max(cover[at+shift], (p>>24+1)*share>>8)
			}
		}
	}
	line := c.pixel()
	for at, p := range b.pixels {
		b.pixels[at] = over(p, scale(line, cover[at]))
	}
	return b.toImage(b.used())
}
