package canvas

import (
	"image"
)

// Stamp is a small finished picture, made once and put on a Canvas many times.
type Stamp struct {
	// Bounds is where it lies relative to the point at which it is put.
	Bounds image.Rectangle
	pixels []Pixel
	opaque bool
}

func newStamp(bounds image.Rectangle) *Stamp {
	return &Stamp{Bounds: bounds, pixels: make([]Pixel, bounds.Dx()*bounds.Dy())}
}

// FromImage returns a picture as a stamp, centred on the point at which it is
// put. Each pixel's colour passes through recolor, if that is not nil.
func FromImage(picture *image.NRGBA, mirrored bool, recolor func(Color) Color) *Stamp {
	size := picture.Rect.Size()
	s := newStamp(image.Rectangle{Max: size}.Sub(size.Div(2)))
	for i := range s.pixels {
		x, y := i%size.X, i/size.X
		if mirrored {
			x = size.X - 1 - x
		}
		p := picture.NRGBAAt(x, y)
		c := Color{float32(p.R) / 255, float32(p.G) / 255, float32(p.B) / 255, 1}
		if recolor != nil {
			c = recolor(c)
		}
		s.pixels[i] = c.Alpha(float64(p.A) / 255).pixel()
	}
	return s
}

// FromMask returns a stamp of one colour, with the shape and bounds of a mask.
func FromMask(mask *image.Alpha, c Color) *Stamp {
	s := newStamp(mask.Rect)
	for i, coverage := range mask.Pix {
		s.pixels[i] = c.Alpha(float64(coverage) / 255).pixel()
	}
	return s
}

// Under returns a copy of the stamp with a colour laid over all of its bounds.
func (s *Stamp) Under(c Color) *Stamp {
	covered := newStamp(s.Bounds)
	copy(covered.pixels, s.pixels)
	fillRow(covered.pixels, c.pixel())
	covered.opaque = s.opaque
	return covered
}

func (s *Stamp) row(y int) []Pixel {
	width := s.Bounds.Dx()
	return s.pixels[(y-s.Bounds.Min.Y)*width:][:width]
}

func (s *Stamp) trimmed() *Stamp {
	var used image.Rectangle
	for y := s.Bounds.Min.Y; y < s.Bounds.Max.Y; y++ {
		row := s.row(y)
		first, end := 0, len(row)
		for first < end && row[first] == 0 {
			first++
		}
		for first < end && row[end-1] == 0 {
			end--
		}
		used = used.Union(image.Rect(s.Bounds.Min.X+first, y, s.Bounds.Min.X+end, y+1))
	}
	if used == s.Bounds {
		return s
	}
	cut := newStamp(used)
	for y := used.Min.Y; y < used.Max.Y; y++ {
		copy(cut.row(y), s.row(y)[used.Min.X-s.Bounds.Min.X:])
	}
	return cut
}
