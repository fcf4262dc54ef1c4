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
		v.Put(perch(fr, food.Drift), paint.PointOf(food.At))
	case at == underFood:
		stage := paint.FlapStages - 1
		if fr.Animated() {
			stage = paint.FlapStage(fr.Cycle(paint.FlapPeriod) + float64(food.Look%8)/8)
		}
		v.Put(wings(fr, food.girth, stage), placeOf(fr, food))
	}
}

func (winged) expect(fr *frame.Frame) {
	for _, way := range entities.Compass() {
		if way.X != 0 && way.Y != 0 {
			fr.Later.Add(func() { perch(fr, way) })
		}
	}
	for _, girth := range [...]int{foodGirth, poolGirth} {
		fr.Later.AddEach(paint.FlapStages+1, func(stage int) { wings(fr, girth, stage) })
	}
}

// perch frames the cell that a food counts as being in, and points to where it is heading.
func perch(fr *frame.Frame, way entities.Point) *canvas.Image {
	t := &fr.Palette
	return fr.Drawing(paint.Key{Name: "perch", Size: fr.Layout.Cell, Variant: way.X + 3*way.Y}, 1.4, func(f paint.Figure) {
		cell := canvas.Box(0, 0, 0.5, 0.5, 0.16)
		ink := t.InkOn(t.Lawn)
		f.Fill(cell, t.Eye.Alpha(0.35))
		arrow := canvas.Line(1.12, 0.17, 1.3, 0, 0.055).Mirrored().Or(canvas.Circle(0.92, 0, 0.06)).Turned(paint.AngleOf(way))
		marks := cell.Outline(0.025).Or(arrow)
		f.Fill(marks.Grow(0.6*f.Line), t.InkOn(ink).Alpha(0.75))
		f.Fill(marks, ink)
	})
}

// wings spread from behind something that reaches so many tenths of a cell from its middle.
func wings(fr *frame.Frame, tenths, stage int) *canvas.Image {
	return fr.Drawing(paint.Key{Name: "wings", Size: fr.Layout.Cell, Variant: 10*stage + tenths}, 1.6, func(f paint.Figure) {
		feathers := uint32(0xffffff)
		if paint.Brightness(fr.Palette.Lawn) > 0.85 { // marble or snow
			feathers = 0x2c9cf8
		}
		f.Wings(paint.Pt(float64(tenths)/10-0.1, -0.04), 0.82, paint.FlapAngle(stage), feathers, 0x1c3468)
	})
}

func wingedIcon(f paint.Figure) {
	f.Wings(paint.Pt(0.22, 0.06), 0.8, 0.62, 0xffffff, 0x4a6c9c)
	f.Paint(canvas.Line(0, -0.1, 0.06, -0.36, 0.055), 0x5c3410)
	f.Plump(canvas.Ellipse(0.15, 0.34, 0.38, 0.48).Paired(), 0xf0433a, 0x7c1418)
	f.Gleam(canvas.Line(-0.3, 0.28, -0.22, 0.1, 0.06))
}
