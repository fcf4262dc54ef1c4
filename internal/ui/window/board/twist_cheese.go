package board

import (
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

// cheese strings a body's segments like beads, with a hole between each and the next.
type cheese struct{ noTwist }

func beginCheese(parts) twist { return cheese{} }

func (cheese) shapeBody(s body) body {
	s.base.Form = snakes.Bead
	return s
}

func (cheese) expectBody(_ *frame.Frame, kinds []snakes.Piece) (strung []snakes.Piece) {
	for _, kind := range kinds {
		for _, kind.Form = range [...]snakes.Form{snakes.Bead, snakes.Hole} {
			strung = append(strung, kind)
		}
	}
	return strung
}

func cheeseIcon(f paint.Figure) {
	const outline = 0x8f5608
	side, top := canvas.Polygon(-0.82, -0.02, 0.82, -0.2, 0.82, 0.52, -0.82, 0.7), canvas.Polygon(-0.82, -0.02, 0.25, -0.7, 0.62, -0.52, 0.82, -0.2)
	f.Outlined(side.Or(top).Grow(0.04).Without(canvas.Circle(-0.88, 0.36, 0.16)), 0xffc52e, outline)
	f.Paint(top.Grow(0.03), 0xffe98a)
	for _, hole := range [...]canvas.Shape{
		canvas.Circle(-0.32, 0.34, 0.2), canvas.Circle(0.42, 0.12, 0.17), canvas.Circle(0.14, 0.45, 0.1), canvas.Ellipse(0.2, -0.37, 0.18, 0.09),
	} {
		f.Paint(hole, 0xb8700c)
		f.Paint(hole.And(hole.Moved(0.04, 0.06)), 0xe09a18)
	}
}
