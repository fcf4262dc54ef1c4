package window

import (
	"math"
	"time"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

const (
	flapPeriod = 460 * time.Millisecond
	flapStages = 6
	// A food reaches its new cell in this many of the player's moves, so it spends most of its time there.
	flightMoves   = 1.4
	longestFlight = 280 * time.Millisecond
)

// takeOff starts a food's flight from the cell that it has just left.
func (b *boardPainter) takeOff(food *serving) {
	move := float64(time.Second) / b.shown.Scene.CellsPerSecond(0)
	food.flewAt, food.flight = b.now, min(time.Duration(flightMoves*move), longestFlight)
	b.keepDrawing(food.flight)
}

// foodSpot returns where a food is drawn: on its cell, or on its way there.
func (b *boardPainter) foodSpot(food serving) spot {
	if food.flight == 0 || b.shown.Stepwise {
		return spotOf(food.At)
	}
	return spotOf(food.At).plus(food.Drift, smooth(b.since(food.flewAt, food.flight))-1)
}

// drawPerch frames the cell that a food counts as being in, and points to where it is heading.
func (b *boardPainter) drawPerch(v viewport, food entities.Food) {
	t, way := &b.palette, food.Drift
	v.put(b.drawing(shapeKey{name: "perch", size: v.cell, variant: way.X + 3*way.Y}, 1.4, func(f figure) {
		cell := canvas.Box(0, 0, 0.5, 0.5, 0.16)
		f.Fill(cell, t.eye.Alpha(0.35))
		arrow := canvas.Line(1.12, 0.17, 1.3, 0, 0.05).Mirrored().Or(canvas.Circle(0.92, 0, 0.06)).Turned(angleOf(way))
		marks := cell.Outline(0.03).Or(arrow)
		f.Fill(marks.Grow(0.6*f.line), t.pupil.Alpha(0.75))
		f.Fill(marks, t.eye)
	}), spotOf(food.At))
}

// drawWings draws them from behind something that reaches so many tenths of a cell from its middle.
func (b *boardPainter) drawWings(v viewport, at spot, tenths, offbeat int) {
	stage := flapStages - 1
	if b.animated() {
		stage = flapStage(b.cycle(flapPeriod) + float64(offbeat%8)/8)
	}
	v.put(b.drawing(shapeKey{name: "wings", size: v.cell, variant: 10*stage + tenths}, 1.6, func(f figure) {
		f.line *= 0.7
		f.wings(spot{float64(tenths)/10 - 0.1, -0.04}, 0.82, flapAngle(stage), 0xffffff, 0x4a6c9c)
	}), at)
}

func flapStage(cycle float64) int { return round(flapStages * (1 + math.Sin(2*math.Pi*cycle)) / 2) }

func flapAngle(stage int) float64 { return 0.8*float64(stage)/flapStages - 0.25 }
