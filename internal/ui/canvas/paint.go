package canvas

import "image"

func (m *mark) opaque() bool {
	if m.stamp == nil {
		return m.opacity == 256 && m.color>>24 == 0xff
	}
	return m.opacity == 256 && m.stamp.opaque
}

// paint draws the part of a mark that lies in an area.
func (m *mark) paint(surface Surface, area image.Rectangle) {
	rowAt := func(y int) []Pixel { return surface.Pixels[y*surface.Stride:][area.Min.X:area.Max.X] }
	if m.wash.ramp != nil {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			m.wash.paintRow(rowAt(y), image.Pt(area.Min.X, y).Sub(m.corner), m.opacity)
		}
		return
	}
	if m.stamp == nil {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			if y > area.Min.Y && m.opaque() {
				copy(rowAt(y), rowAt(y-1))
			} else {
				fillRow(rowAt(y), scale(m.color, m.opacity))
			}
		}
		return
	}
	size, opaque := m.stamp.Bounds.Size(), m.opaque()
	start := area.Min.Sub(m.corner).Mod(image.Rectangle{Max: size})
	for y, line := area.Min.Y, start.Y; y < area.Max.Y; y, line = y+1, line+1 {
		if line == size.Y {
			line = 0
		}
		row, source := rowAt(y), m.stamp.pixels[line*size.X:][:size.X]
		for from := start.X; len(row) > 0; from = 0 {
			run := min(len(row), size.X-from)
			if opaque {
				copy(row, source[from:])
			} else {
				blendRow(row[:run], source[from:], m.opacity)
			}
			row = row[run:]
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

func blendRow(row, source []Pixel, opacity uint32) {
	for x, top := range source[:len(row)] {
		switch {
		case top == 0:
		case opacity < 256:
			row[x] = over(scale(top, opacity), row[x])
		case top>>24 == 0xff:
			row[x] = top
		default:
			row[x] = over(top, row[x])
		}
	}
}
