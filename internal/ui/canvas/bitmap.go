package canvas

import "image"

// bitmap is a picture that is still being drawn, so every pixel has its place.
type bitmap struct {
	bounds image.Rectangle
	pixels []Pixel
}

func newBitmap(bounds image.Rectangle) bitmap {
	return bitmap{bounds, make([]Pixel, bounds.Dx()*bounds.Dy())}
}

// row counts from the top of the bitmap.
func (b bitmap) row(y int) []Pixel { return b.pixels[y*b.bounds.Dx():][:b.bounds.Dx()] }

// put lays an image that lies within the bounds on the bitmap.
func (b bitmap) put(s *Image) {
	corner := s.Bounds.Min.Sub(b.bounds.Min)
	for y := range s.rows {
		s.paintRow(b.row(corner.Y + y)[corner.X:], 0, y, 256)
	}
}

// used returns the bounds of the pixels that are not clear.
func (b bitmap) used() (used image.Rectangle) {
	for y := range b.bounds.Dy() {
		left, right := visibleRun(b.row(y))
		used = used.Union(image.Rect(left, y, right, y+1))
	}
	return used.Add(b.bounds.Min).Intersect(b.bounds) // which leaves no rows to one of no width
}

// image packs a part of the bitmap.
func (b bitmap) toImage(part image.Rectangle) *Image {
	s, corner := &Image{Bounds: part, rows: make([]imageRow, part.Dy()), opaque: true}, part.Min.Sub(b.bounds.Min)
	source := func(y int) []Pixel { return b.row(corner.Y + y)[corner.X:][:part.Dx()] }
	count := 0
	for y := range s.rows {
		left, right := visibleRun(source(y))
		solidLeft, solidRight := longestOpaqueRun(source(y))
		s.rows[y] = imageRow{int32(count), uint16(left), uint16(right), uint16(solidLeft), uint16(solidRight)}
		s.opaque = s.opaque && solidRight-solidLeft == part.Dx()
		count += right - left
	}
	s.pixels = make([]Pixel, count)
	for y, row := range s.rows {
		copy(s.pixels[row.start:], source(y)[row.left:row.right])
	}
	return s
}

// visibleRun returns what is left of a row without its clear ends.
func visibleRun(row []Pixel) (left, right int) {
	right = len(row)
	for left < right && row[left] == 0 {
		left++
	}
	for left < right && row[right-1] == 0 {
		right--
	}
	return left, right
}

func longestOpaqueRun(row []Pixel) (left, right int) {
	start := 0
	for x, pixel := range row {
		if pixel>>24 != 0xff {
			start = x + 1
		} else if x+1-start > right-left {
			left, right = start, x+1
		}
	}
	return left, right
}
