package icons

import (
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// coloured are the icons that have colours of their own. Each lies in a square that reaches 1 from the origin.
var coloured = func() map[view.Picture]func(paint.Figure) {
	all := board.Icons()
	all[view.Star], all[view.Streak], all[view.GhostSnake] = sketchStar, sketchFlame, sketchGhost
	return all
}()

var plumpStar = canvas.Star(5, 0.52, 1.06).And(canvas.Circle(0, 0, 0.94)).Moved(0, 0.06)

func sketchStar(f paint.Figure) {
	f.Plump(plumpStar, 0xffd23e, 0x9a5a08)
	f.Gleam(canvas.Line(-0.02, -0.48, -0.14, -0.2, 0.05))
}

func sketchFlame(f paint.Figure) {
	tongue := func(x, y, radius, tipX, tipY float64) canvas.Shape {
		return paint.Taper(paint.Pt(x, y), radius, paint.Pt(tipX, tipY), 0.02)
	}
	fire := tongue(0, 0.28, 0.58, 0.08, -0.86).Blend(tongue(-0.28, 0.25, 0.32, -0.56, -0.4), 0.05).Blend(tongue(0.32, 0.3, 0.28, 0.6, -0.22), 0.05)
	f.Plump(fire, 0xff6a24, 0x92200c)
	f.Paint(tongue(0, 0.42, 0.36, -0.04, -0.3), 0xffc32e)
	f.Paint(tongue(0, 0.58, 0.18, 0.02, 0.16), 0xfff6cc)
}

func sketchGhost(f paint.Figure) {
	shroud := canvas.Circle(0, -0.2, 0.66).Or(canvas.Box(0, 0.2, 0.66, 0.42, 0)).Or(canvas.Circle(0, 0.62, 0.22)).Or(canvas.Circle(0.44, 0.62, 0.22).Paired())
	f.Plump(shroud, 0xf2f6ff, 0x56689c)
	f.Paint(canvas.Ellipse(0.26, -0.22, 0.14, 0.19).Paired(), 0x2a3560)
	f.Gleam(canvas.Circle(-0.3, -0.29, 0.05).Or(canvas.Circle(0.22, -0.29, 0.05)))
	f.Paint(paint.Polyline(0.045, 0, 0.14, 0, 0.36, 0.11, 0.5).Paired(), 0xe0546b)
}
