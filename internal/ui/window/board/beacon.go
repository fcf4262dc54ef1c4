package board

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const (
	beaconTime   = 620 * time.Millisecond
	beaconStages = 6
)

// beacon leads a player's eye from where their head was to where it suddenly is.
type beacon struct {
	from, to paint.Point
	born     time.Duration
	color    canvas.Color
	turned   bool // the head goes a new way
}

// beacons has a place for each snake's.
type beacons []*beacon

// light lights a snake's beacon. It has only one, so that fast meals do not litter the board.
func (all beacons) light(fr *frame.Frame, event game.Event, color canvas.Color, turned bool) {
	if fr.IsLocal(event.Snake) && !fr.Backdrop && !fr.Shown.Stepwise {
		all[event.Snake] = &beacon{paint.PointOf(event.From), paint.PointOf(event.At), fr.Now, color, turned}
		fr.KeepDrawing(beaconTime)
	}
}

func (all beacons) draw(fr *frame.Frame, v frame.Viewport) {
	for snake, lit := range all {
		if lit == nil || fr.Now >= lit.born+beaconTime {
			continue
		}
		age, head := fr.Since(lit.born, beaconTime), fr.HeadAt(snake)
		drawTrail(fr, v, lit, age)
		stage := 0
		if fr.Lively() {
			stage = paint.Round(beaconStages * (1 - paint.EaseOut(2.2*age)))
		}
		reach := 1.05 + 1.5*float64(stage)/beaconStages
		fr.Canvas.SetOpacity(3.5 * (1 - age))
		v.Put(fr.Drawing(paint.Key{Name: "beacon", Size: v.Cell, Variant: stage, Color: lit.color}, reach+0.25, func(f paint.Figure) {
			ring := canvas.Circle(0, 0, reach)
			f.Fill(ring.Outline(0.14), fr.Palette.Pupil.Alpha(0.55))
			f.Fill(ring.Outline(0.09), lit.color)
			f.Fill(ring.Outline(0.03), fr.Palette.Eye)
		}), head)
		if lit.turned {
			drawNewWay(fr, v, head, fr.Shown.Scene.Snakes[snake].Aim)
		}
	}
	fr.Canvas.SetOpacity(1)
}

// drawTrail draws a line of stars that grow towards the head, and fade from the far end.
func drawTrail(fr *frame.Frame, v frame.Viewport, lit *beacon, age float64) {
	const mostStars = 40
	stars := min(paint.Round(1.3*canvas.Length(lit.to.X-lit.from.X, lit.to.Y-lit.from.Y)), mostStars)
	for i := range stars - 1 {
		along := float64(i) / float64(stars)
		fr.Canvas.SetOpacity(4 * (0.45 + 0.4*along - age))
		size := paint.Round(float64(v.Cell) * (0.2 + 0.05*float64(paint.Round(3*along))))
		v.Put(fr.Drawing(paint.Key{Name: "trail", Size: size, Color: lit.color}, 1.4, func(f paint.Figure) {
			f.Edged(canvas.Star(4, 0.4, 0.85), fr.Palette.Eye, lit.color, 0.2)
		}), lit.from.Toward(lit.to, along))
	}
}

// drawNewWay points the way that a snake will set off.
func drawNewWay(fr *frame.Frame, v frame.Viewport, head paint.Point, way entities.Direction) {
	v.Put(fr.Drawing(paint.Key{Name: "new way", Size: v.Cell, Variant: int(way)}, 0.7, func(f paint.Figure) {
		fr.Palette.SketchArrow(f.Sketch, way.Offset(), 0.52, f.Line)
	}), head.Plus(way.Offset(), 1.2))
}
