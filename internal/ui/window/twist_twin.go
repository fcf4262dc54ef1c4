package window

import (
	"math"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

const (
	sleeperSize = 0.86 // as a share of the head that is awake
	snorePeriod = 1800 * time.Millisecond
)

// drawSleeper draws the second head, which sleeps at the tail until the snake eats.
func (b *boardPainter) drawSleeper(v viewport, s body) {
	if !s.look.blunt || !b.lit(s.Tail()) {
		return
	}
	end := s.Len() - 1
	way := crawlOnto(s.Contestant, end, 1-(s.tail-float64(end)))
	// It ends each move facing the way that it would set off.
	angle := angleOf(s.HeadingAt(end - 1).Opposite().Offset())
	if way.share < 1 {
		angle += math.Remainder(angleOf(way.way)+math.Pi-angle, 2*math.Pi) * easeOut((1-way.share)/swingShare)
	}
	v.carry(b.head(face{
		marking: s.look.marking, ghostly: s.look.coat == ghostly, pixels: round(sleeperSize * float64(v.cell)), angle: headAngleOf(angle), asleep: true,
	}), way)
	if s.look.coat != ghostly {
		b.drawSnores(v, way.arriving())
	}
}

func (b *boardPainter) drawSnores(v viewport, head spot) {
	drift := 0.3
	if b.animated() {
		drift = b.cycle(snorePeriod)
	}
	for _, age := range [...]float64{drift / 2, drift/2 + 0.5} {
		b.canvas.SetOpacity(min(6*age, 4*(1-age)))
		size := round(float64(v.cell) * (0.12 + 0.035*math.Floor(4*age)))
		v.put(b.drawing(shapeKey{name: "snore", size: size}, 1.6, func(f figure) {
			letter := polyline(0.24, -0.7, -0.8, 0.7, -0.8, -0.7, 0.8, 0.7, 0.8)
			f.Fill(letter.Grow(0.26), b.palette.pupil.Alpha(0.8))
			f.Fill(letter, b.palette.eye)
		}), spot{head.x + 0.3 + 0.65*age, head.y - 0.45 - 0.85*age})
	}
	b.canvas.SetOpacity(1)
}

func (b *boardPainter) followReversal(event game.Event) {
	b.effects.meals[event.Snake] = nil // their places were counted from the other end
	b.beckon(event, b.palette.gold, true)
}

// drawNewWay points the way that a snake will set off.
func (b *boardPainter) drawNewWay(v viewport, head spot, way entities.Direction) {
	v.put(b.drawing(shapeKey{name: "new way", size: v.cell, variant: int(way)}, 0.7, func(f figure) {
		b.palette.sketchArrow(f.Sketch, way.Offset(), 0.52, f.line)
	}), head.plus(way.Offset(), 1.2))
}
