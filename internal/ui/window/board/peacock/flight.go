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
	leavingTime = 900 * time.Millisecond
	// descent is the share of a beat, at its end, in which the bird comes down. It is there when its square turns deadly.
	descent = 0.35
)

// departure is the peacock on its way up from a square.
type departure struct {
	square entities.Peacock
	began  time.Duration
}

// FollowFlight follows an event that tells of the peacock leaving or landing. It returns the square, and false if the flight is not shown.
func (pk *Painter) FollowFlight(fr *frame.Frame, event game.Event) (entities.Peacock, bool) {
	if landed := fr.Shown.Scene.Peacock; event.Kind == game.PeacockLanded && landed != nil {
		return *landed, fr.Lively()
	}
	square := entities.Peacock{Corner: event.At, Side: pk.track.last.Side}
	if square.Side == 0 || fr.Shown.Stepwise {
		return square, false
	}
	pk.departure = departure{square, fr.Now}
	fr.KeepDrawing(leavingTime)
	return square, true
}

// Dust returns the colours of the feathers that a flight sheds.
func Dust(t *paint.Palette) []canvas.Color {
	return []canvas.Color{t.Tint(covertPlumage.vane), t.Tint(outerPlumage.fringe), t.Tint(wingBlue)}
}

func inSky(flap int) stance { return stance{heading: facingPlayer, flying: true, flap: flap} }

// drawInSky draws a peacock that is leaving or landing. It is harmless, so the garden shows through it.
func (pk *Painter) drawInSky(fr *frame.Frame, v frame.Viewport) {
	square, away := pk.departure.square, fr.Since(pk.departure.began, leavingTime)
	if landing := fr.Shown.Scene.Landing; landing != nil && fr.Lively() {
		square, away = *landing, (1-beat(fr))/descent
	}
	if square.Side == 0 || away >= 1 || fr.Shown.Scene.Peacock != nil {
		return
	}
	side, rise, s := square.Side*v.Cell, 0, inSky(paint.FlapStages)
	if fr.Lively() {
		s.flap = paint.FlapStage(fr.Cycle(paint.FlapPeriod))
		rise = paint.Round(float64(min(side, fr.Px(widestBird))) * away * (0.6 + 1.4*away))
	}
	fr.Canvas.Clip(v.Area)
	fr.Canvas.SetOpacity(0.85 * paint.EaseOut(1-away))
	for block := range blocks(v, square) {
		pk.drawIn(fr, v, block.Sub(image.Pt(0, rise)), side, s)
	}
	fr.Canvas.SetOpacity(1)
}

// DrawLanding marks where the peacock will come down as its next step is marked, with its shadow growing there.
func DrawLanding(fr *frame.Frame, v frame.Viewport) {
	landing := fr.Shown.Scene.Landing
	if landing == nil {
		return
	}
	t, square, stage := &fr.Palette, v.Square(*landing), glowStages
	if fr.Lively() {
		stage = paint.Round(beat(fr) * glowStages)
	}
	cross := fr.Shape(paint.Key{Name: "landing", Size: v.Cell}, 0.5, func(s *canvas.Sketch) {
		s.Edged(canvas.Line(-0.14, -0.14, 0.14, 0.14, 0.06).Or(canvas.Line(-0.14, 0.14, 0.14, -0.14, 0.06)), t.Eye, t.MarkOutline, max(0.045, 0.8/float64(v.Cell)))
	})
	for p := range rim(landing.Side) {
		cell := v.CellArea(landing.Corner.Add(p))
		v.Slide(glow(fr, v.Cell, stage), cell.Min)
		v.Slide(cross, paint.Middle(cell))
	}
	v.Slide(fr.Drawing(paint.Key{Name: "peacock shadow", Size: min(square.Dx(), fr.Px(widestBird)/2) / 2, Variant: stage}, 1, func(f paint.Figure) {
		near := float64(stage) / glowStages
		f.Blur(soaring().Scaled(0.55+0.4*near), t.Danger.Mix(t.Pupil, 0.6).Alpha(0.4+0.3*near), 0.12-0.08*near)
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
