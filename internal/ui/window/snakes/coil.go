package snakes

import (
	"image"
	"math"
	"slices"

	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// A sitting snake fills a square of three cells, with whatever it wears. Within that, lengths are those of a body on the board.
const (
	coilScale     = 0.74 // of its body
	coilHeadScale = 1.06
)

var coilNeck = paint.Pt(0.06, -2.39) // from the middle of its underside

// coil is the course of a sitting snake, from its neck to its tail.
var coil, coilLength = windFrom(coilNeck, math.Pi/2, []turn{{0.45, 0.01}, {0.85, 1.6}, {0.4, 0.01}, {1.5, -3.17}, {1.65, -0.01}, {1.15, -1.85}, {0.65, 0.95}})

// turn is a length of body, and the angle by which it bends clockwise.
type turn struct{ length, angle float64 }

// arc is a turn that has been laid down.
type arc struct {
	centre, end paint.Point
	radius      float64     // negative if it bends anticlockwise
	towards     paint.Point // from the centre to its middle, one unit long
	middle      float64     // how far that is from the neck
	length      float64
}

func windFrom(at paint.Point, heading float64, turns []turn) (arcs []arc, length float64) {
	outwards := func(heading float64) paint.Point { return paint.Pt(math.Sin(heading), -math.Cos(heading)) }
	for _, t := range turns {
		radius, from, middle, to := t.length/t.angle, outwards(heading), outwards(heading+t.angle/2), outwards(heading+t.angle)
		centre, side := paint.Pt(at.X-radius*from.X, at.Y-radius*from.Y), math.Copysign(1, radius)
		at = paint.Pt(centre.X+radius*to.X, centre.Y+radius*to.Y)
		arcs = append(arcs, arc{centre, at, radius, paint.Pt(side*middle.X, side*middle.Y), length + t.length/2, t.length})
		heading, length = heading+t.angle, length+t.length
	}
	return arcs, length
}

// onCoil places a point against the nearest part of the coil.
func onCoil(x, y float64) onBody {
	tip := coil[len(coil)-1].end
	nearest := onBody{along: -coilLength, radius: tipRadius, outside: canvas.Length(x-tip.X, y-tip.Y) - tipRadius}
	for i := range coil {
		a := &coil[i]
		dx, dy := x-a.centre.X, y-a.centre.Y
		off := canvas.Length(dx, dy) - math.Abs(a.radius)
		if math.Abs(off)-bodyRadius > nearest.outside {
			continue
		}
		onward := a.radius * math.Atan2(a.towards.X*dy-a.towards.Y*dx, a.towards.X*dx+a.towards.Y*dy)
		radius := tapered(coilLength - a.middle - onward)
		if outside := math.Abs(off) - radius; math.Abs(onward) <= a.length/2 && outside < nearest.outside {
			nearest = onBody{-a.middle - onward, math.Copysign(1, a.radius) * off, radius, outside}
		}
	}
	return nearest
}

// sitter is everything that the picture of a sitting snake varies by.
type sitter struct {
	look       look.Look
	cell       int
	silhouette bool
}

func (c sitter) draw(t *paint.Palette) *canvas.Image {
	s := canvas.NewSketchIn(image.Rect(-c.cell*8/5, -c.cell*16/5, c.cell*8/5, c.cell/4), 0, 0, coilScale*float64(c.cell))
	if c.silhouette {
		c.drawSilhouette(s, t)
		return s.Image()
	}
	s.Blur(canvas.Line(-1.2, -0.08, 1.2, -0.08, 0.17), t.Shadow, 0.22)
	skin := newHide(t, c.look)
	s.ShadeSmooth(outlineWidth, func(x, y float64) canvas.Color {
		at := onCoil(x, y)
		if at.outside > outlineWidth {
			return canvas.Color{}
		}
		return skin.at(s, at, onCoil(x-shadowX, y-shadowY).outside)
	})
	return s.Image()
}

func (c sitter) drawSilhouette(s *canvas.Sketch, t *paint.Palette) {
	const scale = headScale * coilHeadScale / coilScale
	onHead := func(shape canvas.Shape) canvas.Shape { return shape.Scaled(scale).Moved(coilNeck.X, coilNeck.Y) }
	color, head := t.CardRow.Mix(t.CardText, 0.45), skullShape(0).Turned(math.Pi/2)
	for _, o := range slices.Concat(outfits[c.look].behind, outfits[c.look].worn) {
		head = head.Or(o.shape.Grow(0.7 * outlineWidth))
	}
	s.ShadeSmooth(outlineWidth, func(x, y float64) canvas.Color { return color.Alpha(s.Coverage(onCoil(x, y).outside + outlineWidth/2)) })
	s.Fill(onHead(head.Or(canvas.Circle(eyeApart, eyeForward, eyeRadius+0.8*outlineWidth).Paired())), color)
	s.Fill(onHead(paint.ShutEye(0.125, 0.032).Moved(eyeApart, eyeForward-0.04).Paired()), t.CardRow)
}

// DrawCoiled draws a whole snake that sits up on its coil, three cells each way, with the middle of its underside at a point.
func (sp *Painter) DrawCoiled(l look.Look, foot image.Point, cell int) {
	sp.putSitter(sitter{look: l, cell: cell}, foot)
	sp.dc.Canvas.Put(sp.Portrait(Front(l, paint.Round(coilHeadScale*float64(cell)))), CoiledHead(foot, cell))
}

// DrawSilhouette draws only the shape of what DrawCoiled draws, asleep, for a snake that is not yet earned.
func (sp *Painter) DrawSilhouette(l look.Look, foot image.Point, cell int) {
	sp.putSitter(sitter{look: l, cell: cell, silhouette: true}, foot)
}

func (sp *Painter) putSitter(c sitter, foot image.Point) {
	if sp.dc.WordsOnly {
		return
	}
	sp.dc.Canvas.Put(sp.sitters.Get(c, func() *canvas.Image { return c.draw(&sp.dc.Palette) }), foot)
}

// CoiledHead returns the middle of a sitting snake's head.
func CoiledHead(foot image.Point, cell int) image.Point {
	unit := coilScale * float64(cell)
	return foot.Add(image.Pt(paint.Round(coilNeck.X*unit), paint.Round(coilNeck.Y*unit)))
}
