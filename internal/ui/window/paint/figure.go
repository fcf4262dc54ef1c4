package paint

import (
	"image"
	"math"
	"time"

	"snakegame/internal/ui/canvas"
)

// Figure is a sketch of something with colours of its own, such as part of the peacock.
type Figure struct {
	*canvas.Sketch
	Line    float64 // the width of an outline
	palette *Palette
}

// NewFigure returns a blank one with these bounds round its origin, and so many pixels to a unit.
func NewFigure(dc *Context, bounds image.Rectangle, unit float64) Figure {
	return Figure{canvas.NewSketchIn(bounds, 0, 0, unit), max(0.017, 0.7/unit), &dc.Palette}
}

// Near confines the figure to the surroundings of a stroke.
func (f Figure) Near(from, to Point, margin float64) Figure {
	margin += 2 * f.Line
	f.Sketch = f.Within(min(from.X, to.X)-margin, min(from.Y, to.Y)-margin, max(from.X, to.X)+margin, max(from.Y, to.Y)+margin)
	return f
}

func (f Figure) Tint(rgb uint32) canvas.Color { return f.palette.Tint(rgb) }

func (f Figure) Paint(shape canvas.Shape, rgb uint32) { f.Fill(shape, f.Tint(rgb)) }

func (f Figure) Outlined(shape canvas.Shape, rgb, outline uint32) {
	f.Edged(shape, f.Tint(rgb), f.Tint(outline), f.Line)
}

// Plump paints an outlined shape that is lit from the upper left.
func (f Figure) Plump(shape canvas.Shape, rgb, outline uint32) {
	f.Edged(shape, f.Tint(rgb).Mix(f.Tint(outline), 0.22), f.Tint(outline), f.Line)
	f.Paint(shape.And(shape.Moved(-0.07, -0.1)), rgb)
}

// Gleam paints a highlight.
func (f Figure) Gleam(shape canvas.Shape) { f.Fill(shape, f.Tint(0xffffff).Alpha(0.75)) }

// Wings beat through so many stages in this time.
const (
	FlapPeriod = 460 * time.Millisecond
	FlapStages = 6
)

// Wings paints a pair of wings from the right shoulder and its reflection, raised by an angle.
func (f Figure) Wings(shoulder Point, length, raised float64, rgb, outline uint32) {
	for feather := 2.0; feather >= 0; feather-- {
		sin, cos := math.Sincos(raised - 0.42*feather + 0.3)
		reach := length * (0.92 - 0.16*feather)
		tip := Point{shoulder.X + reach*cos, shoulder.Y - reach*sin}
		f.Outlined(Taper(shoulder, 0.12*length, shoulder.Toward(tip, 0.65), 0.19*length).Or(Taper(shoulder.Toward(tip, 0.65), 0.19*length, tip, 0.1*length)).Paired(), rgb, outline)
	}
}

// FlapStage returns the stage of a wing beat at a share of its period.
func FlapStage(cycle float64) int { return Round(FlapStages * (1 + math.Sin(2*math.Pi*cycle)) / 2) }

// FlapAngle returns how far wings are raised at a stage.
func FlapAngle(stage int) float64 { return 0.8*float64(stage)/FlapStages - 0.25 }
