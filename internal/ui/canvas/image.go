package canvas

import (
	"image"
	"image/color"
	"slices"
	"sync"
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

// Faded returns a copy of the image with an opacity, from 0 to 1, for each pixel.
func (s *Image) Faded(opacity func(at image.Point) float64) *Image {
	faded := &Image{Bounds: s.Bounds, rows: make([]imageRow, len(s.rows)), pixels: make([]Pixel, 0, len(s.pixels))}
	for y, row := range s.rows {
		faded.rows[y] = imageRow{start: row.start, left: row.left, right: row.right}
		for x, p := range s.pixels[row.start:][:row.right-row.left] {
			faded.pixels = append(faded.pixels, scale(p, uint32(256*opacity(s.Bounds.Min.Add(image.Pt(int(row.left)+x, y))))))
		}
	}
	return faded
}

// Over returns one image that looks like this one laid on another.
func (s *Image) Over(under *Image) *Image {
	b := newBitmap(s.Bounds.Union(under.Bounds))
	b.put(under)
	b.put(s)
	return b.toImage(b.bounds)
}

// paint lays the image, with its top left at a corner, on an area of a surface.
func (s *Image) paint(surface Surface, area image.Rectangle, corner image.Point, opacity uint32) {
	part := area.Sub(corner).Intersect(image.Rectangle{Max: s.Bounds.Size()})
	line := (corner.Y+part.Min.Y-1)*surface.Stride + corner.X
	for _, row := range s.rows[part.Min.Y:part.Max.Y] {
		line += surface.Stride
		left, right := max(int(row.left), part.Min.X), min(int(row.right), part.Max.X)
		if left >= right {
			continue
		}
		to, source := surface.Pixels[line+left:line+right], s.pixels[int(row.start)+left-int(row.left):][:right-left]
		switch from, end := max(int(row.solidLeft), left)-left, min(int(row.solidRight), right)-left; {
		case opacity == 256 && end-from == len(source):
			copy(to, source)
		case opacity == 256 && end-from >= shortestCopy:
			blendRow(to, source[:from], opacity)
			copy(to[from:], source[from:end])
			blendRow(to[end:], source[end:], opacity)
		default:
			blendRow(to, source, opacity)
		}
	}
}

// bitmap is a picture that is still being drawn, so every pixel has its place.
type bitmap struct {
	bounds image.Rectangle
	pixels []Pixel
}

// scratch holds the pixels of finished bitmaps, which would be most of a game's garbage.
var scratch = sync.Pool{New: func() any { return new([]Pixel) }}

func newBitmap(bounds image.Rectangle) bitmap {
	spare := *scratch.Get().(*[]Pixel)
	return bitmap{bounds, append(spare[:0], make([]Pixel, bounds.Dx()*bounds.Dy())...)}
}

// row counts from the top of the bitmap.
func (b bitmap) row(y int) []Pixel { return b.pixels[y*b.bounds.Dx():][:b.bounds.Dx()] }

// put lays an image that lies within the bounds on the bitmap.
func (b bitmap) put(s *Image) {
	size := b.bounds.Size()
	s.paint(Surface{b.pixels, size.X, size}, image.Rectangle{Max: size}, s.Bounds.Min.Sub(b.bounds.Min), 256)
}

// used returns the bounds of the pixels that are not clear.
func (b bitmap) used() (used image.Rectangle) {
	for y := range b.bounds.Dy() {
		left, right := visibleRun(b.row(y))
		used = used.Union(image.Rect(left, y, right, y+1))
	}
	return used.Add(b.bounds.Min).Intersect(b.bounds) // which leaves no rows to one of no width
}

// toImage packs a part of the bitmap, which is then used up.
func (b bitmap) toImage(part image.Rectangle) *Image {
	s, corner := &Image{Bounds: part, rows: make([]imageRow, part.Dy()), opaque: true}, part.Min.Sub(b.bounds.Min)
	source := func(y int) []Pixel { return b.row(corner.Y + y)[corner.X:][:part.Dx()] }
	count := 0
	for y := range s.rows {
		left, right := visibleRun(source(y))
		solidLeft, solidRight := longestOpaqueRun(source(y)[left:right])
		s.rows[y] = imageRow{int32(count), uint16(left), uint16(right), uint16(left + solidLeft), uint16(left + solidRight)}
		s.opaque = s.opaque && solidRight-solidLeft == part.Dx()
		count += right - left
	}
	s.pixels = make([]Pixel, count)
	for y, row := range s.rows {
		copy(s.pixels[row.start:], source(y)[row.left:row.right])
	}
	scratch.Put(new(b.pixels))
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
