package window

import (
	"time"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

const (
	beaconTime   = 620 * time.Millisecond
	beaconStages = 6
)

// beacon leads a player's eye from where their head was to where it suddenly is.
type beacon struct {
	from, to spot
	born     time.Duration
	color    canvas.Color
	turned   bool // the head goes a new way
}

// beckon lights a snake's beacon. It has only one, so that fast meals do not litter the board.
func (b *boardPainter) beckon(event game.Event, color canvas.Color, turned bool) {
	if b.person(event.Snake) && !b.quiet && !b.shown.Stepwise {
		b.effects.beacons[event.Snake] = &beacon{spotOf(event.From), spotOf(event.At), b.now, color, turned}
		b.keepDrawing(beaconTime)
	}
}

func (b *boardPainter) drawBeacons(v viewport) {
	for snake, lit := range b.effects.beacons {
		if lit == nil || b.now >= lit.born+beaconTime {
			continue
		}
		age, head := b.since(lit.born, beaconTime), b.headSpot(snake)
		b.drawTrail(v, lit, age)
		stage := 0
		if b.lively() {
			stage = round(beaconStages * (1 - easeOut(2.2*age)))
		}
		reach := 1.05 + 1.5*float64(stage)/beaconStages
		b.canvas.SetOpacity(3.5 * (1 - age))
		v.put(b.drawing(shapeKey{"beacon", v.cell, stage, lit.color}, reach+0.25, func(f figure) {
			ring := canvas.Circle(0, 0, reach)
			f.Fill(ring.Outline(0.14), b.palette.pupil.Alpha(0.55))
			f.Fill(ring.Outline(0.09), lit.color)
			f.Fill(ring.Outline(0.03), b.palette.eye)
		}), head)
		if lit.turned {
			b.drawNewWay(v, head, b.shown.Scene.Snakes[snake].Aim)
		}
	}
	b.canvas.SetOpacity(1)
}

// drawTrail draws a line of stars that grow towards the head, and fade from the far end.
func (b *boardPainter) drawTrail(v viewport, lit *beacon, age float64) {
	const mostStars = 40
	stars := min(round(1.3*canvas.Length(lit.to.x-lit.from.x, lit.to.y-lit.from.y)), mostStars)
	for i := range stars - 1 {
		along := float64(i) / float64(stars)
		b.canvas.SetOpacity(4 * (0.45 + 0.4*along - age))
		size := round(float64(v.cell) * (0.2 + 0.05*float64(round(3*along))))
		v.put(b.drawing(shapeKey{name: "trail", size: size, color: lit.color}, 1.4, func(f figure) {
			f.Edged(canvas.Star(4, 0.4, 0.85), b.palette.eye, lit.color, 0.2)
		}), lit.from.toward(lit.to, along))
	}
}
