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

// The number of sizes through which an arrow, and the glow under it, grow in a beat.
const arrowStages, glowStages = 6, 12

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

// countdown returns which of some stages the wait for the next step has reached. It is the last wherever motion is unwanted.
func (pk *Painter) countdown(fr *frame.Frame, stages int) int {
	if !pk.track.strutting(fr) {
		return stages
	}
	return paint.Round(beat(fr) * float64(stages))
}

// DrawGround puts a glow on the warned cells, under whatever stands there.
func (pk *Painter) DrawGround(fr *frame.Frame, v frame.Viewport) {
	for _, cell := range warnedCells(fr, v) {
		v.Slide(glow(fr, v.Cell, pk.countdown(fr, glowStages)), cell.Min)
	}
}

// glow returns the mark on a warned cell, which grows as the step nears.
func glow(fr *frame.Frame, cell, stage int) *canvas.Image {
	return fr.Shapes.Get(paint.Key{Name: "warned cell", Size: cell, Variant: stage}, func() *canvas.Image {
		t, unit := &fr.Palette, float64(cell)
		s := canvas.NewSketchIn(image.Rect(0, 0, cell, cell), unit/2, unit/2, unit)
		near := float64(stage) / glowStages
		s.Blur(canvas.Circle(0, 0, 0.28+0.12*near), t.Danger.Mix(t.Warning, 0.35).Alpha(0.45+0.45*near), 0.2)
		return s.Image()
	})
}

// DrawWarning puts an arrow on each warned cell, over whatever snake lies there.
func (pk *Painter) DrawWarning(fr *frame.Frame, v frame.Viewport) {
	scene, stage := fr.Shown.Scene, pk.countdown(fr, arrowStages)
	for within, cell := range warnedCells(fr, v) {
		if fr.Shown.HoldsFood(scene.Board.Shift(scene.Peacock.Stepped(scene.Board).Corner, within)) {
			continue // an arrow would hide it
		}
		v.Slide(arrow(fr, scene.Peacock.Next, stage), paint.Middle(cell))
	}
}

func arrow(fr *frame.Frame, step entities.Point, stage int) *canvas.Image {
	cell := fr.Layout.Cell
	return fr.Shape(paint.Key{Name: "step", Size: cell, Variant: 9*stage + step.X + 3*step.Y}, 0.5, func(s *canvas.Sketch) {
		reach := max(0.24, min(0.4, 4/float64(cell))) + 0.06*float64(stage)/arrowStages // a small cell needs all its room
		fr.Palette.SketchArrow(s, step, reach, max(0.045, 0.8/float64(cell)))
	})
}

// ExpectWarnings has the glows and the arrows drawn ahead.
func ExpectWarnings(fr *frame.Frame) {
	fr.Later.AddEach(glowStages+1, func(stage int) { glow(fr, fr.Layout.Cell, stage) })
	for _, step := range entities.Compass() {
		fr.Later.AddEach(arrowStages+1, func(stage int) { arrow(fr, step, stage) })
	}
}

// rim yields the places along the edges of a square.
func rim(side int) iter.Seq[entities.Point] {
	return func(yield func(entities.Point) bool) {
		for y := range side {
			step := 1
			if y > 0 && y < side-1 {
				step = side - 1
			}
			for x := 0; x < side; x += step {
				if !yield(entities.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
