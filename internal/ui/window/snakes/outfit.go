package snakes

import (
	"math"

	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// outfitReach is how far anything worn may lie from the middle of the head.
const outfitReach = 1.06

// outfit is what a snake wears on its head, so that its face alone tells who it is. It is drawn as a portrait shows it:
// the skull runs from -0.54 at the top to 0.47 at the chin and reaches 0.43 either side, and the eyes are at -0.11.
type outfit struct {
	behind []ornament
	face   []patch    // painted on the skull
	worn   []ornament // over the skull, but under the eyes
}

// ornament is a thing with an outline, and what is painted on it.
type ornament struct {
	shape   canvas.Shape
	ink     ink
	details []patch
	onNose  bool // so that it draws back as the mouth opens
}

var (
	cheeks   = canvas.Ellipse(0.255, 0.18, 0.08, 0.055).Paired()
	whiskers = tendril(0.26, 0.24, 0.02, 0.58, 0.17, 0.006).Or(tendril(0.26, 0.3, 0.02, 0.56, 0.36, 0.006)).Paired()
	bonfire  = tendril(0, -0.42, 0.27, 0.05, -0.72, 0.14, -0.06, -0.98, 0.01).Or(tendril(0.24, -0.36, 0.2, 0.4, -0.6, 0.09, 0.37, -0.8, 0.01).Paired())
	feather  = tendril(0, -0.3, 0.04, 0, -0.72, 0.155)
	plumes   = []float64{0, 0.46, 0.92}
	cloud    = canvas.Circle(0.46, -0.3, 0.14).Or(canvas.Circle(0.6, -0.26, 0.11)).Or(canvas.Circle(0.52, -0.18, 0.11)).Paired()
)

var outfits = [look.Count]outfit{
	look.Diamond: {
		face: []patch{{shape: cheeks, ink: 0xff9cb4}},
		worn: []ornament{{shape: lozenge(0.15, 0.2).Moved(0, -0.54).Grow(0.015), ink: marksInk, details: []patch{{shape: lozenge(0.06, 0.085).Moved(0, -0.55), ink: white}}}},
	},
	look.Dotty: {
		face: []patch{{shape: canvas.Circle(0.22, 0.17, 0.03).Or(canvas.Circle(0.3, 0.15, 0.03)).Or(canvas.Circle(0.26, 0.24, 0.03)).Paired(), ink: marksInk}},
		worn: []ornament{
			{shape: canvas.Circle(0, -0.85, 0.11), ink: marksInk},
			{shape: canvas.Ellipse(0, -0.44, 0.35, 0.33).And(lane(-1.4, 1)), ink: 0x1fa8c8, details: []patch{{shape: canvas.Circle(0, -0.66, 0.05).Or(canvas.Circle(0.18, -0.6, 0.05)).Paired(), ink: marksInk}}},
			{shape: canvas.Line(-0.31, -0.42, 0.31, -0.42, 0.07), ink: marksInk},
		},
	},
	look.Sweetheart: {
		face: []patch{{shape: cheeks, ink: 0xf5609a}},
		worn: []ornament{
			{shape: tendril(0, -0.54, 0.04, 0.29, -0.69, 0.13).Or(tendril(0, -0.54, 0.04, 0.31, -0.53, 0.12)).Paired(), ink: marksInk, details: []patch{{shape: canvas.Circle(0.31, -0.69, 0.04).Or(canvas.Circle(0.27, -0.54, 0.04)).Paired(), ink: white}}},
			{shape: canvas.Circle(0, -0.54, 0.085), ink: marksInk},
		},
	},
	look.Ziggy:  {behind: []ornament{{shape: paint.Polyline(0.025, 0.12, -0.45, 0.28, -0.58, 0.16, -0.67, 0.32, -0.8).Or(canvas.Circle(0.34, -0.82, 0.08)).Paired(), ink: marksInk}}},
	look.Bandit: {worn: []ornament{{shape: canvas.Ellipse(0.25, -0.11, 0.3, 0.29).Or(tendril(0.42, -0.15, 0.12, 0.64, -0.4, 0.02)).Paired(), ink: black}}},
	look.Bubbles: {
		behind: []ornament{{shape: canvas.Circle(0.38, -0.48, 0.2).Paired(), ink: marksInk, details: []patch{{shape: canvas.Circle(0.38, -0.48, 0.11).Paired(), ink: 0xffb0c0}}}},
		face:   []patch{{shape: cheeks, ink: 0xffb0c0}},
	},
	look.Baron: {worn: []ornament{
		{shape: canvas.Box(0, -0.64, 0.21, 0.2, 0.05).Or(canvas.Line(-0.33, -0.44, 0.33, -0.44, 0.04)), ink: black, details: []patch{{shape: lane(-0.54, 0.045), ink: marksInk}}},
		{shape: tendril(0.11, 0.24, 0.1, 0.36, 0.29, 0.06, 0.54, 0.17, 0.02).Paired(), ink: marksInk, onNose: true},
	}},
	look.Dragon: {
		behind: []ornament{
			{shape: canvas.Polygon(0.3, -0.3, 0.7, -0.4, 0.6, -0.22, 0.72, -0.1, 0.56, -0.02, 0.6, 0.13, 0.3, 0.1).Paired(), ink: 0xff7a3c},
			{shape: tendril(0.2, -0.4, 0.13, 0.37, -0.64, 0.085, 0.29, -0.88, 0.012).Paired(), ink: marksInk},
		},
		worn: []ornament{{shape: canvas.Polygon(0, -0.7, 0.09, -0.46, 0, -0.36, -0.09, -0.46), ink: 0xff7a3c}},
	},
	look.Daisy: {
		behind: []ornament{
			{shape: fan(canvas.Ellipse(0, -0.48, 0.125, 0.2), 0.33, 1, 1.67), ink: 0xffdcec},
			{shape: fan(canvas.Ellipse(0, -0.5, 0.13, 0.21), 0, 0.67, 1.33, 2), ink: marksInk},
		},
		face: []patch{{shape: cheeks, ink: 0xff9440}},
	},
	look.Koi: {
		behind: []ornament{
			{shape: fan(tendril(0, -0.3, 0.06, 0, -0.63, 0.1), 1.45, 1.75, 2.05), ink: 0xffb070, details: []patch{{shape: fan(canvas.Line(0, -0.4, 0, -0.64, 0.016), 1.45, 1.75, 2.05), ink: marksInk}}},
			{shape: tendril(0, -0.45, 0.06, 0.16, -0.7, 0.13, 0.33, -0.84, 0.015).Paired(), ink: marksInk},
		},
		face: []patch{{shape: canvas.Circle(0, -0.42, 0.24).Or(tendril(0, -0.3, 0.1, 0, 0.08, 0.06)), ink: marksInk}, {shape: cheeks, ink: 0xffb070}},
	},
	look.Firefly: {
		behind: []ornament{
			{shape: fan(tendril(0, -0.3, 0.05, 0, -0.6, 0.115), 1.2, 1.65), ink: 0xb8f0d0, details: []patch{{shape: fan(canvas.Line(0, -0.4, 0, -0.63, 0.014), 1.2, 1.65), ink: 0x60b890}}},
			{shape: paint.Polyline(0.015, 0.1, -0.45, 0.15, -0.64, 0.3, -0.76).Paired(), ink: headInk},
			{shape: canvas.Circle(0.34, -0.77, 0.135).Paired(), ink: marksInk, details: []patch{{shape: canvas.Circle(0.34, -0.77, 0.07).Paired(), ink: white}}},
		},
		face: []patch{{shape: cheeks.Or(canvas.Circle(0, -0.4, 0.06)), ink: marksInk}},
	},
	look.Frost: {
		behind: []ornament{{
			shape: fan(lozenge(0.12, 0.32).Moved(0, -0.46), 0.52).Or(fan(lozenge(0.1, 0.25).Moved(0, -0.44), 1.02)).Or(lozenge(0.14, 0.33).Moved(0, -0.56)),
			ink:   marksInk, details: []patch{{shape: fan(canvas.Box(0.06, -0.6, 0.06, 0.3, 0), 0.52, 1.02).Or(canvas.Box(0.07, -0.7, 0.07, 0.3, 0)), ink: 0xb0e4fc}},
		}},
		face: []patch{{shape: cheeks.Or(lozenge(0.06, 0.09).Moved(0, -0.39)), ink: marksInk}},
	},
	look.Jewel: {
		behind: []ornament{{shape: lozenge(0.075, 0.11).Moved(0.47, 0.24).Paired(), ink: 0x5ce8e0}},
		worn: []ornament{
			{shape: canvas.Circle(0, -0.91, 0.05).Or(canvas.Circle(0.39, -0.79, 0.05)).Paired(), ink: white},
			{
				shape: canvas.Polygon(-0.3, -0.4, -0.38, -0.75, -0.17, -0.61, 0, -0.86, 0.17, -0.61, 0.38, -0.75, 0.3, -0.4).Grow(0.015), ink: marksInk,
				details: []patch{{shape: lozenge(0.085, 0.12).Moved(0, -0.56), ink: 0x12b0b8}, {shape: canvas.Circle(0.21, -0.49, 0.045).Paired(), ink: bodyInk}},
			},
		},
	},
	look.Ember: {
		behind: []ornament{{shape: bonfire, ink: marksInk, details: []patch{{shape: bonfire.Scaled(0.7).Moved(0, -0.12), ink: 0xffe45c}}}},
		face:   []patch{{shape: tendril(0, -0.56, 0.16, 0, -0.28, 0.02).Or(cheeks), ink: marksInk}},
	},
	look.Sunrise: {
		behind: []ornament{
			{shape: canvas.Star(14, 0.53, 0.7).Moved(0, -0.14).And(lane(-1, 1)), ink: marksInk, details: []patch{{shape: canvas.Circle(0, -0.14, 0.5), ink: bodyInk}}},
			{shape: cloud.Moved(0, 0.34), ink: white},
		},
		face: []patch{{shape: cheeks, ink: bodyInk}},
	},
	look.Bumble: {
		behind: []ornament{
			{shape: fan(canvas.Ellipse(0, -0.5, 0.12, 0.2), 1.65), ink: 0xd0ecff},
			{shape: fan(canvas.Ellipse(0, -0.54, 0.17, 0.25), 1.05), ink: 0xeaf7ff, details: []patch{{shape: fan(canvas.Line(0, -0.4, 0, -0.68, 0.014), 1.05), ink: 0x9cc8e8}}},
			{shape: paint.Polyline(0.012, 0.09, -0.45, 0.13, -0.68, 0.22, -0.78).Or(canvas.Circle(0.24, -0.79, 0.06)).Paired(), ink: marksInk},
		},
		face: []patch{{shape: canvas.Circle(0, -0.68, 0.36), ink: marksInk}, {shape: cheeks, ink: 0xff8a30}},
	},
	look.Tiger: {
		behind: []ornament{{shape: tendril(0.3, -0.42, 0.19, 0.39, -0.6, 0.11).Paired(), ink: headInk, details: []patch{{shape: tendril(0.3, -0.44, 0.11, 0.38, -0.59, 0.05).Paired(), ink: cream}}}},
		face: []patch{
			{shape: canvas.Circle(0.13, 0.31, 0.19).Paired(), ink: cream},
			{shape: tendril(0, -0.46, 0.035, 0.19, -0.44, 0.008).Or(tendril(0, -0.55, 0.04, 0, -0.26, 0.015)).Paired(), ink: marksInk},
			{shape: canvas.Polygon(-0.08, 0.17, 0.08, 0.17, 0, 0.24).Grow(0.04), ink: 0xe8506c},
		},
		worn: []ornament{{shape: whiskers.Grow(-0.025), ink: marksInk, onNose: true}},
	},
	look.Shadow: {
		behind: []ornament{{shape: tendril(0.3, -0.42, 0.04, 0.55, -0.64, 0.08, 0.66, -0.74, 0.01).Or(tendril(0.3, -0.42, 0.04, 0.58, -0.4, 0.075, 0.72, -0.3, 0.01)), ink: 0xe02c3c}},
		face:   []patch{{shape: canvas.Box(0, -0.1, 0.5, 0.22, 0), ink: 0x767c90}},
		worn: []ornament{
			{shape: canvas.Line(-0.33, -0.42, 0.33, -0.42, 0.07), ink: 0xe02c3c},
			{shape: canvas.Star(4, 0.06, 0.16).Moved(0, -0.44), ink: marksInk},
		},
	},
	look.Candy: {
		face: []patch{{shape: canvas.Line(0.2, 0.2, 0.28, 0.16, 0.026), ink: 0x2fc9a0}, {shape: canvas.Line(-0.2, 0.16, -0.28, 0.2, 0.026), ink: marksInk}},
		worn: []ornament{
			{shape: tendril(0, -0.84, 0.002, 0.11, -0.98, 0.002), ink: 0x3d9c35},
			{shape: canvas.Line(-0.26, -0.43, 0.26, -0.43, 0.11), ink: bodyInk},
			{shape: canvas.Line(-0.15, -0.59, 0.15, -0.61, 0.09), ink: bodyInk},
			{shape: canvas.Circle(0, -0.77, 0.115), ink: marksInk, details: []patch{{shape: canvas.Circle(-0.04, -0.8, 0.032), ink: white}}},
		},
	},
	look.Rainbow: {
		behind: []ornament{
			{shape: canvas.Circle(0, -0.24, 0.66).And(lane(-1.24, 1)), ink: 0xf5383c, details: []patch{
				{shape: canvas.Circle(0, -0.24, 0.585), ink: 0xff9420}, {shape: canvas.Circle(0, -0.24, 0.52), ink: marksInk},
				{shape: canvas.Circle(0, -0.24, 0.455), ink: bodyInk}, {shape: canvas.Circle(0, -0.24, 0.39), ink: 0x38a0f8},
			}},
			{shape: cloud.Moved(0, 0.06), ink: white},
		},
		face: []patch{{shape: cheeks, ink: 0xffa0c0}},
	},
	look.Harlequin: {
		face: []patch{{shape: lozenge(0.065, 0.13).Moved(0.235, 0.15), ink: bodyInk}, {shape: lozenge(0.065, 0.13).Moved(-0.235, 0.15), ink: 0x14b8b0}},
		worn: []ornament{
			{shape: tendril(0, -0.48, 0.15, 0, -0.86, 0.02), ink: marksInk},
			{shape: tendril(0.15, -0.45, 0.14, 0.42, -0.67, 0.095, 0.6, -0.56, 0.02).Paired(), ink: bodyInk, details: []patch{{shape: canvas.Box(1, 0, 1, 1, 0), ink: 0x14b8b0}}},
			{shape: canvas.Circle(0, -0.9, 0.065).Or(canvas.Circle(0.64, -0.48, 0.065)).Paired(), ink: gold},
		},
	},
	look.Plume: {
		behind: []ornament{{shape: fan(feather, plumes...), ink: bodyInk, details: []patch{
			{shape: fan(canvas.Circle(0, -0.72, 0.125), plumes...), ink: marksInk},
			{shape: fan(canvas.Circle(0, -0.71, 0.09), plumes...), ink: 0x40dce0},
			{shape: fan(canvas.Circle(0, -0.7, 0.05), plumes...), ink: 0x18288c},
		}}},
		face: []patch{{shape: tendril(0.2, 0.16, 0.035, 0.36, 0.12, 0.015).Paired(), ink: white}, {shape: lozenge(0.06, 0.1).Moved(0, -0.38), ink: marksInk}},
	},
}

// upright turns a shape of a portrait to suit a head that faces some angle.
func upright(s canvas.Shape, angle float64) canvas.Shape { return s.Turned(angle - math.Pi/2) }

func (f Face) drawOrnaments(s *canvas.Sketch, t *paint.Palette, ornaments []ornament, angle float64) {
	skin := &t.Skins[f.Look]
	for _, o := range ornaments {
		if o.onNose {
			o.shape = o.shape.Moved(0, -0.1*float64(f.Gape)/WidestGape)
		}
		color := o.ink.on(skin)
		s.Edged(upright(o.shape, angle), color, t.Edge(color, skin.HeadOutline), 0.7*outlineWidth)
		for _, detail := range o.details {
			s.Fill(upright(detail.shape.And(o.shape), angle), detail.ink.on(skin))
		}
	}
}
