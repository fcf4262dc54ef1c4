package peacock

import (
	"image"
	"iter"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// arrowStages is the number of sizes through which an arrow grows in a beat.
const arrowStages = 6

// warnedCells yields each cell that the next step makes deadly: its place within the next square, and its pixels.
func warnedCells(fr *frame.Frame, v frame.Viewport) iter.Seq2[entities.Point, image.Rectangle] {
	return func(yield func(entities.Point, image.Rectangle) bool) {
		peacock := fr.Shown.Scene.Peacock
		if peacock == nil || fr.Shown.Phase == view.Over {
			return
		}
		for within := range rim(peacock.Side) {
			if warned(peacock, within) && !yield(within, v.CellArea(peacock.Corner.Add(peacock.Next).Add(within))) {
				return
			}
		}
	}
}

// warned reports whether a place is in the peacock's next square but not in its present one.
func warned(peacock *entities.Peacock, within entities.Point) bool {
	square := image.Rect(0, 0, peacock.Side, peacock.Side)
	return image.Point(within).In(square) && !image.Point(within.Add(peacock.Next)).In(square)
}

// drawWarningGround tints the warned cells, and fills them from the square outwards as the step nears.
func (pk *Painter) drawWarningGround(fr *frame.Frame, v frame.Viewport) {
	peacock, filled := fr.Shown.Scene.Peacock, v.Cell
	if !fr.Shown.Stepwise && !pk.track.hurried {
		filled = paint.Round(beat(fr) * float64(v.Cell))
	}
	reached := v.Square(*peacock).Add(image.Point(peacock.Next).Mul(filled))
	for _, cell := range warnedCells(fr, v) {
		v.Fill(cell, fr.Palette.Warning.Mix(fr.Palette.Gold, 0.6).Alpha(0.3))
		v.Fill(cell.Intersect(reached), fr.Palette.Warning.Alpha(0.65))
	}
}

// DrawWarning outlines the warned cells and puts an arrow on each, over whatever snake lies there.
func (pk *Painter) DrawWarning(fr *frame.Frame, v frame.Viewport) {
	scene, t, stage := fr.Shown.Scene, &fr.Palette, arrowStages
	if pk.strutting(fr) {
		stage = paint.Round(beat(fr) * arrowStages)
	}
	line := max(v.Cell/14, 1)
	for within, cell := range warnedCells(fr, v) {
		step := scene.Peacock.Next
		for side, way := range [...]entities.Direction{entities.Up, entities.Down, entities.Left, entities.Right} {
			beyond := within.Add(way.Offset())
			if !warned(scene.Peacock, beyond) && !image.Point(beyond.Add(step)).In(image.Rect(0, 0, scene.Peacock.Side, scene.Peacock.Side)) {
				drawDashes(v, cell, line, side, t.Dashes)
			}
		}
		if fr.Shown.HoldsFood(scene.Board.Shift(scene.Peacock.Stepped(scene.Board).Corner, within)) {
			continue // an arrow would hide it
		}
		v.Slide(fr.Shape(paint.Key{Name: "step", Size: v.Cell, Variant: 9*stage + step.X + 3*step.Y}, 0.5, func(s *canvas.Sketch) {
			reach := max(0.26, min(0.4, 4/float64(v.Cell))) + 0.08*float64(stage)/arrowStages // a small cell needs all its room
			t.SketchArrow(s, step, reach, max(0.045, 0.8/float64(v.Cell)))
		}), paint.Middle(cell))
	}
}

// drawDashes draws a broken line along one of a cell's sides, which are in the order that paint.Sides gives.
func drawDashes(v frame.Viewport, cell image.Rectangle, width, side int, color canvas.Color) {
	dash := paint.Sides(cell, width)[side]
	for _, eighths := range [...][2]int{{0, 1}, {3, 5}, {7, 8}} {
		if from, to := eighths[0]*v.Cell/8, eighths[1]*v.Cell/8; side < 2 {
			dash.Min.X, dash.Max.X = cell.Min.X+from, cell.Min.X+to
		} else {
			dash.Min.Y, dash.Max.Y = cell.Min.Y+from, cell.Min.Y+to
		}
		v.Fill(dash, color)
	}
}
