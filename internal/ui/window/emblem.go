package window

import (
	"math"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// emblems are the pictures that have colours of their own. Each lies in a square that reaches 1 from the origin.
var emblems = map[view.Picture]func(figure){
	view.TwistPicture(game.Walls):  figure.bricks,
	view.TwistPicture(game.Portal): figure.whirlpool,
	view.TwistPicture(game.Twin):   figure.twoHeads,
	view.TwistPicture(game.Cheese): figure.cheese,
	view.TwistPicture(game.Winged): figure.flyingApple,
	view.TwistPicture(game.Dark):   figure.lantern,
	view.PowerPicture(game.Shield): figure.shield,
	view.PowerPicture(game.Bell):   figure.bell,
	view.PowerPicture(game.Honey):  figure.honeyPot,
	view.PowerPicture(game.Shears): figure.shears,
	view.Star:                      figure.star,
	view.Streak:                    figure.flame,
	view.GhostSnake:                figure.ghost,
}

var plumpStar = canvas.Star(5, 0.52, 1.06).And(canvas.Circle(0, 0, 0.94)).Moved(0, 0.06)

// emblem returns one of the emblems, in a square of so many pixels.
func (b *brush) emblem(picture view.Picture, side int) *canvas.Stamp {
	return b.drawing(shapeKey{name: string(picture), size: side / 2}, 1, emblems[picture])
}

// drawing is like shape, for a drawing with bold outlines whose colours the theme may change.
func (b *brush) drawing(key shapeKey, reach float64, draw func(figure)) *canvas.Stamp {
	return b.stamps.drawings.Get(key, func() *canvas.Stamp {
		unit := float64(max(key.size, 1))
		f := figure{canvas.NewSketch(reach, unit), max(0.06, 0.9/unit), &b.palette}
		draw(f)
		return f.Stamp()
	})
}

// plump paints an outlined shape that is lit from the upper left.
func (f figure) plump(shape canvas.Shape, rgb, outline uint32) {
	f.Edged(shape, f.tint(rgb).Mix(f.tint(outline), 0.22), f.tint(outline), f.line)
	f.paint(shape.And(shape.Moved(-0.07, -0.1)), rgb)
}

// gleam paints a highlight.
func (f figure) gleam(shape canvas.Shape) { f.Fill(shape, f.tint(0xffffff).Alpha(0.75)) }

func (f figure) star() {
	f.plump(plumpStar, 0xffd23e, 0x9a5a08)
	f.gleam(canvas.Line(-0.02, -0.48, -0.14, -0.2, 0.05))
}

func (f figure) flame() {
	tongue := func(x, y, radius, tipX, tipY float64) canvas.Shape {
		return taper(spot{x, y}, radius, spot{tipX, tipY}, 0.02)
	}
	fire := tongue(0, 0.28, 0.58, 0.08, -0.86).Blend(tongue(-0.28, 0.25, 0.32, -0.56, -0.4), 0.05).Blend(tongue(0.32, 0.3, 0.28, 0.6, -0.22), 0.05)
	f.plump(fire, 0xff6a24, 0x92200c)
	f.paint(tongue(0, 0.42, 0.36, -0.04, -0.3), 0xffc32e)
	f.paint(tongue(0, 0.58, 0.18, 0.02, 0.16), 0xfff6cc)
}

func (f figure) ghost() {
	sheet := canvas.Circle(0, -0.2, 0.66).Or(canvas.Box(0, 0.2, 0.66, 0.42, 0)).Or(canvas.Circle(0, 0.62, 0.22)).Or(canvas.Circle(0.44, 0.62, 0.22).Paired())
	f.plump(sheet, 0xf2f6ff, 0x56689c)
	f.paint(canvas.Ellipse(0.26, -0.22, 0.14, 0.19).Paired(), 0x2a3560)
	f.gleam(canvas.Circle(-0.3, -0.29, 0.05).Or(canvas.Circle(0.22, -0.29, 0.05)))
	f.paint(polyline(0.045, 0, 0.14, 0, 0.36, 0.11, 0.5).Paired(), 0xe0546b)
}

func (f figure) bricks() {
	brick := canvas.Box(0, 0, 0.4, 0.2, 0.06)
	for _, at := range [...]spot{{-0.46, 0.64}, {0.46, 0.64}} {
		f.plump(brick.Moved(at.x, at.y), 0xd9825a, 0x5f3020)
	}
	f.plump(brick.Moved(0, 0.14), 0xd9825a, 0x5f3020)
	for _, x := range [...]float64{-0.69, 0.69} {
		f.plump(canvas.Box(x, 0.14, 0.17, 0.2, 0.06), 0xc8704a, 0x5f3020)
	}
	f.plump(brick.Turned(-0.3).Moved(0.32, -0.56), 0xffb878, 0x5f3020)
	f.plump(brick.Moved(-0.46, -0.36).And(canvas.Box(-0.6, -0.36, 0.32, 1, 0)), 0xd9825a, 0x5f3020)
}

func (f figure) whirlpool() {
	f.pool(0.88, portalColors[0])
	f.swirl(0.82, 0)
	f.paint(canvas.Star(4, 0.13, 0.36), 0xffffff)
}

func (f figure) twoHeads() {
	const skin, outline, pupil = 0x4f84f4, 0x1d3590, 0x16203f
	bend := canvas.Circle(0, 0.18, 0.5).Outline(0.2).And(canvas.Box(0, 1, 1, 0.82, 0))
	f.plump(bend.Or(canvas.Line(0.5, 0.18, 0.5, -0.3, 0.2).Or(canvas.Ellipse(0.5, -0.42, 0.39, 0.42)).Paired()), skin, outline)
	for _, at := range [...]spot{{0, 0.68}, {-0.43, 0.42}, {0.43, 0.42}} {
		f.paint(canvas.Star(4, 0.09, 0.13).Moved(at.x, at.y), 0xffd84a)
	}
	for _, x := range [...]float64{-0.17, 0.17} {
		f.paint(canvas.Circle(x-0.5, -0.42, 0.17), 0xffffff)
		f.paint(canvas.Circle(x-0.5, -0.46, 0.095), pupil)
		f.paint(shutEye(0.11, 0.04).Moved(x+0.5, -0.46), pupil)
	}
}

// shutEye is the curve of a closed lid.
func shutEye(radius, line float64) canvas.Shape {
	return canvas.Circle(0, 0, radius).Outline(line).And(canvas.Box(0, 1, 1, 1, 0))
}

func (f figure) cheese() {
	const outline = 0x8f5608
	side, top := canvas.Polygon(-0.82, -0.02, 0.82, -0.2, 0.82, 0.52, -0.82, 0.7), canvas.Polygon(-0.82, -0.02, 0.25, -0.7, 0.62, -0.52, 0.82, -0.2)
	f.outlined(side.Or(top).Grow(0.04).And(outside(canvas.Circle(-0.88, 0.36, 0.16))), 0xffc52e, outline)
	f.paint(top.Grow(0.03), 0xffe98a)
	for _, hole := range [...]canvas.Shape{
		canvas.Circle(-0.32, 0.34, 0.2), canvas.Circle(0.42, 0.12, 0.17), canvas.Circle(0.14, 0.45, 0.1), canvas.Ellipse(0.2, -0.37, 0.18, 0.09),
	} {
		f.paint(hole, 0xb8700c)
		f.paint(hole.And(hole.Moved(0.04, 0.06)), 0xe09a18)
	}
}

func (f figure) flyingApple() {
	f.wings(spot{0.22, 0.06}, 0.8, 0.62, 0xffffff, 0x4a6c9c)
	f.paint(canvas.Line(0, -0.1, 0.06, -0.36, 0.055), 0x5c3410)
	f.plump(canvas.Ellipse(0.15, 0.34, 0.38, 0.48).Paired(), 0xf0433a, 0x7c1418)
	f.gleam(canvas.Line(-0.3, 0.28, -0.22, 0.1, 0.06))
}

// wings paints a pair of wings from the right shoulder and its reflection, raised by an angle.
func (f figure) wings(shoulder spot, length, raised float64, rgb, outline uint32) {
	for feather := 2.0; feather >= 0; feather-- {
		sin, cos := math.Sincos(raised - 0.42*feather + 0.3)
		reach := length * (0.92 - 0.16*feather)
		tip := spot{shoulder.x + reach*cos, shoulder.y - reach*sin}
		f.outlined(taper(shoulder, 0.12*length, shoulder.toward(tip, 0.65), 0.19*length).Or(taper(shoulder.toward(tip, 0.65), 0.19*length, tip, 0.1*length)).Paired(), rgb, outline)
	}
}

func (f figure) lantern() {
	const iron = 0x8f7a52
	night := canvas.Box(0, 0, 0.88, 0.88, 0.26)
	f.outlined(night, 0x141c3c, 0x4a5a94)
	f.Blur(canvas.Circle(0, 0.12, 0.58), f.tint(0xffb83c).Alpha(0.6), 0.56)
	f.paint(canvas.Circle(0, -0.52, 0.17).Outline(0.04), iron)
	f.outlined(canvas.Polygon(-0.3, -0.2, 0.3, -0.2, 0.24, 0.5, -0.24, 0.5), 0xffe070, 0x4a3414)
	f.paint(canvas.Polygon(-0.38, -0.24, -0.12, -0.44, 0.12, -0.44, 0.38, -0.24).Grow(0.04).Or(canvas.Box(0, 0.58, 0.34, 0.07, 0.05)), iron)
	f.paint(taper(spot{0, 0.28}, 0.13, spot{0, -0.06}, 0.01), 0xff7a1c)
}
