package board

import (
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

const dollopSpacing = 3

// drawHoney puts dollops along a slowed snake, which keep to the ground as its markings do, and the pot over its head.
func drawHoney(fr *frame.Frame, v frame.Viewport, s body) {
	if s.base.Coat != snakes.Honeyed {
		return
	}
	for segment := 1; segment < s.Len(); segment++ {
		at, number := s.At(segment), s.Number(segment)
		if number%dollopSpacing != 0 || s.scene.Hole(s.Contestant, segment) || !v.Shows(at) || !fr.Lit(at) {
			continue
		}
		fr.Canvas.SetOpacity(min(2*(float64(segment)-s.head-0.6), s.tail-float64(segment)-0.5))
		mirrored := number / dollopSpacing % 2
		v.Put(fr.Drawing(paint.Key{Name: "dollop", Size: v.Cell, Variant: mirrored}, 0.9, func(f paint.Figure) { sketchDollop(f, float64(1-2*mirrored)) }), paint.PointOf(at))
	}
	fr.Canvas.SetOpacity(1)
	head := frame.CrawlOnto(s.Contestant, 0, 1-s.head).Arriving()
	v.Put(powerIcon(fr.Context, game.Honey, v.Cell*4/5), paint.Pt(head.X+0.55, head.Y-0.65))
}

// sketchDollop runs down in drips, the longest on one side.
func sketchDollop(f paint.Figure, side float64) {
	honey := canvas.Ellipse(0, -0.14, 0.44, 0.26)
	for _, drip := range [...]paint.Point{{X: -0.29, Y: 0.2}, {X: 0.02, Y: 0.56}, {X: 0.3, Y: 0.32}} {
		honey = honey.Blend(paint.Taper(paint.Pt(side*drip.X, -0.1), 0.06, paint.Pt(side*drip.X, drip.Y), 0.1), 0.12)
	}
	f.Line /= 2
	f.Plump(honey, snakes.HoneyColor, snakes.HoneyEdge)
	f.Gleam(canvas.Line(-0.24, -0.22, -0.02, -0.28, 0.04).Or(canvas.Circle(0.02*side-0.03, 0.52, 0.03)))
}

func honeyIcon(f paint.Figure) {
	const outline = 0x5f3008
	pot := canvas.Ellipse(0, 0.2, 0.78, 0.72).And(canvas.Box(0, 0, 1, 0.84, 0))
	f.Plump(pot, 0xb8642c, outline)
	honey := canvas.Box(0, -0.52, 0.62, 0.2, 0.18).Blend(canvas.Ellipse(0, -0.3, 0.6, 0.2), 0.05)
	for _, drip := range [...]paint.Point{{X: -0.4, Y: 0.08}, {X: 0.02, Y: 0.42}, {X: 0.42, Y: -0.02}} {
		honey = honey.Blend(paint.Taper(paint.Pt(drip.X, -0.3), 0.09, drip, 0.135), 0.12)
	}
	f.Outlined(honey, 0xffc21e, outline)
	f.Paint(canvas.Ellipse(0, -0.54, 0.46, 0.09), 0xf09410)
	f.Gleam(canvas.Line(-0.02, 0.18, -0.02, 0.42, 0.04).Or(canvas.Line(-0.44, -0.32, -0.2, -0.28, 0.04)))
}
