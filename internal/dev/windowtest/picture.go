package windowtest

import (
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// Picture is a copy of a frame.
type Picture canvas.Surface

func (r *Rig) Picture() Picture {
	r.Paint()
	p := Picture(r.Surface)
	p.Pixels = slices.Clone(p.Pixels)
	return p
}

// Settled returns the picture once the effects have passed, with the game standing still.
func (r *Rig) Settled() Picture {
	r.Paint()
	r.View.Now += 2 * time.Second
	return r.Picture()
}

func (r *Rig) Lawn() Picture {
	r.Lay(0, Parked, entities.Right, 2)
	return r.Picture()
}

// Changes returns where the picture differs after a change.
func (r *Rig) Changes(within image.Rectangle, change func()) image.Rectangle {
	before := r.Picture()
	change()
	r.Paint()
	after := Picture(r.Surface)
	area, _ := Where(within, func(x, y int) bool { return before.At(x, y) != after.At(x, y) })
	return area
}

func (p Picture) Whole() image.Rectangle { return image.Rectangle{Max: p.Size} }

func (p Picture) At(x, y int) canvas.Pixel { return p.Pixels[y*p.Stride+x] }

func (p Picture) Grey(x, y int) int {
	pixel := p.At(x, y)
	return int(color.GrayModel.Convert(color.RGBA{uint8(pixel >> 16), uint8(pixel >> 8), uint8(pixel), 0xff}).(color.Gray).Y)
}

func (p Picture) Equals(other Picture) bool { return slices.Equal(p.Pixels, other.Pixels) }

// Near reports whether a pixel has a colour, but for rounding.
func (p Picture) Near(at image.Point, want canvas.Color) bool {
	got := canvas.FromPixel(p.At(at.X, at.Y))
	return max(math.Abs(float64(got.R-want.R)), math.Abs(float64(got.G-want.G)), math.Abs(float64(got.B-want.B))) < 0.01
}

// Count returns how many pixels of an area have a colour.
func (p Picture) Count(area image.Rectangle, color canvas.Color) int {
	_, share := Where(area, func(x, y int) bool { return p.Near(image.Pt(x, y), color) })
	return paint.Round(share * float64(area.Dx()*area.Dy()))
}

// Where returns the bounds of the pixels of an area that pass a test, and their share of it.
func Where(area image.Rectangle, passes func(x, y int) bool) (bounds image.Rectangle, share float64) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if passes(x, y) {
				bounds, share = bounds.Union(image.Rect(x, y, x+1, y+1)), share+1
			}
		}
	}
	return bounds, share / float64(area.Dx()*area.Dy())
}

// Changed returns the share of an area in which two pictures differ.
func Changed(a, b Picture, area image.Rectangle) float64 {
	_, share := Where(area, func(x, y int) bool { return a.At(x, y) != b.At(x, y) })
	return share
}

// GreyChanged returns the share of an area in which two pictures plainly differ without their colours.
func GreyChanged(a, b Picture, area image.Rectangle) float64 {
	_, share := Where(area, func(x, y int) bool { return max(a.Grey(x, y)-b.Grey(x, y), b.Grey(x, y)-a.Grey(x, y)) > 30 })
	return share
}
