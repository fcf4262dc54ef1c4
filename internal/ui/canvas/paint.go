package canvas

import (
	"image"
	"runtime"
	"sync"
)

// Fewer pixels than this are not worth waking another thread for.
const pixelsForAPainter, mostPainters = 1 << 20, 8

// band is a row of tiles, with what has changed in it. Marks are sorted into bands first, since a dark board has thousands.
type band struct {
	areas         []image.Rectangle
	bounds        image.Rectangle // of the areas
	marks, inArea []*mark
}

// paintAreas paints areas that each lie within a band and do not overlap, side by side if they are large.
func (c *Canvas) paintAreas(surface Surface, areas []image.Rectangle) {
	pixels := 0
	for _, area := range areas {
		b := &c.bands[area.Min.Y/tileSide]
		b.areas, b.bounds = append(b.areas, area), b.bounds.Union(area)
		pixels += area.Dx() * area.Dy()
	}
	for i := range c.marks {
		m := &c.marks[i]
		for row := m.area.Min.Y / tileSide; row*tileSide < m.area.Max.Y; row++ {
			if b := &c.bands[row]; overlap(m.area, b.bounds) {
				b.marks = append(b.marks, m)
			}
		}
	}
	if pixels < pixelsForAPainter {
		c.paintBands(surface, 0, 1)
		return
	}
	var all sync.WaitGroup
	count := min(1+pixels/pixelsForAPainter, runtime.GOMAXPROCS(0), runtime.NumCPU(), mostPainters)
	for i := range count {
		all.Go(func() { c.paintBands(surface, i, count) })
	}
	all.Wait()
}

// paintBands paints every so many bands, and empties them.
func (c *Canvas) paintBands(surface Surface, first, step int) {
	for row := first; row < len(c.bands); row += step {
		b := &c.bands[row]
		for _, area := range b.areas {
			b.inArea = b.inArea[:0]
			for _, m := range b.marks {
				if overlap(m.area, area) {
					b.inArea = append(b.inArea, m)
				}
			}
			paintArea(surface, area, b.inArea)
		}
		b.areas, b.bounds, b.marks = b.areas[:0], image.Rectangle{}, b.marks[:0]
	}
}

// paintArea paints the marks that lie in an area, but leaves out what a large opaque one hides.
func paintArea(surface Surface, area image.Rectangle, marks []*mark) {
	first := len(marks) - 1
	for first > 0 && !marks[first].hidesMostOf(area) {
		first--
	}
	hidden := marks[first].area.Intersect(area)
	for _, rest := range Margins(area, hidden) {
		if !rest.Empty() {
			paintArea(surface, rest, marks[:first])
		}
	}
	for _, m := range marks[first:] {
		if overlap(m.area, area) {
			m.paint(surface, m.area.Intersect(area))
		}
	}
}

// Margins returns what lies above, below, left and right of one rectangle within another.
func Margins(r, in image.Rectangle) [4]image.Rectangle {
	return [...]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y),
	}
}

// overlap is Overlaps for rectangles that are not empty, and is quick enough to ask of every mark.
func overlap(a, b image.Rectangle) bool {
	return a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y && a.Min.X < b.Max.X && b.Min.X < a.Max.X
}

func (m *mark) hidesMostOf(area image.Rectangle) bool {
	if !overlap(m.area, area) || !m.opaque() {
		return false
	}
	part := m.area.Intersect(area)
	return 2*part.Dx()*part.Dy() > area.Dx()*area.Dy()
}

// plain reports whether the mark is of one colour.
func (m *mark) plain() bool { return m.img == nil && m.wash.ramp == nil }

func (m *mark) opaque() bool {
	if m.img == nil {
		return m.opacity == 256 && m.color>>24 == 0xff
	}
	return m.opacity == 256 && m.img.opaque
}

// paint draws the part of a mark that lies in an area.
func (m *mark) paint(surface Surface, area image.Rectangle) {
	if m.wash.ramp != nil {
		m.wash.paint(surface, area, m.corner)
		return
	}
	if m.img == nil {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			if y > area.Min.Y && m.opaque() {
				copy(surface.row(area, y), surface.row(area, y-1))
			} else {
				fillRow(surface.row(area, y), scale(m.color, m.opacity))
			}
		}
		return
	}
	size := m.img.Bounds.Size()
	first := area.Min.Sub(area.Min.Sub(m.corner).Mod(image.Rectangle{Max: size}))
	for y := first.Y; y < area.Max.Y; y += size.Y {
		for x := first.X; x < area.Max.X; x += size.X {
			m.img.paint(surface, area, image.Pt(x, y), m.opacity)
		}
	}
}
