package canvas

import (
	"image"
	"image/color"
)

// FromPicture returns a picture as an image, faded to an opacity and without its clear margins.
// The picture's origin is the point at which the image is put.
func FromPicture(picture image.Image, opacity float32) *Image {
	b := newBitmap(picture.Bounds())
	for i := range b.pixels {
		at := b.bounds.Min.Add(image.Pt(i%b.bounds.Dx(), i/b.bounds.Dx()))
		p := color.NRGBAModel.Convert(picture.At(at.X, at.Y)).(color.NRGBA)
		b.pixels[i] = FromRGB(color.RGBA(p)).Alpha(float64(opacity) * float64(p.A) / 255).pixel()
	}
	used := b.used()
	if used.Empty() {
		return &Image{}
	}
	return b.toImage(used)
}

// Ink returns the bounds of the pixels that are not clear.
func (s *Image) Ink() (ink image.Rectangle) {
	for y, row := range s.rows {
		ink = ink.Union(image.Rect(int(row.left), y, int(row.right), y+1))
	}
	return ink.Add(s.Bounds.Min)
}
