package board

import (
	"snakegame/entities"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

// winged gives wings to each food that drifts.
type winged struct{ noTwist }

func beginWinged(parts) twist { return winged{} }

func (winged) drawOnFood(fr *frame.Frame, v frame.Viewport, food shownFood, at layer) {
	switch {
	case food.Drift == entities.Point{}:
	case at == underAllFoods:
		drawPerch(fr, v, food.Food)
	case at == underFood:
		drawWings(fr, v, placeOf(fr, food), food.girth, food.Look)
	}
}

// drawPerch frames the cell that a food counts as being in, and points to where it is heading.
func drawPerch(fr *frame.Frame, v frame.Viewport, food entities.Food) {
	t, way := &fr.Palette, food.Drift
	v.Put(fr.Drawing(paint.Key{Name: "perch", Size: v.Cell, Variant: way.X + 3*way.Y}, 1.4, func(f paint.Figure) {
		cell := canvas.Box(0, 0, 0.5, 0.5, 0.16)
		ink := t.InkOn(t.Lawn)
		f.Fill(cell, t.Eye.Alpha(0.35))
		arrow := canvas.Line(1.12, 0.17, 1.3, 0, 0.055).Mirrored().Or(canvas.Circle(0.92, 0, 0.06)).Turned(paint.AngleOf(way))
		marks := cell.Outline(0.025).Or(arrow)
		f.Fill(marks.Grow(0.6*f.Line), t.InkOn(ink).Alpha(0.75))
		f.Fill(marks, ink)
	}), paint.PointOf(food.At))
}

// drawWings draws them from behind something that reaches so many tenths of a cell from its middle.
func drawWings(fr *frame.Frame, v frame.Viewport, at paint.Point, tenths, offbeat int) {
	stage := paint.FlapStages - 1
	if fr.Animated() {
		stage = paint.FlapStage(fr.Cycle(paint.FlapPeriod) + float64(offbeat%8)/8)
	}
	v.Put(fr.Drawing(paint.Key{Name: "wings", Size: v.Cell, Variant: 10*stage + tenths}, 1.6, func(f paint.Figure) {
		feathers := uint32(0xffffff)
		if paint.Brightness(fr.Palette.Lawn) > 0.85 { // marble or snow
			feathers = 0x2c9cf8
		}
		f.Wings(paint.Pt(float64(tenths)/10-0.1, -0.04), 0.82, paint.FlapAngle(stage), feathers, 0x1c3468)
	}), at)
}

func wingedIcon(f paint.Figure) {
	f.Wings(paint.Pt(0.22, 0.06), 0.8, 0.62, 0xffffff, 0x4a6c9c)
	f.Paint(canvas.Line(0, -0.1, 0.06, -0.36, 0.055), 0x5c3410)
	f.Plump(canvas.Ellipse(0.15, 0.34, 0.38, 0.48).Paired(), 0xf0433a, 0x7c1418)
	f.Gleam(canvas.Line(-0.3, 0.28, -0.22, 0.1, 0.06))
}
