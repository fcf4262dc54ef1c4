package canvas

import (
	"image"
	"math"
)

// Sketch is an image being drawn, with smooth edges at any size.
type Sketch struct {
	bitmap
	area             image.Rectangle // the pixels that shapes may touch, from the image's top left
	unit, pixel      float64         // pixels to one unit of a Shape, and units to a pixel
	originX, originY float64         // the pixel at which a Shape's 0,0 lies
}

// NewSketch returns an empty square that reaches this many units from its centre.
func NewSketch(reach, pixelsPerUnit float64) *Sketch {
	half := int(math.Ceil(reach * pixelsPerUnit))
	return NewSketchIn(image.Rect(-half, -half, half, half), 0, 0, pixelsPerUnit)
}

// NewSketchIn returns an empty sketch with these bounds and this origin, in pixels.
func NewSketchIn(bounds image.Rectangle, originX, originY, pixelsPerUnit float64) *Sketch {
	return &Sketch{newBitmap(bounds), bounds.Sub(bounds.Min), pixelsPerUnit, 1 / pixelsPerUnit, originX, originY}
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
	fade, solid := max(width*s.unit, 1), c.pixel()
	half, slope := fade/2, 256/fade
	// Within a wide fade the distance is all but straight over a few pixels, so it is asked only at their ends.
	stride := int(fade / 6)
	for row := s.area.Min.Y; row < s.area.Max.Y; row++ {
		pixels, y := s.row(row)[:s.area.Max.X], s.y(row)
		for column := s.area.Min.X; column < len(pixels); {
			switch distance := shape(s.x(column), y) * s.unit; {
			case distance >= half:
				column += run(distance - half)
			case distance <= -half:
				column += fillRun(pixels[column:], run(-distance-half), solid)
			case stride > 2:
				column += fadeRun(pixels[column:], stride, solid, (half-distance)*slope, (half-shape(s.x(column+stride), y)*s.unit)*slope)
			default:
				pixels[column] = over(scale(solid, uint32((half-distance)*slope)), pixels[column])
				column++
			}
		}
	}
}

// Edged paints a shape with an outline round it, both opaque, in half the time of two Fills.
func (s *Sketch) Edged(shape Shape, c, outline Color, width float64) {
	inner, outer, reach := c.pixel(), outline.pixel(), width*s.unit+0.5
	for row := s.area.Min.Y; row < s.area.Max.Y; row++ {
		pixels, y := s.row(row)[:s.area.Max.X], s.y(row)
		for column := s.area.Min.X; column < len(pixels); {
			switch distance := shape(s.x(column), y) * s.unit; {
			case distance >= reach:
				column += run(distance - reach)
			case distance <= -0.5:
				column += fillRun(pixels[column:], run(-distance-0.5), over(inner, outer))
			default:
				top := over(scale(inner, uint32(Clamp(0.5-distance)*256)), outer)
				pixels[column] = over(scale(top, uint32(Clamp(reach-distance)*256)), pixels[column])
				column++
			}
		}
	}
}

// run returns how many pixels are alike, counting from one that is so far from the nearest change.
func run(clearance float64) int { return int(lesser(clearance, math.MaxInt16)) + 1 }

// fillRun covers the first so many pixels of a row, as far as it has them, and returns that count.
func fillRun(row []Pixel, count int, color Pixel) int {
	fillRow(row[:min(count, len(row))], color)
	return count
}

// fadeRun is like fillRun, with an opacity that runs evenly from one number of 256ths to another.
func fadeRun(row []Pixel, count int, color Pixel, from, to float64) int {
	step := (to - from) / float64(count)
	for x, under := range row[:min(count, len(row))] {
		row[x] = over(scale(color, uint32(min(max(int(from), 0), 256))), under)
		from += step
	}
	return count
}

// Coverage returns how much of a pixel a shape covers, given its distance there.
func (s *Sketch) Coverage(distance float64) float64 { return Clamp(0.5 - distance*s.unit) }

// Image finishes the sketch, and cuts away its empty margins. Nothing more may be drawn on it.
func (s *Sketch) Image() *Image { return s.toImage(s.used()) }

// x and y return where the middle of a column and of a row lie.
func (s *Sketch) x(column int) float64 {
	return (float64(s.bounds.Min.X+column) + 0.5 - s.originX) * s.pixel
}

func (s *Sketch) y(row int) float64 { return (float64(s.bounds.Min.Y+row) + 0.5 - s.originY) * s.pixel }

// Shader gives the colour at a point of a sketch.
type Shader func(x, y float64) Color

// Shade paints each pixel with the colour that shader gives for its centre.
func (s *Sketch) Shade(shader Shader) { s.shadeArea(s.bounds.Sub(s.bounds.Min), shader) }

func (s *Sketch) shadeArea(area image.Rectangle, shader Shader) {
	for row := area.Min.Y; row < area.Max.Y; row++ {
		pixels, y := s.row(row)[:area.Max.X], s.y(row)
		for column := area.Min.X; column < len(pixels); column++ {
			if c := shader(s.x(column), y); c.A > 0 {
				pixels[column] = over(c.pixel(), pixels[column])
			}
		}
	}
}

// ShadeIn fills a shape with the colours that shader gives, and asks for no others.
func (s *Sketch) ShadeIn(shape Shape, shader Shader) {
	for row := s.area.Min.Y; row < s.area.Max.Y; row++ {
		pixels, y := s.row(row)[:s.area.Max.X], s.y(row)
		for column := s.area.Min.X; column < len(pixels); {
			switch distance := shape(s.x(column), y) * s.unit; {
			case distance >= 0.5:
				column += run(distance - 0.5)
			case distance <= -0.5:
				end := min(column+run(-distance-0.5), len(pixels))
				s.shadeArea(image.Rect(column, row, end, row+1), shader)
				column = end
			default:
				pixels[column] = over(shader(s.x(column), y).Alpha(0.5-distance).pixel(), pixels[column])
				column++
			}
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
			row = append(row, shader(s.x(x), s.y(y)).pixel())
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
	step := (256 << 8) / side
	for down := range square.Dy() {
		row, share := s.row(square.Min.Y + down)[square.Min.X:square.Max.X], uint32(down*step>>8)
		left, right := between(corners[0], corners[2], share), between(corners[1], corners[3], share)
		for across, under := range row {
			row[across] = over(between(left, right, uint32(across*step>>8)), under)
		}
	}
}
