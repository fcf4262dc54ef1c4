package window

import (
	"math"
	"time"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

const (
	// A shield warns of its end for this long.
	failingTicks = 3 * game.TicksPerSecond
	failingPulse = 600 * time.Millisecond
	bubbleRadius = 0.98
	bubbleColor  = 0x6fd4ff
)

// drawShield draws a bubble round the head, which throbs as it is about to fail.
func (b *boardPainter) drawShield(v viewport, snake int) {
	scene := b.shown.Scene
	left := scene.TicksLeft(scene.Snakes[snake], game.Shield)
	if left == 0 {
		return
	}
	if left < failingTicks && b.animated() {
		b.canvas.SetOpacity(0.62 + 0.38*math.Cos(2*math.Pi*b.cycle(failingPulse)))
	} else if left < failingTicks {
		b.canvas.SetOpacity(0.55)
	}
	way := b.headCrawl(snake)
	b.canvas.Clip(v.roomForHead(way.way))
	v.carry(b.drawing(shapeKey{name: "bubble", size: v.cell}, bubbleRadius+0.1, figure.bubble), way)
	b.canvas.Clip(v.area)
	b.canvas.SetOpacity(1)
}

func (f figure) bubble() {
	blue, ball := f.tint(bubbleColor), canvas.Circle(0, 0, bubbleRadius)
	f.Shade(func(x, y float64) canvas.Color {
		return blue.Alpha((0.12 + 0.68*math.Pow(canvas.Length(x, y)/bubbleRadius, 5)) * f.Coverage(ball(x, y)))
	})
	f.Edged(ball.Outline(0.028), f.tint(0xffffff), f.tint(0x1c6cc8), 0.03)
	shine := canvas.Circle(0, 0, 0.76*bubbleRadius).Outline(0.055)
	f.gleam(shine.And(canvas.Circle(-0.55, -0.55, 0.36)).Or(shine.Grow(-0.02).And(canvas.Circle(0.55, 0.55, 0.2))))
}

// burstShield scatters the bubble, and marks the blow that it took.
func (b *boardPainter) burstShield(event game.Event) {
	const shards = 10
	head, t := spotOf(b.shown.Scene.Snakes[event.Snake].Head()), &b.palette
	b.burst(spotOf(event.At), 8, 1.2, t.eye, t.gold)
	for i := range shards {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / shards)
		s := spark{from: spot{head.x + bubbleRadius*cos, head.y + bubbleRadius*sin}, life: 650 * time.Millisecond}
		if s.stamp = b.shard(2 * math.Pi * float64(i) / shards); b.lively() {
			s.travel = spot{(1.1 + 0.5*float64(i%2)) * cos, (1.1 + 0.5*float64(i%2)) * sin}
		}
		b.launch(s)
	}
}

// shard returns the piece of a bubble that lay at an angle.
func (b *boardPainter) shard(angle float64) func(cell int) *canvas.Stamp {
	return func(cell int) *canvas.Stamp {
		return b.drawing(shapeKey{name: "shard", size: cell, variant: round(100 * angle)}, 0.45, func(f figure) {
			f.line /= 2
			f.outlined(canvas.Polygon(0.06, -0.28, 0.12, 0, 0.06, 0.28, -0.26, 0.06).Turned(angle), 0xc8f0ff, 0x1c6cc8)
		})
	}
}
