package peacock

import (
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// plumage is the colours of one row of feathers.
type plumage struct{ base, vane, fringe, outline uint32 }

var (
	outerPlumage  = plumage{0x087058, 0x12a864, 0x62dc78, 0x043c3a}
	innerPlumage  = plumage{0x087884, 0x0eb0a4, 0x48e4c4, 0x05505a}
	covertPlumage = plumage{0xb4d83c, 0xeef07c, 0xfff8b8, 0x6c9c1c}
)

// feather grows from a root, and is widest round its eye.
type feather struct {
	root, eye paint.Point
	radius    float64
	plumage   *plumage
	outermost bool
}

// inward returns the place on the quill that is so many radii from the eye.
func (t feather) inward(radii float64) paint.Point { return t.eye.Along(t.root, radii*t.radius) }

func (t feather) length() float64 { return canvas.Length(t.eye.X-t.root.X, t.eye.Y-t.root.Y) }

// base is where its picture begins. The next row hides the root, so a long feather stops short of it.
func (t feather) base() paint.Point { return t.inward(min(8, t.length()/t.radius)) }

func (t feather) vane() canvas.Shape {
	r := t.radius
	return paint.Taper(t.base(), 0.3*r, t.inward(0.05), 0.92*r).Blend(paint.Taper(t.eye, 0.6*r, t.inward(-0.75), 0.25*r), 0.15*r)
}

// sketchVane draws all but the eye.
func (t feather) sketchVane(f paint.Figure) {
	r := t.radius
	f.Near(t.base(), t.eye, r).Outlined(t.vane(), t.plumage.base, t.plumage.outline)
	neck := t.inward(min(2, t.length()/r))
	f.Near(neck, t.eye, 0.8*r).Blur(paint.Taper(neck, 0.3*r, t.inward(0.05), 0.82*r), f.Tint(t.plumage.vane), 0.2*r)
	f.Near(t.inward(-0.2), t.inward(-0.2), 0.8*r).Blur(paint.Taper(t.inward(-0.1), 0.68*r, t.inward(-0.7), 0.2*r), f.Tint(t.plumage.fringe), 0.3*r)
	f.Near(neck, t.eye, 0).Fill(paint.Taper(neck, 0.03*r, t.eye, 0.06*r), f.Tint(t.plumage.fringe).Alpha(0.8))
}

// sketchGilding edges the tip with gold, which parts the train from a hedge and from the night.
func (t feather) sketchGilding(f paint.Figure) {
	f.Near(t.eye, t.eye, 1.1*t.radius).Paint(t.vane().Grow(f.Line+0.09*t.radius), 0xffe27a)
}

func (t feather) sketchEye(f paint.Figure) {
	r := t.radius
	f = f.Near(t.eye, t.eye, 0.6*r)
	f.Paint(paint.Taper(t.inward(0.05), 0.58*r, t.inward(-0.32), 0.36*r), 0xffc42e)
	f.Paint(t.inward(0.05).Disc(0.43*r), 0x18c4e8)
	f.Paint(t.inward(0.12).Disc(0.29*r), 0x141c8c)
}
