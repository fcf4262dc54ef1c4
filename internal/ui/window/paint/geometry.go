package paint

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// Point is a place in a sketch, or on the board in cells, where whole numbers are cells' centres.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// PointOf returns the middle of a cell.
func PointOf(p entities.Point) Point { return Point{float64(p.X), float64(p.Y)} }

func (s Point) Plus(offset entities.Point, times float64) Point {
	return Point{s.X + float64(offset.X)*times, s.Y + float64(offset.Y)*times}
}

// Toward returns the point a share of the way to another.
func (s Point) Toward(other Point, share float64) Point {
	return Point{s.X + (other.X-s.X)*share, s.Y + (other.Y-s.Y)*share}
}

// Along is like Toward, by a distance rather than a share.
func (s Point) Along(other Point, distance float64) Point {
	return s.Toward(other, distance/canvas.Length(other.X-s.X, other.Y-s.Y))
}

func (s Point) Disc(radius float64) canvas.Shape { return canvas.Circle(s.X, s.Y, radius) }

// AngleOf returns the clockwise angle of an offset from the x axis.
func AngleOf(offset entities.Point) float64 { return math.Atan2(float64(offset.Y), float64(offset.X)) }

// Round rounds halves up, so that a shift by whole pixels changes no shape.
func Round(x float64) int { return int(math.Floor(x + 0.5)) }

func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func Centred(size, centre image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(centre.Sub(size.Div(2)))
}

// Sides returns the four strips of a frame that lies just inside a rectangle.
func Sides(r image.Rectangle, width int) [4]image.Rectangle { return canvas.Margins(r, r.Inset(width)) }

// Without returns what is left of some rectangles when a hole is cut out of them.
func Without(parts []image.Rectangle, hole image.Rectangle) (left []image.Rectangle) {
	for _, part := range parts {
		if !part.Overlaps(hole) {
			left = append(left, part)
			continue
		}
		around := canvas.Margins(part, hole.Intersect(part))
		left = append(left, around[:]...)
	}
	return left
}

// NearestIn returns the point of a rectangle, its far edges included, that is nearest to another.
func NearestIn(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y))
}

// EaseOut slows a share from 0 to 1 as it nears its end.
func EaseOut(share float64) float64 {
	left := 1 - canvas.Clamp(share)
	return 1 - left*left
}

// Smooth eases a share from 0 to 1 at both ends.
func Smooth(share float64) float64 {
	share = canvas.Clamp(share)
	return share * share * (3 - 2*share)
}
