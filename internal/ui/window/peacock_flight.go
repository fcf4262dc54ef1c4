package window

import (
	"image"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

const (
	leavingTime  = 1200 * time.Millisecond
	landingTime  = 350 * time.Millisecond
	shadowStages = 8
	facingPlayer = headings / 4
)

// flight is the peacock on its way up from a square, or down to one.
type flight struct {
	square  entities.Peacock
	began   time.Duration
	lasts   time.Duration
	leaving bool
}

func (b *boardPainter) followFlight(event game.Event) {
	f := flight{entities.Peacock{Corner: event.At, Side: b.effects.peacock.last.Side}, b.now, leavingTime, true}
	if landed := b.shown.Scene.Peacock; event.Kind == game.PeacockLanded && landed != nil {
		f.square, f.lasts, f.leaving = *landed, landingTime, false
	}
	if f.square.Side == 0 || b.shown.Stepwise || !f.leaving && b.calm {
		return
	}
	b.effects.flight = f
	b.keepDrawing(f.lasts)
	half, t := float64(f.square.Side-1)/2, &b.palette
	b.burst(spot{float64(event.At.X) + half, float64(event.At.Y) + half}, 18, half+2, t.sand, t.tint(0x2fc274), t.tint(birdSheen))
}

// drawFlight draws the peacock if it is in the air, and reports whether it is.
func (b *boardPainter) drawFlight(v viewport) bool {
	f := b.effects.flight
	if b.now >= f.began+f.lasts || b.layout.bird == 0 {
		return false
	}
	age, pixels, square := b.since(f.began, f.lasts), b.birdPixels(v, f.square), v.square(f.square)
	rise, stage := image.Point{}, flapStages
	if f.leaving {
		b.canvas.SetOpacity(2.5 * (1 - age))
	}
	if b.lively() {
		stage = flapStage(b.cycle(flapPeriod))
		rise.Y = round(0.7 * float64(pixels) * (1 - easeOut(age)))
	}
	if b.lively() && f.leaving {
		rise.Y = round(float64(pixels) * age * (0.8 + 2*age))
		if rise.X = round(2 * float64(pixels) * age * age); middle(square).X > middle(v.area).X {
			rise.X = -rise.X
		}
	}
	wings := b.drawing(shapeKey{name: "peacock wings", size: pixels / 2, variant: stage}, 1.5, func(f figure) {
		f.line = max(0.02, f.line/3)
		f.wings(spot{0.1, 0.2}, 1.25, flapAngle(stage), 0xe08a30, birdOutline)
		f.wings(spot{0.1, 0.2}, 0.8, flapAngle(stage), 0x1c7ad8, birdOutline)
	})
	at := middle(square).Sub(rise)
	v.wraps = v.wraps && v.scrolls // the sky does not wrap
	for _, part := range [...]*canvas.Stamp{b.tail(tailPose{pixels, facingPlayer, fanStages / 4}), wings, b.bird(birdPose{pixels: pixels, heading: facingPlayer})} {
		v.slide(part, at)
	}
	b.canvas.SetOpacity(1)
	return true
}

// drawLanding marks where the peacock will come down as its next step is marked, with its shadow growing there.
func (b *boardPainter) drawLanding(v viewport) {
	landing, t := b.shown.Scene.Landing, &b.palette
	if landing == nil {
		return
	}
	square, stage := v.square(*landing), shadowStages
	if b.lively() {
		stage = round(b.beat() * shadowStages)
	}
	v.fill(square, t.warning.Mix(t.gold, 0.6).Alpha(0.3))
	for p := range rim(landing.Side) {
		cell := image.Rect(0, 0, v.cell, v.cell).Add(v.corner(landing.Corner.Add(p)))
		for side, outer := range [...]bool{p.Y == 0, p.Y == landing.Side-1, p.X == 0, p.X == landing.Side-1} {
			for _, dash := range dashes(cell, max(v.cell/10, 1), side) {
				if outer {
					v.fill(dash, t.dashes)
				}
			}
		}
	}
	v.slide(b.drawing(shapeKey{name: "peacock shadow", size: b.birdPixels(v, *landing) / 2, variant: stage}, 1, func(f figure) {
		near := float64(stage) / shadowStages
		f.Blur(soaring().Scaled(0.55+0.4*near), t.dashes.Mix(t.briar, 0.6).Alpha(0.4+0.3*near), 0.12-0.08*near)
	}), middle(square))
}

// soaring is the outline of a peacock overhead.
func soaring() canvas.Shape {
	bird := taper(spot{0, -0.25}, 0.14, spot{0, 0.15}, 0.1).Or(taper(spot{0, -0.3}, 0.06, spot{0, -0.7}, 0.05)).Or(taper(spot{0, -0.7}, 0.09, spot{0, -0.9}, 0.01))
	for _, tip := range [...]spot{{0.9, -0.52}, {0.86, -0.3}, {0.72, -0.1}, {0.5, 0.02}, {0, 0.84}, {0.2, 0.76}, {0.34, 0.6}} {
		root := spot{0.05, -0.25}
		if tip.y > 0.5 {
			root = spot{0, 0.1}
		}
		bird = bird.Or(taper(root, 0.07, tip, 0.1))
	}
	return bird.Paired()
}
