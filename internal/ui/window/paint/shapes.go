package paint

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// These lie in a square that reaches 1 from the origin.
var (
	Chevron = canvas.Line(-0.22, 0.5, 0.3, 0, 0.17).Mirrored()                 // points right
	Wedge   = canvas.Box(0, 0, 1, 1, 0).Turned(math.Pi/4).Moved(math.Sqrt2, 0) // opens rightwards from the origin
)

func (dc *Context) Disc(radius int, c canvas.Color) *canvas.Image {
	return dc.Shape(Key{Name: "disc", Size: radius, Color: c}, 1, func(s *canvas.Sketch) {
		s.Fill(canvas.Circle(0, 0, 1), c)
	})
}

// Box is a rounded rectangle as it was put on the canvas, or else the place of an overlay.
type Box struct {
	Area    image.Rectangle
	Overlay bool
}

// RoundRect fills a rectangle with rounded corners from the quarters of one
// small disc, so that a card of any size needs no image of its own.
func (dc *Context) RoundRect(r image.Rectangle, radius int, c canvas.Color) {
	if dc.OnBox != nil {
		dc.OnBox(Box{Area: r})
	}
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	if radius < 1 {
		dc.Canvas.Fill(r, c)
		return
	}
	inner, disc := r.Inset(radius), dc.Disc(radius, c)
	dc.Canvas.Fill(image.Rect(r.Min.X, inner.Min.Y, r.Max.X, inner.Max.Y), c)
	for _, y := range [...][2]int{{inner.Min.Y, r.Min.Y}, {inner.Max.Y, r.Max.Y}} {
		dc.Canvas.Fill(image.Rect(inner.Min.X, y[0], inner.Max.X, y[1]), c)
		dc.Canvas.Tile(disc, image.Rect(inner.Min.X, y[0], r.Min.X, y[1]), image.Pt(inner.Min.X, y[0]))
		dc.Canvas.Tile(disc, image.Rect(inner.Max.X, y[0], r.Max.X, y[1]), image.Pt(inner.Max.X, y[0]))
	}
}

// DrawBorder draws one just inside an area.
func (dc *Context) DrawBorder(area image.Rectangle, width int, color canvas.Color) {
	for _, side := range Sides(area, width) {
		dc.Canvas.Fill(side, color)
	}
}

// Taper returns a stroke with round ends of different sizes.
func Taper(from Point, fromRadius float64, to Point, toRadius float64) canvas.Shape {
	dx, dy := to.X-from.X, to.Y-from.Y
	length := max(canvas.Length(dx, dy), 1e-6)
	// A flank slopes, so the distance to it is less than the distance across.
	perSquare, flank := 1/(length*length), length/canvas.Length(length, toRadius-fromRadius)
	return func(x, y float64) float64 {
		along := canvas.Clamp(((x-from.X)*dx + (y-from.Y)*dy) * perSquare)
		cone := canvas.Length(x-from.X-along*dx, y-from.Y-along*dy) - fromRadius - along*(toRadius-fromRadius)
		return flank * cone
	}
}

// Polyline joins points, given as x and y in turn.
func Polyline(radius float64, xy ...float64) canvas.Shape {
	shape := canvas.Line(xy[0], xy[1], xy[2], xy[3], radius)
	if len(xy) > 4 {
		return shape.Or(Polyline(radius, xy[2:]...))
	}
	return shape
}

// Around returns so many copies of a shape, turned evenly through an angle.
func Around(copies int, s canvas.Shape, angle float64) canvas.Shape {
	all := s
	for i := 1; i < copies; i++ {
		all = all.Or(s.Turned(angle * float64(i) / float64(copies)))
	}
	return all
}

// ShutEye is the curve of a closed lid.
func ShutEye(radius, line float64) canvas.Shape {
	return canvas.Circle(0, 0, radius).Outline(line).And(canvas.Box(0, 1, 1, 1, 0))
}

// SketchArrow draws an arrow that is light with a dark outline, so that it shows on anything.
func (t *Palette) SketchArrow(s *canvas.Sketch, step entities.Point, reach, line float64) {
	tip, stroke := 0.78*reach, 0.23*reach
	arrow := canvas.Line(-tip, 0, tip, 0, stroke).Or(canvas.Line(0.1*reach, 0.62*reach, tip, 0, stroke)).Mirrored().Turned(AngleOf(step))
	s.Fill(arrow.Grow(line), t.MarkOutline)
	s.Fill(arrow, t.Eye.Mix(t.Gold, 0.3))
}
