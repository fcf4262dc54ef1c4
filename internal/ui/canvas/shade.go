package canvas

import "image"

// Shader gives the colour at a point of a sketch.
type Shader func(x, y float64) Color

// Shade paints each pixel with the colour that shader gives for its centre.
func (s *Sketch) Shade(shader Shader) { s.shadeArea(s.bounds.Sub(s.bounds.Min), shader) }

func (s *Sketch) shadeArea(area image.Rectangle, shader Shader) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := s.row(y)
		for x := area.Min.X; x < area.Max.X; x++ {
			row[x] = over(shader(s.at(x, y)).pixel(), row[x])
		}
	}
}

// ShadeSmooth is Shade for a picture with no feature thinner than some width. It asks the shader
// only at the corners of squares that wide, and for the pixels between them only where those differ.
func (s *Sketch) ShadeSmooth(thinnest float64, shader Shader) {
	side, whole := int(thinnest*s.unit), s.bounds.Sub(s.bounds.Min)
	if side < 2 {
		s.Shade(shader)
		return
	}
	corners := func(y int, row []Pixel) []Pixel {
		for x := 0; x < whole.Max.X+side; x += side {
			row = append(row, shader(s.at(x, y)).pixel())
		}
		return row
	}
	var above []Pixel
	below := corners(0, nil)
	for y := 0; y < whole.Max.Y; y += side {
		above, below = below, corners(y+side, above[:0])
		for i := range len(above) - 1 {
			square := image.Rect(i*side, y, (i+1)*side, y+side).Intersect(whole)
			a, b, c, d := above[i], above[i+1], below[i], below[i+1]
			switch {
			case a|b|c|d == 0:
			case alike(a, b) && alike(a, c) && alike(a, d):
				s.blendCorners(square, side, [...]Pixel{a, b, c, d})
			default:
				s.shadeArea(square, shader)
			}
		}
	}
}

// alike reports whether two pixels could be neighbours in a gradient.
func alike(a, b Pixel) bool {
	const step = 20
	for shift := 0; shift < 32; shift += 8 {
		if difference := int(a>>shift&0xff) - int(b>>shift&0xff); difference > step || difference < -step {
			return false
		}
	}
	return true
}

func (s *Sketch) blendCorners(square image.Rectangle, side int, corners [4]Pixel) {
	for down := range square.Dy() {
		row, share := s.row(square.Min.Y + down)[square.Min.X:square.Max.X], uint32(256*down/side)
		left, right := between(corners[0], corners[2], share), between(corners[1], corners[3], share)
		for across, under := range row {
			row[across] = over(between(left, right, uint32(256*across/side)), under)
		}
	}
}
