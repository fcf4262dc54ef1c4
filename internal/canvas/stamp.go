package canvas

import (
	"image"
	"sync/atomic"
)

// Stamp is a small finished picture, made once and put on a Canvas many times.
type Stamp struct {
	// Bounds is where it lies relative to the point at which it is put.
	Bounds image.Rectangle
	pixels []Pixel
	opaque bool
	id     uint64 // stands for the pixels when frames are compared
}

var lastStampID atomic.Uint64

func newStamp(bounds image.Rectangle) *Stamp {
	return &Stamp{Bounds: bounds, pixels: make([]Pixel, bounds.Dx()*bounds.Dy()), id: lastStampID.Add(1)}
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

// Cache keeps the stamps that are in use, within a budget of memory.
type Cache[Key comparable] struct {
	recent, older map[Key]*Stamp
	pixels        int // in recent
	budget        int
}

// NewCache returns a cache that holds at most twice this many pixels, give or take a stamp.
func NewCache[Key comparable](budget int) *Cache[Key] {
	return &Cache[Key]{recent: map[Key]*Stamp{}, older: map[Key]*Stamp{}, budget: budget}
}

// Get returns the stamp for a key, calling draw only if it has none.
func (c *Cache[Key]) Get(key Key, draw func() *Stamp) *Stamp {
	if stamp, ok := c.recent[key]; ok {
		return stamp
	}
	stamp, ok := c.older[key]
	if !ok {
		stamp = draw()
	}
	// Whatever goes unused for a whole generation is dropped.
	if c.pixels > c.budget {
		clear(c.older)
		c.recent, c.older, c.pixels = c.older, c.recent, 0
	}
	c.recent[key] = stamp
	c.pixels += len(stamp.pixels)
	return stamp
}
