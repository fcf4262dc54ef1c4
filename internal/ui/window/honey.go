package window

import (
	"math"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	honeyColor, honeyEdge = 0xffbe1e, 0xa85c08
	dollopSpacing         = 3
)

// puddle returns the honey that a slowed snake wades through.
func (t *palette) puddle(s *canvas.Sketch, at onBody) canvas.Color {
	outside := at.outside - 0.08 - 0.03*math.Cos(2*math.Pi*at.along)
	return t.tint(honeyColor).Mix(t.tint(honeyEdge), s.Coverage(-outside-0.025)).Alpha(0.9 * s.Coverage(outside))
}

// drawHoney puts dollops along a slowed snake, which keep to the ground as its markings do, and the pot over its head.
func (b *boardPainter) drawHoney(v viewport, s body) {
	if s.look.coat != honeyed {
		return
	}
	for segment := 1; segment < s.Len(); segment++ {
		at, number := s.At(segment), s.Number(segment)
		if number%dollopSpacing != 0 || s.scene.Hole(s.Contestant, segment) || !v.shows(at) || !b.lit(at) {
			continue
		}
		b.canvas.SetOpacity(min(2*(float64(segment)-s.head-0.6), s.tail-float64(segment)-0.5))
		mirrored := number / dollopSpacing % 2
		v.put(b.drawing(shapeKey{name: "dollop", size: v.cell, variant: mirrored}, 0.9, func(f figure) { f.dollop(float64(1 - 2*mirrored)) }), spotOf(at))
	}
	b.canvas.SetOpacity(1)
	head := crawlOnto(s.Contestant, 0, 1-s.head).arriving()
	v.put(b.emblem(view.PowerPicture(game.Honey), v.cell*4/5), spot{head.x + 0.55, head.y - 0.65})
}

// dollop runs down in drips, the longest on one side.
func (f figure) dollop(side float64) {
	honey := canvas.Ellipse(0, -0.14, 0.44, 0.26)
	for _, drip := range [...]spot{{-0.29, 0.2}, {0.02, 0.56}, {0.3, 0.32}} {
		honey = honey.Blend(taper(spot{side * drip.x, -0.1}, 0.06, spot{side * drip.x, drip.y}, 0.1), 0.12)
	}
	f.line /= 2
	f.plump(honey, honeyColor, honeyEdge)
	f.gleam(canvas.Line(-0.24, -0.22, -0.02, -0.28, 0.04).Or(canvas.Circle(0.02*side-0.03, 0.52, 0.03)))
}
