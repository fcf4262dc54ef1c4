package snakes

import (
	"math"

	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

// marking is the pattern on a snake, by which it can be told without colour. It repeats with every cell.
// Its x axis runs towards the head, and the skin's edges are at bodyRadius either side.
type marking struct {
	bands []patch // follow the body round a corner
	// A marking with no bands is a row of figures, which keep their shape in a corner, and smaller ones between them.
	figure, between []patch
}

var markings = [look.Count]marking{
	look.Diamond: {
		figure:  []patch{{shape: lozenge(0.3, 0.21), ink: marksInk}},
		between: []patch{{shape: dot(0.05), ink: marksInk}},
	},
	look.Dotty: {
		figure:  []patch{{shape: dot(0.155), ink: marksInk}},
		between: []patch{{shape: canvas.Circle(0, 0.17, 0.08).Mirrored(), ink: marksInk}},
	},
	look.Sweetheart: {
		figure:  []patch{{shape: paint.Taper(paint.Pt(0.11, 0.105), 0.135, paint.Pt(-0.25, 0), 0.015).Mirrored(), ink: marksInk}},
		between: []patch{{shape: dot(0.055), ink: white}},
	},
	look.Ziggy:  {bands: []patch{{shape: slanted(stripes(0.5, 0, 0.105), 0.9).Mirrored(), ink: marksInk}}},
	look.Bandit: {bands: []patch{{shape: lane(0, 0.105), ink: marksInk}}},
	look.Bubbles: {
		figure:  []patch{{shape: dot(0.185).Outline(0.065), ink: marksInk}},
		between: []patch{{shape: dot(0.07), ink: marksInk}},
	},
	look.Baron: {bands: []patch{{shape: stripes(1, 0.25, 0.25).And(lane(1, 1)).Or(stripes(1, -0.25, 0.25).And(lane(-1, 1))), ink: marksInk}}},
	look.Dragon: {bands: []patch{
		{shape: every(0.25, canvas.Circle(0, 0.37, 0.14)).Mirrored(), ink: 0x0a6e62},
		{shape: every(0.5, canvas.Polygon(0.17, 0.13, 0.1, 0, 0.17, -0.13, -0.2, 0).Grow(0.025)), ink: marksInk},
	}},
	look.Rival: {bands: []patch{{shape: stripes(0.5, 0.25, 0.07), ink: marksInk}}},
	look.Daisy: {
		figure:  []patch{{shape: canvas.Ellipse(0.17, 0, 0.12, 0.075).Mirrored().Rosette(6), ink: marksInk}, {shape: dot(0.095), ink: 0xffb81c}},
		between: []patch{{shape: canvas.Ellipse(0, 0.14, 0.06, 0.12).Mirrored(), ink: 0xb0e868}},
	},
	look.Koi: {bands: []patch{
		{shape: every(1, canvas.Circle(-0.12, 0.17, 0.25).Blend(canvas.Circle(0.13, -0.02, 0.17), 0.12)), ink: marksInk},
		{shape: every(1, canvas.Circle(0, -0.25, 0.14).Blend(canvas.Circle(0.15, -0.15, 0.07), 0.08)).Moved(0.5, 0), ink: black},
		{shape: every(1, canvas.Circle(0, 0.2, 0.065)).Moved(0.4, 0), ink: 0xffb030},
	}},
	look.Firefly: {
		figure:  []patch{{shape: dot(0.26), ink: 0x8fd030, soft: 0.26}, {shape: canvas.Ellipse(0, 0, 0.13, 0.23), ink: marksInk}, {shape: dot(0.06), ink: white, soft: 0.1}},
		between: []patch{{shape: dot(0.045), ink: marksInk}},
	},
	look.Frost: {
		figure: []patch{
			{shape: dot(0.24), ink: 0x2c90e0, soft: 0.24},
			{shape: canvas.Line(0, 0, 0.28, 0, 0.028).Or(canvas.Line(0.15, 0, 0.22, 0.075, 0.022)).Mirrored().Rosette(6), ink: marksInk},
		},
		between: []patch{{shape: lozenge(0.08, 0.08), ink: marksInk}},
	},
	look.Jewel: {
		figure: []patch{
			{shape: lane(0, 0.03).Or(gem.Grow(0.06)), ink: marksInk}, {shape: gem, ink: 0x12b0b8},
			{shape: gem.And(lane(1, 1)), ink: 0x5ce8e0}, {shape: gem.Grow(-0.085), ink: 0xd8fffa},
		},
		between: []patch{{shape: lane(0, 0.03), ink: marksInk}, {shape: dot(0.08), ink: white}},
	},
	look.Ember: {bands: []patch{
		{shape: lane(0, 0.24), ink: 0xc82814, soft: 0.2},
		{shape: every(1, flame), ink: marksInk}, {shape: every(1, flame.Scaled(0.55).Moved(0.12, 0)), ink: 0xffe45c},
	}},
	look.Sunrise: {
		figure:  []patch{{shape: dot(0.22), ink: 0xff9440, soft: 0.3}, {shape: dot(0.13).Or(canvas.Line(0.21, 0, 0.28, 0, 0.032).Mirrored().Rosette(8)), ink: marksInk}},
		between: []patch{{shape: canvas.Line(0, -0.1, 0, 0.1, 0.055).Or(canvas.Circle(-0.03, 0, 0.08)), ink: white}},
	},
	look.Bumble: {bands: []patch{{shape: stripes(1, 0, 0.19).Or(every(1, every(0.16, canvas.Circle(0, 0.17, 0.075)).Mirrored().Turned(math.Pi/2))), ink: marksInk}}},
	look.Tiger: {bands: []patch{
		{shape: lane(0.38, 0.12).Mirrored(), ink: cream, soft: 0.16},
		{shape: every(0.5, claw).Or(every(0.5, claw.Turned(math.Pi)).Moved(0.25, 0)), ink: marksInk},
	}},
	look.Shadow: {
		figure:  []patch{{shape: canvas.Star(4, 0.11, 0.3).Without(dot(0.045)).Turned(0.4), ink: marksInk}},
		between: []patch{{shape: stripes(1, 0, 0.05), ink: 0xe02c3c}},
	},
	look.Candy: {bands: []patch{
		{shape: slanted(stripes(1, 0, 0.2), 0.9), ink: marksInk}, {shape: slanted(stripes(1, 0.5, 0.07), 0.9), ink: 0x2fc9a0},
	}},
	look.Rainbow: {bands: []patch{
		{shape: lane(1, 1), ink: marksInk}, {shape: lane(1, 0.89), ink: 0xff9420}, {shape: lane(1, 0.785), ink: 0xf5383c},
		{shape: lane(-1, 0.89), ink: 0x38a0f8}, {shape: lane(-1, 0.785), ink: 0xa060f0},
	}},
	look.Harlequin: {bands: []patch{
		{shape: every(1, lozenge(0.25, bodyRadius)), ink: marksInk}, {shape: every(1, lozenge(0.25, bodyRadius)).Moved(0.5, 0), ink: 0x14b8b0},
	}},
	look.Plume: {
		figure: []patch{
			{shape: paint.Taper(paint.Pt(-0.06, 0), 0.25, paint.Pt(0.33, 0), 0.03), ink: marksInk},
			{shape: canvas.Circle(-0.06, 0, 0.18), ink: 0x40dce0}, {shape: canvas.Circle(-0.08, 0, 0.105), ink: 0x18288c},
		},
		between: []patch{{shape: canvas.Line(0.06, 0.05, -0.07, 0.26, 0.028).Mirrored(), ink: 0x7ce0a0}},
	},
}

var (
	gem   = lozenge(0.23, 0.19).And(canvas.Box(0, 0, 0.19, 0.15, 0))
	claw  = paint.Taper(paint.Pt(0.04, 0.4), 0.105, paint.Pt(-0.04, -0.06), 0.012)
	flame = paint.Taper(paint.Pt(0.2, 0), 0.21, paint.Pt(-0.46, 0), 0.01).Or(paint.Taper(paint.Pt(0.18, 0.1), 0.13, paint.Pt(-0.2, 0.25), 0.01).Mirrored())
)
