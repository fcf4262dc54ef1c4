package svg

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

// outline is the lines of a shape, in pixels. Each goes through its points.
type outline [][]point

// around returns the pixels within a margin of some points.
func around(margin float64, points ...point) (area image.Rectangle) {
	for _, p := range points {
		area = area.Union(image.Rect(int(real(p)-margin)-1, int(imag(p)-margin)-1, int(real(p)+margin)+2, int(imag(p)+margin)+2))
	}
	return area
}

func (o outline) newMask(within image.Rectangle, margin float64) *image.Alpha {
	var area image.Rectangle
	for _, line := range o {
		area = area.Union(around(margin, line...))
	}
	return image.NewAlpha(area.Intersect(within))
}

func (o outline) filled(within image.Rectangle) *image.Alpha {
	mask := o.newMask(within, 0)
	filler := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	inMask := func(p point) (x, y float32) {
		return float32(real(p)) - float32(mask.Rect.Min.X), float32(imag(p)) - float32(mask.Rect.Min.Y)
	}
	for _, line := range o {
		filler.MoveTo(inMask(line[0]))
		for _, p := range line[1:] {
			filler.LineTo(inMask(p))
		}
		filler.ClosePath()
	}
	filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// stroked covers what is near the lines, which gives them round ends and corners.
func (o outline) stroked(within image.Rectangle, width float64) *image.Alpha {
	mask := o.newMask(within, width/2)
	for _, line := range o {
		for i, to := range line[1:] {
			area := around(width/2, line[i], to).Intersect(mask.Rect)
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					cover := max(0, min(1, width, (width+1)/2-distance(centre(x, y), line[i], to)))
					pixel := &mask.Pix[mask.PixOffset(x, y)]
					*pixel = max(*pixel, uint8(cover*0xff))
				}
			}
		}
	}
	return mask
}

// distance is from a point to a straight line between two others.
func distance(p, from, to point) float64 {
	p, way := p-from, to-from
	if way != 0 {
		p -= times(way, max(0, min(1, dot(p, way)/dot(way, way))))
	}
	return math.Sqrt(dot(p, p))
}
