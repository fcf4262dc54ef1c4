package peacock

import (
	"image"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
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

// FollowFlight starts the flight that an event tells of. It returns the square that it leaves or lands on, and false if it is not shown.
func (pk *Painter) FollowFlight(fr *frame.Frame, event game.Event) (entities.Peacock, bool) {
	f := flight{entities.Peacock{Corner: event.At, Side: pk.track.last.Side}, fr.Now, leavingTime, true}
	if landed := fr.Shown.Scene.Peacock; event.Kind == game.PeacockLanded && landed != nil {
		f.square, f.lasts, f.leaving = *landed, landingTime, false
	}
	if f.square.Side == 0 || fr.Shown.Stepwise || !f.leaving && fr.ReducedMotion {
		return f.square, false
	}
	pk.flight = f
	fr.KeepDrawing(f.lasts)
	return f.square, true
}

// Dust returns the colours of what a flight stirs up.
func Dust(t *paint.Palette) []canvas.Color {
	return []canvas.Color{t.Sand, t.Tint(0x2fc274), t.Tint(birdSheen)}
}

// drawFlight draws the peacock if it is in the air, and reports whether it is.
func (pk *Painter) drawFlight(fr *frame.Frame, v frame.Viewport) bool {
	f := pk.flight
	if fr.Now >= f.began+f.lasts || fr.Layout.Bird == 0 {
		return false
	}
	age, pixels, square := fr.Since(f.began, f.lasts), birdPixels(fr, v, f.square), v.Square(f.square)
	rise, stage := image.Point{}, paint.FlapStages
	if f.leaving {
		fr.Canvas.SetOpacity(2.5 * (1 - age))
	}
	if fr.Lively() {
		stage = paint.FlapStage(fr.Cycle(paint.FlapPeriod))
		rise.Y = paint.Round(0.7 * float64(pixels) * (1 - paint.EaseOut(age)))
	}
	if fr.Lively() && f.leaving {
		rise.Y = paint.Round(float64(pixels) * age * (0.8 + 2*age))
		if rise.X = paint.Round(2 * float64(pixels) * age * age); paint.Middle(square).X > paint.Middle(v.Area).X {
			rise.X = -rise.X
		}
	}
	wings := fr.Drawing(paint.Key{Name: "peacock wings", Size: pixels / 2, Variant: stage}, 1.5, func(f paint.Figure) {
		f.Line = max(0.02, f.Line/3)
		f.Wings(paint.Pt(0.1, 0.2), 1.25, paint.FlapAngle(stage), 0xe08a30, birdOutline)
		f.Wings(paint.Pt(0.1, 0.2), 0.8, paint.FlapAngle(stage), 0x1c7ad8, birdOutline)
	})
	at := paint.Middle(square).Sub(rise) // placed, not slid, as the sky does not wrap
	v.Place(pk.tail(fr.Context, tailPose{pixels, facingPlayer, fanStages / 4}), at)
	v.Place(wings, at)
	v.Place(pk.bird(fr.Context, birdPose{pixels: pixels, heading: facingPlayer}), at)
	fr.Canvas.SetOpacity(1)
	return true
}

// DrawLanding marks where the peacock will come down as its next step is marked, with its shadow growing there.
func DrawLanding(fr *frame.Frame, v frame.Viewport) {
	landing, t := fr.Shown.Scene.Landing, &fr.Palette
	if landing == nil {
		return
	}
	square, stage := v.Square(*landing), shadowStages
	if fr.Lively() {
		stage = paint.Round(beat(fr) * shadowStages)
	}
	v.Fill(square, t.Warning.Mix(t.Gold, 0.6).Alpha(0.3))
	for p := range rim(landing.Side) {
		cell := v.CellArea(landing.Corner.Add(p))
		for side, outer := range [...]bool{p.Y == 0, p.Y == landing.Side-1, p.X == 0, p.X == landing.Side-1} {
			if outer {
				drawDashes(v, cell, max(v.Cell/10, 1), side, t.Dashes)
			}
		}
	}
	v.Slide(fr.Drawing(paint.Key{Name: "peacock shadow", Size: birdPixels(fr, v, *landing) / 2, Variant: stage}, 1, func(f paint.Figure) {
		near := float64(stage) / shadowStages
		f.Blur(soaring().Scaled(0.55+0.4*near), t.Dashes.Mix(t.Briar, 0.6).Alpha(0.4+0.3*near), 0.12-0.08*near)
	}), paint.Middle(square))
}

// soaring is the outline of a peacock overhead.
func soaring() canvas.Shape {
	bird := paint.Taper(paint.Pt(0, -0.25), 0.14, paint.Pt(0, 0.15), 0.1).Or(paint.Taper(paint.Pt(0, -0.3), 0.06, paint.Pt(0, -0.7), 0.05)).
		Or(paint.Taper(paint.Pt(0, -0.7), 0.09, paint.Pt(0, -0.9), 0.01))
	for _, tip := range [...]paint.Point{{X: 0.9, Y: -0.52}, {X: 0.86, Y: -0.3}, {X: 0.72, Y: -0.1}, {X: 0.5, Y: 0.02}, {X: 0, Y: 0.84}, {X: 0.2, Y: 0.76}, {X: 0.34, Y: 0.6}} {
		root := paint.Pt(0.05, -0.25)
		if tip.Y > 0.5 {
			root = paint.Pt(0, 0.1)
		}
		bird = bird.Or(paint.Taper(root, 0.07, tip, 0.1))
	}
	return bird.Paired()
}
