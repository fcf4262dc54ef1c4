package window

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// spot is a place on the board in cells, where whole numbers are cells' centres.
type spot struct{ x, y float64 }

func spotOf(p entities.Point) spot { return spot{float64(p.X), float64(p.Y)} }

func (s spot) plus(offset entities.Point, times float64) spot {
	return spot{s.x + float64(offset.X)*times, s.y + float64(offset.Y)*times}
}

// angleOf returns the clockwise angle of an offset from the x axis.
func angleOf(offset entities.Point) float64 { return math.Atan2(float64(offset.Y), float64(offset.X)) }

func round(x float64) int { return int(math.Floor(x + 0.5)) }

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func centred(size, centre image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(centre.Sub(size.Div(2)))
}

// sides returns the four strips of a frame that lies just inside a rectangle.
func sides(r image.Rectangle, width int) [4]image.Rectangle { return canvas.Margins(r, r.Inset(width)) }

// without returns what is left of some rectangles when a hole is cut out of them.
func without(parts []image.Rectangle, hole image.Rectangle) (left []image.Rectangle) {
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

// nearestIn returns the point of a rectangle, its far edges included, that is nearest to another.
func nearestIn(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y))
}

// easeOut slows a share from 0 to 1 as it nears its end.
func easeOut(share float64) float64 {
	left := 1 - canvas.Clamp(share)
	return 1 - left*left
}

// smooth eases a share from 0 to 1 at both ends.
func smooth(share float64) float64 {
	share = canvas.Clamp(share)
	return share * share * (3 - 2*share)
}
