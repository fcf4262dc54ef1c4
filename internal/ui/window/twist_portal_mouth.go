package window

import (
	"cmp"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

// layer is the part of a mouth that lies behind a body, or the part in front of it.
type layer int

const (
	behind layer = iota
	inFront
)

// drawMouths draws both ends of each jump that a body still lies across.
func (b *boardPainter) drawMouths(v viewport, s body, part layer) {
	if !s.scene.Rules.Twists.Has(game.Portal) {
		return
	}
	for segment := range s.last {
		from, to, way := s.At(segment+1), s.At(segment), s.HeadingAt(segment)
		if s.scene.Board.Shift(from, way.Offset()) == to {
			continue
		}
		pair := cmp.Or(b.effects.exits[to], b.effects.exits[from]) // the snake may have been reversed since
		b.canvas.SetOpacity((s.tail - float64(segment)) / 0.4)
		b.drawMouth(v, from, way, pair, part)
		b.drawMouth(v, to, way.Opposite(), pair, part)
	}
	b.canvas.SetOpacity(1)
}

// drawMouth stands a ring on one edge of a cell. Its front part hides where the body is cut off.
func (b *boardPainter) drawMouth(v viewport, cell entities.Point, edge entities.Direction, pair int, part layer) {
	if !b.lit(cell) {
		return
	}
	v.put(b.drawing(shapeKey{name: "mouth", size: v.cell, variant: 100*pair + 10*int(edge) + int(part)}, 1.3, func(f figure) {
		const middle = 0.36
		angle, way, color := angleOf(edge.Offset()), edge.Offset(), f.tint(portalColor(pair))
		ring, deep := canvas.Ellipse(middle, 0, 0.4, 0.76).Turned(angle), f.depths(portalColor(pair))
		throat := canvas.Ellipse(middle, 0, 0.26, 0.6).Turned(angle)
		if part == behind {
			f.Blur(ring.Grow(0.1), color.Alpha(0.6), 0.3)
			f.Edged(ring, color, deep, 0.7*f.line)
			f.Edged(throat, deep, color.Mix(f.tint(0xffffff), 0.75), 0.035)
			return
		}
		f.Shade(func(x, y float64) canvas.Color {
			depth := x*float64(way.X) + y*float64(way.Y)
			return deep.Alpha(f.Coverage(throat(x, y)) * smooth((depth-0.08)/0.4))
		})
		f.Fill(ring.And(outside(throat.Grow(0.035))).And(canvas.Box(middle+1, 0, 1, 1, 0).Turned(angle)), color)
	}), spotOf(cell))
}
