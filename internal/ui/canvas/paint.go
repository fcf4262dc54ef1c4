package canvas

import (
	"image"
	"runtime"
	"sync"
)

// Fewer pixels than this are not worth waking another thread for.
const pixelsForAPainter, mostPainters = 1 << 20, 8

// paintAreas paints areas that do not overlap, side by side if they are large.
func (c *Canvas) paintAreas(surface Surface, areas []image.Rectangle) {
	pixels := 0
	for _, area := range areas {
		pixels += area.Dx() * area.Dy()
	}
	count := min(1+pixels/pixelsForAPainter, runtime.GOMAXPROCS(0), runtime.NumCPU(), mostPainters)
	if count == 1 {
		c.painters[0].paintBands(surface, areas, c.marks, 0, 1)
		return
	}
	var all sync.WaitGroup
	for i := range count {
		all.Go(func() { c.painters[i].paintBands(surface, areas, c.marks, i, count) })
	}
	all.Wait()
}

// painter narrows a frame's marks down to a band of tiles and then to an area, since a dark board has thousands.
type painter struct{ inBand, inArea []*mark }

// paintBands paints the areas in every so many bands. They come from top to bottom, and each lies within one.
func (p *painter) paintBands(surface Surface, areas []image.Rectangle, marks []mark, first, step int) {
	var band image.Rectangle
	for _, area := range areas {
		row := area.Min.Y / tileSide
		if row%step != first {
			continue
		}
		if !area.In(band) {
			band, p.inBand = image.Rect(0, row*tileSide, surface.Size.X, (row+1)*tileSide), p.inBand[:0]
			for i := range marks {
				if overlap(marks[i].area, band) {
					p.inBand = append(p.inBand, &marks[i])
				}
			}
		}
		p.inArea = p.inArea[:0]
		for _, m := range p.inBand {
			if overlap(m.area, area) {
				p.inArea = append(p.inArea, m)
			}
		}
		paintArea(surface, area, p.inArea)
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
	start := area.Min.Sub(m.corner).Mod(image.Rectangle{Max: size})
	for y, line := area.Min.Y, start.Y; y < area.Max.Y; y, line = y+1, line+1 {
		if line == size.Y {
			line = 0
		}
		for row, x := surface.row(area, y), start.X; len(row) > 0; row, x = row[min(len(row), size.X-x):], 0 {
			m.img.paintRow(row, x, line, m.opacity)
		}
	}
}

func fillRow(row []Pixel, color Pixel) {
	if color>>24 == 0xff {
		for x := range row {
			row[x] = color
		}
		return
	}
	for x, under := range row {
		row[x] = over(color, under)
	}
}

func blendRow(row, source []Pixel) {
	row = row[:len(source)]
	for x, top := range source {
		row[x] = over(top, row[x])
	}
}

func fadeRow(row, source []Pixel, opacity uint32) {
	row = row[:len(source)]
	for x, top := range source {
		row[x] = over(scale(top, opacity), row[x])
	}
}
