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
	starSizes    = 4
)

// beacon leads a player's eye from where their head was to where it suddenly is.
type beacon struct {
	from, to paint.Point
	born     time.Duration
	color    canvas.Color // of its trail
	turned   bool         // the head goes a new way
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
		fr.Canvas.SetOpacity(3.5 * (1 - age))
		v.Put(beaconRing(fr, stage), head)
		if lit.turned {
			drawNewWay(fr, v, head, fr.Shown.Scene.Snakes[snake].Aim)
		}
	}
	fr.Canvas.SetOpacity(1)
}

func beaconRing(fr *frame.Frame, stage int) *canvas.Image {
	reach := 1.05 + 1.5*float64(stage)/beaconStages
	return fr.Drawing(paint.Key{Name: "beacon", Size: fr.Layout.Cell, Variant: stage}, reach+0.25, func(f paint.Figure) {
		ring := canvas.Circle(0, 0, reach)
		f.Fill(ring.Outline(0.14), fr.Palette.Pupil.Alpha(0.55))
		f.Fill(ring.Outline(0.09), fr.Palette.Gold)
		f.Fill(ring.Outline(0.03), fr.Palette.Eye)
	})
}

// drawTrail draws a line of stars that grow towards the head, and fade from the far end.
func drawTrail(fr *frame.Frame, v frame.Viewport, lit *beacon, age float64) {
	const mostStars = 40
	stars := min(paint.Round(1.3*canvas.Length(lit.to.X-lit.from.X, lit.to.Y-lit.from.Y)), mostStars)
	for i := range stars - 1 {
		along := float64(i) / float64(stars)
		fr.Canvas.SetOpacity(4 * (0.45 + 0.4*along - age))
		v.Put(trailStar(fr, lit.color, paint.Round((starSizes-1)*along)), lit.from.Toward(lit.to, along))
	}
}

func trailStar(fr *frame.Frame, color canvas.Color, size int) *canvas.Image {
	pixels := paint.Round(float64(fr.Layout.Cell) * (0.2 + 0.05*float64(size)))
	return fr.Drawing(paint.Key{Name: "trail", Size: pixels, Color: color}, 1.4, func(f paint.Figure) {
		f.Edged(canvas.Star(4, 0.4, 0.85), fr.Palette.Eye, color, 0.2)
	})
}

func expectBeacon(fr *frame.Frame, color canvas.Color) {
	fr.Later.AddEach(beaconStages+1, func(stage int) { beaconRing(fr, stage) })
	fr.Later.AddEach(starSizes, func(size int) { trailStar(fr, color, size) })
}

// drawNewWay points the way that a snake will set off.
func drawNewWay(fr *frame.Frame, v frame.Viewport, head paint.Point, way entities.Direction) {
	v.Put(wayArrow(fr, way), head.Plus(way.Offset(), 1.2))
}

func wayArrow(fr *frame.Frame, way entities.Direction) *canvas.Image {
	return fr.Drawing(paint.Key{Name: "new way", Size: fr.Layout.Cell, Variant: int(way)}, 0.7, func(f paint.Figure) {
		fr.Palette.SketchArrow(f.Sketch, way.Offset(), 0.52, f.Line)
	})
}
