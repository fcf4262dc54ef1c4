package window

import (
	"image"
	"iter"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

// arrowStages is the number of sizes through which an arrow grows in a beat.
const arrowStages = 6

// warnedCells yields each cell that the next step makes deadly: its place within the next square, and its pixels.
func (b *boardPainter) warnedCells(v viewport) iter.Seq2[entities.Point, image.Rectangle] {
	return func(yield func(entities.Point, image.Rectangle) bool) {
		peacock := b.shown.Scene.Peacock
		if peacock == nil || b.shown.Phase == view.Over {
			return
		}
		for within := range rim(peacock.Side) {
			if warned(peacock, within) && !yield(within, image.Rect(0, 0, v.cell, v.cell).Add(v.corner(peacock.Corner.Add(peacock.Next).Add(within)))) {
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
func (b *boardPainter) drawWarningGround(v viewport) {
	peacock, filled := b.shown.Scene.Peacock, v.cell
	if !b.shown.Stepwise && !b.effects.peacock.hurried {
		filled = round(b.beat() * float64(v.cell))
	}
	reached := v.square(*peacock).Add(image.Point(peacock.Next).Mul(filled))
	for _, cell := range b.warnedCells(v) {
		v.fill(cell, b.palette.warning.Mix(b.palette.gold, 0.6).Alpha(0.3))
		v.fill(cell.Intersect(reached), b.palette.warning.Alpha(0.65))
	}
}

// drawPeacockWarning outlines the warned cells and puts an arrow on each, over whatever snake lies there.
func (b *boardPainter) drawPeacockWarning(v viewport) {
	scene, t, stage := b.shown.Scene, &b.palette, arrowStages
	if b.strutting() {
		stage = round(b.beat() * arrowStages)
	}
	line := max(v.cell/14, 1)
	for within, cell := range b.warnedCells(v) {
		step := scene.Peacock.Next
		for side, way := range [...]entities.Direction{entities.Up, entities.Down, entities.Left, entities.Right} {
			beyond := within.Add(way.Offset())
			if !warned(scene.Peacock, beyond) && !image.Point(beyond.Add(step)).In(image.Rect(0, 0, scene.Peacock.Side, scene.Peacock.Side)) {
				for _, dash := range dashes(cell, line, side) {
					v.fill(dash, t.dashes)
				}
			}
		}
		at := scene.Board.Shift(scene.Peacock.Stepped(scene.Board).Corner, within)
		if b.effects.foodAt(at) != nil || scene.Bonus != nil && scene.Bonus.At == at {
			continue // an arrow would hide it
		}
		v.slide(b.shape(shapeKey{name: "step", size: v.cell, variant: 9*stage + step.X + 3*step.Y}, 0.5, func(s *canvas.Sketch) {
			reach := max(0.26, min(0.4, 4/float64(v.cell))) + 0.08*float64(stage)/arrowStages // a small cell needs all its room
			t.sketchArrow(s, step, reach, max(0.045, 0.8/float64(v.cell)))
		}), middle(cell))
	}
}

// dashes returns a broken line along one of a cell's sides, which are in the order that sides gives.
func dashes(cell image.Rectangle, width, side int) (line [3]image.Rectangle) {
	strip, eighths := sides(cell, width)[side], func(n int) int { return n * cell.Dx() / 8 }
	for i, span := range [...][2]int{{0, 1}, {3, 5}, {7, 8}} {
		if line[i] = strip; side < 2 {
			line[i].Min.X, line[i].Max.X = cell.Min.X+eighths(span[0]), cell.Min.X+eighths(span[1])
		} else {
			line[i].Min.Y, line[i].Max.Y = cell.Min.Y+eighths(span[0]), cell.Min.Y+eighths(span[1])
		}
	}
	return line
}

// sketchArrow draws an arrow that is light with a dark outline, so that it shows on anything.
func (t *palette) sketchArrow(s *canvas.Sketch, step entities.Point, reach, line float64) {
	tip, stroke := 0.78*reach, 0.23*reach
	arrow := canvas.Line(-tip, 0, tip, 0, stroke).Or(canvas.Line(0.1*reach, 0.62*reach, tip, 0, stroke)).Mirrored().Turned(angleOf(step))
	s.Fill(arrow.Grow(line), t.briar)
	s.Fill(arrow, t.eye.Mix(t.gold, 0.3))
}

// fill covers an area that may lie across a wrapping edge.
func (v viewport) fill(area image.Rectangle, c canvas.Color) {
	v.copies(area, func(shift image.Point) { v.canvas.Fill(area.Add(shift), c) })
}
