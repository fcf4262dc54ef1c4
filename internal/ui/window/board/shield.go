package board

import (
	"math"
	"time"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const (
	// A shield warns of its end for this long.
	failingTicks = 3 * game.TicksPerSecond
	failingPulse = 600 * time.Millisecond
	bubbleRadius = 0.98
)

// drawShield draws a bubble round the head, which throbs as it is about to fail. A snake that has lost a heart has a rosy one while it is safe.
func drawShield(fr *frame.Frame, v frame.Viewport, snake int) {
	scene := fr.Shown.Scene
	left, color := scene.TicksLeft(scene.Snakes[snake], game.Shield), bubbleColors{paint.BubbleColor, 0x1c6cc8}
	failing := left < failingTicks
	if recovering := scene.Recovering(scene.Snakes[snake]); recovering > 0 && !scene.Over() {
		failing, color = recovering < 0.4, bubbleColors{0xff9db4, heartRed}
	} else if left == 0 {
		return
	}
	if failing && fr.Animated() {
		fr.Canvas.SetOpacity(0.62 + 0.38*math.Cos(2*math.Pi*fr.Cycle(failingPulse)))
	} else if failing {
		fr.Canvas.SetOpacity(0.55)
	}
	way := fr.HeadCrawl(snake)
	fr.Canvas.Clip(v.RoomForHead(way.Way))
	v.Carry(fr.Drawing(paint.Key{Name: "bubble", Size: v.Cell, Variant: int(color.film)}, bubbleRadius+0.1, color.sketch), way)
	fr.Canvas.Clip(v.Area)
	fr.Canvas.SetOpacity(1)
}

type bubbleColors struct{ film, rim uint32 }

func (c bubbleColors) sketch(f paint.Figure) {
	film, ball := f.Tint(c.film), canvas.Circle(0, 0, bubbleRadius)
	f.ShadeIn(ball, func(x, y float64) canvas.Color {
		out := canvas.Length(x, y) / bubbleRadius
		return film.Alpha(0.12 + 0.68*out*out*out*out*out)
	})
	f.Edged(ball.Outline(0.028), f.Tint(0xffffff), f.Tint(c.rim), 0.03)
	shine := canvas.Circle(0, 0, 0.76*bubbleRadius).Outline(0.055)
	f.Gleam(shine.And(canvas.Circle(-0.55, -0.55, 0.36)).Or(shine.Grow(-0.02).And(canvas.Circle(0.55, 0.55, 0.2))))
}

// burstShield scatters the bubble, and marks the blow that it took.
func burstShield(fr *frame.Frame, event game.Event, sparks *sparks) {
	const shards = 10
	head, t := paint.PointOf(fr.Shown.Scene.Snakes[event.Snake].Head()), &fr.Palette
	sparks.burst(fr, paint.PointOf(event.At), 8, 1.2, t.Eye, t.Gold)
	for i := range shards {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / shards)
		s := spark{from: paint.Pt(head.X+bubbleRadius*cos, head.Y+bubbleRadius*sin), life: 650 * time.Millisecond}
		if s.img = shard(fr, 2*math.Pi*float64(i)/shards); fr.Lively() {
			s.travel = paint.Pt((1.1+0.5*float64(i%2))*cos, (1.1+0.5*float64(i%2))*sin)
		}
		sparks.launch(fr, s)
	}
}

// shard returns the piece of a bubble that lay at an angle.
func shard(fr *frame.Frame, angle float64) func(cell int) *canvas.Image {
	return func(cell int) *canvas.Image {
		return fr.Drawing(paint.Key{Name: "shard", Size: cell, Variant: paint.Round(100 * angle)}, 0.45, func(f paint.Figure) {
			f.Line /= 2
			f.Outlined(canvas.Polygon(0.06, -0.28, 0.12, 0, 0.06, 0.28, -0.26, 0.06).Turned(angle), 0xc8f0ff, 0x1c6cc8)
		})
	}
}

func shieldIcon(f paint.Figure) {
	shape := canvas.Circle(-0.42, -0.22, 1.16).Paired().And(canvas.Polygon(-1, -0.48, 0, -0.86, 1, -0.48, 1, 1, -1, 1))
	f.Plump(shape, 0xe8f0fa, 0x1c3470)
	field := shape.Grow(-0.14)
	f.Paint(field, 0x3fa4ff)
	f.Paint(field.And(canvas.Box(1, 0, 1, 1, 0)), 0x2272e0)
	f.Paint(canvas.Star(4, 0.17, 0.42).Moved(0, -0.08), 0xffffff)
}
