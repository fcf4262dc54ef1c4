package window

import "snakegame/internal/ui/canvas"

func (f figure) shield() {
	shape := canvas.Circle(-0.42, -0.22, 1.16).Paired().And(canvas.Polygon(-1, -0.48, 0, -0.86, 1, -0.48, 1, 1, -1, 1))
	f.plump(shape, 0xe8f0fa, 0x1c3470)
	field := shape.Grow(-0.14)
	f.paint(field, 0x3fa4ff)
	f.paint(field.And(canvas.Box(1, 0, 1, 1, 0)), 0x2272e0)
	f.paint(canvas.Star(4, 0.17, 0.42).Moved(0, -0.08), 0xffffff)
}

func (f figure) bell() {
	const gold, outline, swing = 0xffcc33, 0x7c4608, 0.25
	part := func(shape canvas.Shape, rgb uint32) { f.plump(shape.Turned(swing), rgb, outline) }
	part(canvas.Circle(0.1, 0.66, 0.19), 0xe0872a)
	part(canvas.Circle(0, -0.72, 0.14), gold)
	lip := canvas.Box(0, 0.46, 0.72, 0.1, 0.1)
	part(taper(spot{0, -0.22}, 0.42, spot{0, 0.4}, 0.5).And(canvas.Box(0, -0.5, 1, 1, 0)).Blend(lip, 0.22).And(canvas.Box(0, -0.5, 1, 1, 0)), gold)
	part(lip, 0xffe27a)
	f.gleam(canvas.Line(-0.2, -0.32, -0.27, 0.1, 0.06).Turned(swing))
}

func (f figure) honeyPot() {
	const outline = 0x5f3008
	pot := canvas.Ellipse(0, 0.2, 0.78, 0.72).And(canvas.Box(0, 0, 1, 0.84, 0))
	f.plump(pot, 0xb8642c, outline)
	honey := canvas.Box(0, -0.52, 0.62, 0.2, 0.18).Blend(canvas.Ellipse(0, -0.3, 0.6, 0.2), 0.05)
	for _, drip := range [...]spot{{-0.4, 0.08}, {0.02, 0.42}, {0.42, -0.02}} {
		honey = honey.Blend(taper(spot{drip.x, -0.3}, 0.09, drip, 0.135), 0.12)
	}
	f.outlined(honey, 0xffc21e, outline)
	f.paint(canvas.Ellipse(0, -0.54, 0.46, 0.09), 0xf09410)
	f.gleam(canvas.Line(-0.02, 0.18, -0.02, 0.42, 0.04).Or(canvas.Line(-0.44, -0.32, -0.2, -0.28, 0.04)))
}

func (f figure) shears() {
	for _, side := range [...]float64{1, -1} {
		f.plump(taper(spot{0.06 * side, 0.1}, 0.17, spot{-0.52 * side, -0.84}, 0.03), 0xeef4fa, 0x38465c)
		f.plump(canvas.Circle(0.46*side, 0.56, 0.24).Outline(0.085).Blend(canvas.Line(0.08*side, 0.14, 0.28*side, 0.36, 0.09), 0.05), 0xf5483f, 0x6c1016)
	}
	f.outlined(canvas.Circle(0, 0, 0.06), 0xffd23e, 0x38465c)
}
