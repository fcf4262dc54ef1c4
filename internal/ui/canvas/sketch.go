package canvas

import (
	"image"
	"math"
)

// Sketch is an image being drawn, with smooth edges at any size.
type Sketch struct {
	bitmap
	area             image.Rectangle // the pixels that shapes may touch, from the image's top left
	unit             float64         // pixels to one unit of a Shape
	originX, originY float64         // the pixel at which a Shape's 0,0 lies
}

// NewSketch returns an empty square that reaches this many units from its centre.
func NewSketch(reach, pixelsPerUnit float64) *Sketch {
	half := int(math.Ceil(reach * pixelsPerUnit))
	return NewSketchIn(image.Rect(-half, -half, half, half), 0, 0, pixelsPerUnit)
}

// NewSketchIn returns an empty sketch with these bounds and this origin, in pixels.
func NewSketchIn(bounds image.Rectangle, originX, originY, pixelsPerUnit float64) *Sketch {
	return &Sketch{newBitmap(bounds), bounds.Sub(bounds.Min), pixelsPerUnit, originX, originY}
}

// Within returns the same sketch with its shapes cut off at a box, which makes small ones quick to paint.
func (s *Sketch) Within(left, top, right, bottom float64) *Sketch {
	pixel := func(x, y float64) image.Point {
		return image.Pt(int(math.Floor(x*s.unit+s.originX)), int(math.Floor(y*s.unit+s.originY))).Sub(s.bounds.Min)
	}
	part := *s
	part.area = image.Rectangle{pixel(left, top), pixel(right, bottom).Add(image.Pt(1, 1))}.Intersect(s.area)
	return &part
}

// Fill paints a shape.
func (s *Sketch) Fill(shape Shape, c Color) { s.Blur(shape, c, 0) }

// Blur paints a shape whose edge fades over a width, as a shadow's does.
func (s *Sketch) Blur(shape Shape, c Color, width float64) {
	fade := max(width*s.unit, 1)
	solid := c.pixel()
	for row := s.area.Min.Y; row < s.area.Max.Y; row++ {
		pixels := s.row(row)[:s.area.Max.X]
		for column := s.area.Min.X; column < len(pixels); {
			distance := shape(s.at(column, row)) * s.unit
			// The edge is at least this many pixels off, so they are all alike.
			run := min(max(int(math.Abs(distance)-fade/2), 1), len(pixels)-column)
			if coverage := Clamp(0.5 - distance/fade); coverage > 0 {
				fillRow(pixels[column:column+run], scale(solid, uint32(coverage*256)))
			}
			column += run
		}
	}
}

// Edged paints a shape with an outline round it, both opaque, in half the time of two Fills.
func (s *Sketch) Edged(shape Shape, c, outline Color, width float64) {
	inner, outer, half := c.pixel(), outline.pixel(), width*s.unit/2
	for row := s.area.Min.Y; row < s.area.Max.Y; row++ {
		pixels := s.row(row)[:s.area.Max.X]
		for column := s.area.Min.X; column < len(pixels); {
			distance := shape(s.at(column, row)) * s.unit
			run := min(max(int(math.Abs(distance-half)-half-0.5), 1), len(pixels)-column)
			if coverage := Clamp(0.5 + 2*half - distance); coverage > 0 {
				top := scale(over(scale(inner, uint32(Clamp(0.5-distance)*256)), outer), uint32(coverage*256))
				fillRow(pixels[column:column+run], top)
			}
			column += run
		}
	}
}

// Coverage returns how much of a pixel a shape covers, given its distance there.
func (s *Sketch) Coverage(distance float64) float64 { return Clamp(0.5 - distance*s.unit) }

// Image finishes the sketch, and cuts away its empty margins.
func (s *Sketch) Image() *Image { return s.toImage(s.used()) }

func (s *Sketch) at(column, row int) (x, y float64) {
	corner := s.bounds.Min
	return (float64(corner.X+column) + 0.5 - s.originX) / s.unit, (float64(corner.Y+row) + 0.5 - s.originY) / s.unit
}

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
