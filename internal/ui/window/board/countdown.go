package board

import (
	"image"

	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

// drawCountdown rings each person's head, so that they find it, and counts beside it where it hides nothing ahead.
func drawCountdown(fr *frame.Frame, v frame.Viewport) {
	count, t := fr.Shown.Countdown, &fr.Palette
	if count == 0 {
		return
	}
	for i, player := range fr.Shown.Scene.Players() {
		if player.Gone() || !fr.IsLocal(i) {
			continue
		}
		head, unit := v.Pixel(fr.HeadAt(i)), max(v.Cell, fr.Px(22))
		reach := 0.8 + 0.35*float64(count)
		fr.Canvas.Put(fr.Shape(paint.Key{Name: "countdown ring", Size: unit, Variant: count}, reach+0.2, func(s *canvas.Sketch) {
			s.Fill(canvas.Circle(0, 0, reach).Outline(0.13), t.Bar.Alpha(0.7))
			s.Fill(canvas.Circle(0, 0, reach).Outline(0.07), t.Gold)
		}), head)

		way := player.Aim.Offset()
		aside := image.Pt(way.Y*way.Y, way.X*way.X).Mul(unit * 3)
		at := head.Sub(aside)
		if !at.In(v.Area.Inset(unit)) {
			at = head.Add(aside)
		}
		fr.Canvas.Put(fr.Disc(fr.Px(29), t.Gold), at)
		fr.Canvas.Put(fr.Disc(fr.Px(26), t.Bar), at)
		fr.Write(locale.Number(count), at, paint.AlignCentre, paint.Style{Points: 36, Color: t.BarText})
	}
}
