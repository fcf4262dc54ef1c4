package icons

import (
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// Pictures that only the window asks for.
const (
	Paused                = view.Pause
	Muted    view.Picture = "muted"
	LostStar view.Picture = "lost star"
)

const stroke = 0.1

// The icons lie in a square that reaches 1 from the origin.
var (
	triangle = canvas.Star(3, 0.3, 0.6).Turned(math.Pi / 2).Grow(0.1) // points right
	crown    = canvas.Box(0, 0.38, 0.7, 0.16, 0.08).Or(spike(-0.55, 0.05)).Or(spike(0, -0.2)).Or(spike(0.55, 0.05))

	twoTriangles = canvas.Polygon(-0.62, -0.42, -0.04, 0, -0.62, 0.42).Or(canvas.Polygon(0.08, -0.42, 0.66, 0, 0.08, 0.42)).Grow(0.07)

	// A flag with every other square cut out of it.
	chequers = canvas.Box(0.12, -0.26, 0.6, 0.44, 0.04).Without(chequer(-1, -1).Or(chequer(1, -1)).Or(chequer(0, 0)).Or(chequer(-1, 1)).Or(chequer(1, 1)))
	// Half circles, above and below in turn.
	spiral = canvas.Circle(0.08, 0.06, 0.16).Outline(0.085).Or(canvas.Circle(0.08, 0.06, 0.5).Outline(0.085)).And(canvas.Box(0, 1.06, 1, 1, 0)).
		Or(canvas.Circle(-0.09, 0.06, 0.33).Outline(0.085).Or(canvas.Circle(-0.09, 0.06, 0.67).Outline(0.085)).And(canvas.Box(0, -0.93, 1, 1, 0))).
		Or(canvas.Circle(-0.08, 0.06, 0.085)).Or(canvas.Circle(-0.76, 0.06, 0.085))

	tray      = paint.Polyline(0.09, -0.62, 0.26, -0.62, 0.62, 0.62, 0.62, 0.62, 0.26)
	arrowDown = canvas.Line(0, -0.64, 0, 0.2, 0.09).Or(canvas.Line(0, 0.24, 0.34, -0.1, 0.09).Paired())

	speaker = canvas.Box(-0.5, 0, 0.22, 0.24, 0.06).Or(paint.Wedge.Moved(-0.62, 0).And(canvas.Box(-0.4, 0, 0.4, 1, 0)))
	waves   = canvas.Circle(-0.1, 0, 0.42).Outline(0.07).Or(canvas.Circle(-0.1, 0, 0.75).Outline(0.07))

	plainIcons = map[view.Picture]canvas.Shape{
		view.Play:     triangle.Moved(-0.08, 0),
		view.Forward:  twoTriangles,
		view.Rewind:   twoTriangles.Turned(math.Pi),
		view.Slower:   canvas.Line(-0.5, 0, 0.5, 0, 0.13),
		view.Faster:   canvas.Line(-0.5, 0, 0.5, 0, 0.13).Or(canvas.Line(0, -0.5, 0, 0.5, 0.13)),
		view.Continue: triangle.Moved(0.1, 0).Or(canvas.Box(-0.6, 0, 0.12, 0.58, 0.08)),
		view.Levels:   canvas.Line(-0.5, -0.65, -0.5, 0.7, stroke).Or(canvas.Box(0.1, -0.27, 0.58, 0.36, 0.05).Without(paint.Wedge.Moved(0.36, -0.27))),
		view.Replay:   canvas.Box(0, 0, 0.72, 0.54, 0.2).Outline(0.08).Or(canvas.Star(3, 0.14, 0.28).Turned(math.Pi / 2).Grow(0.05)),
		view.Settings: paint.Around(4, canvas.Box(0, 0, 0.76, 0.15, 0.06), math.Pi).Or(canvas.Circle(0, 0, 0.56)).Without(canvas.Circle(0, 0, 0.24)),
		view.Help: canvas.Circle(0, -0.3, 0.34).Outline(0.11).Without(canvas.Box(-0.5, 0.2, 0.5, 0.48, 0)).
			Or(canvas.Line(0, 0.05, 0, 0.24, 0.11)).Or(canvas.Circle(0, 0.62, 0.14)),
		view.Quit: canvas.Circle(0, 0.06, 0.58).Outline(stroke).Without(canvas.Box(0, -0.6, 0.28, 0.4, 0)).Or(canvas.Line(0, -0.66, 0, -0.02, stroke)),
		view.Back: canvas.Line(-0.55, 0, 0.6, 0, stroke).Or(canvas.Line(-0.6, 0, -0.12, 0.48, stroke).Mirrored()),
		view.Home: paint.Polyline(stroke, -0.68, -0.02, 0, -0.62, 0.68, -0.02).
			Or(canvas.Box(0, 0.1, 0.46, 0.55, 0.06).And(paint.Wedge.Turned(math.Pi/2).Moved(0, -0.6)).Without(canvas.Box(0, 0.55, 0.14, 0.33, 0.06))),
		view.Again: canvas.Circle(0, 0.04, 0.54).Outline(stroke).Without(paint.Wedge.Turned(-0.6)).
			Or(canvas.Star(3, 0.16, 0.32).Turned(2.0).Grow(0.04).Moved(0.2, -0.48)),
		view.Speed: canvas.Line(-0.6, 0.5, -0.1, 0, 0.12).Or(canvas.Line(0.08, 0.5, 0.58, 0, 0.12)).Mirrored(),
		view.Grid:  canvas.Box(0, 0, 0.66, 0.66, 0.14).Outline(0.07).Or(paint.Around(4, canvas.Line(-0.62, 0.22, 0.62, 0.22, 0.05), 2*math.Pi)),
		view.Theme: canvas.Circle(0, 0, 0.64).Outline(0.08).Or(canvas.Circle(0, 0, 0.64).And(canvas.Box(1, 0, 1, 1, 0))),
		view.Motion: canvas.Circle(0.3, 0, 0.4).Or(canvas.Line(-0.8, 0, -0.32, 0, 0.07)).
			Or(canvas.Line(-0.58, 0.3, -0.24, 0.3, 0.07).Mirrored()),
		view.Fullscreen: paint.Around(4, paint.Polyline(0.09, 0.24, -0.6, 0.6, -0.6, 0.6, -0.24), 2*math.Pi),
		view.Keyboard: canvas.Box(0, -0.3, 0.24, 0.24, 0.07).Or(canvas.Box(-0.56, 0.27, 0.24, 0.24, 0.07)).
			Or(canvas.Box(0, 0.27, 0.24, 0.24, 0.07)).Or(canvas.Box(0.56, 0.27, 0.24, 0.24, 0.07)),
		view.Joystick: paint.Around(2, canvas.Box(0, 0, 0.72, 0.25, 0.1), math.Pi).Without(canvas.Circle(0, 0, 0.13)),
		view.Drag: canvas.Circle(-0.42, 0, 0.2).Or(canvas.Circle(-0.42, 0, 0.4).Outline(0.05)).
			Or(canvas.Line(0.18, 0, 0.78, 0, 0.08)).Or(canvas.Line(0.8, 0, 0.52, 0.28, 0.08).Mirrored()),
		view.Music: canvas.Ellipse(-0.44, 0.48, 0.28, 0.22).Or(canvas.Ellipse(0.38, 0.32, 0.28, 0.22)).
			Or(paint.Polyline(0.075, -0.24, 0.44, -0.24, -0.5, 0.58, -0.68, 0.58, 0.28)).Or(canvas.Polygon(-0.24, -0.5, 0.58, -0.68, 0.58, -0.36, -0.24, -0.18)),
		view.Daily: canvas.Box(0, 0.08, 0.7, 0.64, 0.16).Without(canvas.Box(0, 0.2, 0.56, 0.38, 0.05)).
			Or(canvas.Line(0.36, -0.72, 0.36, -0.5, 0.09).Paired()).Or(canvas.Star(5, 0.15, 0.3).Grow(0.02).Moved(0, 0.23)),
		view.Race:  chequers.Or(canvas.Line(-0.56, -0.68, -0.56, 0.76, 0.08)),
		view.Saved: canvas.Polygon(-0.46, -0.66, 0.46, -0.66, 0.46, 0.68, 0, 0.28, -0.46, 0.68).Grow(0.04),
		view.Copy: canvas.Box(0.18, 0.18, 0.44, 0.52, 0.12).Outline(0.08).
			Or(canvas.Box(-0.18, -0.18, 0.44, 0.52, 0.12).Outline(0.08).Without(canvas.Box(0.18, 0.18, 0.62, 0.7, 0.2))),
		view.Download: tray.Or(arrowDown),
		view.Open:     tray.Or(arrowDown.Turned(math.Pi).Moved(0, -0.42)),
		// A robot's head, and a party popper.
		view.Bot: canvas.Box(0, 0.18, 0.62, 0.5, 0.2).Without(canvas.Circle(0.26, 0.06, 0.15).Paired().Or(canvas.Line(-0.2, 0.42, 0.2, 0.42, 0.055))).
			Or(canvas.Line(0, -0.3, 0, -0.56, 0.06)).Or(canvas.Circle(0, -0.64, 0.14)).Or(canvas.Line(0.78, 0.06, 0.78, 0.3, 0.08).Paired()),
		view.Party: canvas.Polygon(-0.72, 0.72, -0.32, -0.3, 0.3, 0.32).Grow(0.05).Without(canvas.Line(-0.7, 0.02, -0.02, 0.7, 0.045)).
			Or(paint.Polyline(0.065, -0.06, -0.36, 0.04, -0.56, -0.04, -0.76)).Or(paint.Polyline(0.065, 0.36, 0.06, 0.56, -0.04, 0.76, 0.04)).
			Or(canvas.Star(4, 0.14, 0.32).Moved(0.48, -0.48)).Or(canvas.Circle(-0.42, -0.66, 0.09)).Or(canvas.Circle(0.66, 0.42, 0.09)),
		view.Online: canvas.Circle(0, 0, 0.68).Outline(0.07).Or(canvas.Ellipse(0, 0, 0.3, 0.68).Outline(0.055)).Or(canvas.Line(-0.6, 0.23, 0.6, 0.23, 0.05).Mirrored()),
		view.Join: paint.Polyline(0.09, 0.14, -0.62, 0.62, -0.62, 0.62, 0.62, 0.14, 0.62).
			Or(canvas.Line(-0.7, 0, 0.16, 0, 0.09)).Or(canvas.Line(0.2, 0, -0.14, 0.34, 0.09).Mirrored()),
		view.PoorLink: canvas.Box(-0.52, 0.42, 0.17, 0.22, 0.06).Or(canvas.Box(0, 0.22, 0.13, 0.38, 0.04).Outline(0.04)).Or(canvas.Box(0.52, 0, 0.13, 0.6, 0.04).Outline(0.04)),
		view.Crown:    crown,
		view.Lock:     canvas.Box(0, 0.28, 0.54, 0.42, 0.12).Or(canvas.Box(0, -0.16, 0.32, 0.48, 0.32).Outline(0.08)).Without(canvas.Line(0, 0.18, 0, 0.38, 0.09)),
		view.Eye:      canvas.Circle(0, 0.5, 0.92).And(canvas.Circle(0, -0.5, 0.92)).Outline(0.07).Or(canvas.Circle(0, 0, 0.22)),
		view.QR: canvas.Box(0.38, -0.38, 0.23, 0.23, 0.03).Outline(0.07).Paired().Or(canvas.Box(-0.38, 0.38, 0.23, 0.23, 0.03).Outline(0.07)).
			Or(canvas.Box(0.23, 0.23, 0.14, 0.14, 0)).Or(canvas.Box(0.53, 0.53, 0.14, 0.14, 0)),
		view.Language: canvas.Box(0, -0.12, 0.76, 0.6, 0.24).Or(canvas.Polygon(-0.46, 0.3, 0.04, 0.3, -0.46, 0.8)).Without(letterA(0, 0.2, 0.64, 0.075)),
		view.TextSize: letterA(-0.54, 0.56, 0.6, 0.07).Or(letterA(0.34, 0.54, 1.14, 0.1)),
		view.Twists:   spiral,
		view.More:     slider(-0.46, -0.25).Or(slider(0, 0.3)).Or(slider(0.46, -0.1)),
		view.Pencil:   canvas.Polygon(-0.2, -0.5, 0.2, -0.5, 0.2, 0.48, 0, 0.9, -0.2, 0.48).Or(canvas.Box(0, -0.78, 0.2, 0.16, 0.08)).Turned(math.Pi / 4),
		view.Nobody:   canvas.Circle(0, 0, 0.48).Outline(0.065).Or(canvas.Line(-0.33, 0.33, 0.33, -0.33, 0.065)),
		view.Sound:    speaker.Or(waves.And(paint.Wedge.Moved(-0.05, 0))),
		Muted:         speaker.Or(canvas.Line(0.25, 0.25, 0.5, 0, 0.08).Or(canvas.Line(0.75, 0.25, 0.5, 0, 0.08)).Mirrored()),
		LostStar:      plumpStar.Grow(-0.06).Outline(0.07),
		Paused:        canvas.Box(-0.3, 0, 0.17, 0.55, 0.08).Or(canvas.Box(0.3, 0, 0.17, 0.55, 0.08)),
	}
)

// spike is one point of the crown.
func spike(x, y float64) canvas.Shape {
	return canvas.Line(x*1.2, y-0.35, x*0.8-0.14, 0.3, 0.07).Or(canvas.Line(x*1.2, y-0.35, x*0.8+0.14, 0.3, 0.07)).
		Or(canvas.Line(x*1.1, y-0.1, x*0.8, 0.3, 0.1)).Or(canvas.Circle(x*1.2, y-0.38, 0.14))
}

// letterA stands on a point.
func letterA(x, foot, height, line float64) canvas.Shape {
	return canvas.Line(0, -height, 0.4*height, 0, line).Or(canvas.Line(0, -0.28*height, 0.27*height, -0.28*height, line*0.85)).Paired().Moved(x, foot)
}

// slider is a rail with a knob on it.
func slider(y, knob float64) canvas.Shape {
	return canvas.Line(-0.68, y, 0.68, y, 0.06).Or(canvas.Circle(knob, y, 0.18))
}

func chequer(column, row float64) canvas.Shape {
	return canvas.Box(0.14+0.33*column, -0.26+0.24*row, 0.165, 0.12, 0)
}
