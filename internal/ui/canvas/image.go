package canvas

import (
	"image"
	"image/color"
	"slices"
)

// Image is a small finished picture, made once and put on a Canvas many times.
type Image struct {
	// Bounds is where it lies relative to the point at which it is put.
	Bounds image.Rectangle
	rows   []imageRow
	pixels []Pixel // row after row, without their clear ends
	opaque bool
}

// imageRow says which columns of a row are stored, and which of those can be copied rather than blended.
type imageRow struct {
	start                 int32 // in the image's pixels
	left, right           uint16
	solidLeft, solidRight uint16
}

// FromImage returns a picture as an image, centred on the point at which it is
// put. Each pixel's colour passes through recolor.
func FromImage(picture *image.NRGBA, recolor func(Color) Color) *Image {
	size := picture.Rect.Size()
	b := newBitmap(image.Rectangle{Max: size}.Sub(size.Div(2)))
	for i := range b.pixels {
		p := picture.NRGBAAt(i%size.X, i/size.X)
		b.pixels[i] = recolor(FromRGB(color.RGBA(p))).Alpha(float64(p.A) / 255).pixel()
	}
	return b.toImage(b.bounds)
}

// FromMask returns an image of one colour, with the shape and bounds of a mask.
func FromMask(mask *image.Alpha, c Color) *Image {
	b := newBitmap(mask.Rect)
	for i, coverage := range mask.Pix {
		b.pixels[i] = c.Alpha(float64(coverage) / 255).pixel()
	}
	return b.toImage(b.bounds)
}

// Mirrored returns a copy of the image with left and right swapped about the point at which it is put.
func (s *Image) Mirrored() *Image {
	b := newBitmap(s.Bounds)
	b.put(s)
	for y := range s.rows {
		slices.Reverse(b.row(y))
	}
	b.bounds.Min.X, b.bounds.Max.X = -s.Bounds.Max.X, -s.Bounds.Min.X
	return b.toImage(b.bounds)
}

// Under returns a copy of the image with a colour laid over all of its bounds.
func (s *Image) Under(c Color) *Image {
	b := newBitmap(s.Bounds)
	b.put(s)
	fillRow(b.pixels, c.pixel())
	return b.toImage(b.bounds)
}

// Over returns one image that looks like this one laid on another.
func (s *Image) Over(under *Image) *Image {
	b := newBitmap(s.Bounds.Union(under.Bounds))
	b.put(under)
	b.put(s)
	return b.toImage(b.bounds)
}

// paintRow lays row y of the image on some pixels, beginning with its column x.
func (s *Image) paintRow(to []Pixel, x, y int, opacity uint32) {
	row := &s.rows[y]
	left, right := max(int(row.left), x), min(int(row.right), x+len(to))
	if left >= right {
		return
	}
	source := s.pixels[int(row.start)+left-int(row.left):][:right-left]
	to = to[left-x:]
	if opacity < 256 {
		fadeRow(to, source, opacity)
		return
	}
	if from, end := max(int(row.solidLeft)-left, 0), min(int(row.solidRight), right)-left; from < end {
		blendRow(to, source[:from])
		copy(to[from:], source[from:end])
		to, source = to[end:], source[end:]
	}
	blendRow(to, source)
}
