package board

import (
	"cmp"
	"image"
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

// drawCountdown rings each person's head, so that they find it, and counts near it, where that hides nothing ahead and no other head.
func drawCountdown(fr *frame.Frame, v frame.Viewport) {
	count, t := fr.Shown.Countdown, &fr.Palette
	if count == 0 {
		return
	}
	for i, player := range fr.Shown.Scene.Players() {
		if player.Gone() || !fr.IsLocal(i) {
			continue
		}
		ring, number := countdownAreas(fr, v, i)
		reach := 0.8 + 0.35*float64(count)
		fr.Canvas.Put(fr.Shape(paint.Key{Name: "countdown ring", Size: ring.Dx() / 4, Variant: count}, reach+0.2, func(s *canvas.Sketch) {
			s.Fill(canvas.Circle(0, 0, reach).Outline(0.13), t.Bar.Alpha(0.7))
			s.Fill(canvas.Circle(0, 0, reach).Outline(0.07), t.Gold)
		}), paint.Middle(ring))
		if player.Aim == entities.None { // it has yet to move, and will set off by itself
			drawNewWay(fr, v, fr.HeadAt(i), wayAhead(fr, i))
		}
		at := paint.Middle(number)
		fr.Canvas.Put(fr.Disc(number.Dx()/2, t.Gold), at)
		fr.Canvas.Put(fr.Disc(fr.Px(26), t.Bar), at)
		fr.Write(locale.Number(count), at, paint.AlignCentre, paint.Style{Points: 36, Color: t.BarText})
	}
}

// countdownAreas returns what a snake's widest ring and its number take up.
func countdownAreas(fr *frame.Frame, v frame.Viewport, snake int) (ring, number image.Rectangle) {
	head, unit, way := v.Pixel(fr.HeadAt(snake)), max(v.Cell, fr.Px(22)), image.Point(wayAhead(fr, snake).Offset())
	ring, number = image.Rectangle{head, head}.Inset(-2*unit), image.Rectangle{}.Inset(-fr.Px(29))
	aside := image.Pt(way.Y*way.Y, way.X*way.X)
	best := head.Add(aside.Mul(3 * unit))
	for _, place := range numberPlaces {
		if at := head.Add(aside.Mul(place.aside * unit)).Sub(way.Mul(place.behind * unit)); at.In(v.Area.Inset(unit)) && !hidesAHead(fr, v, number.Add(at)) {
			best = at
			break
		}
	}
	return ring, number.Add(best)
}

// numberPlaces are where the number may lie from a head, in cells and the best first.
var numberPlaces = [...]struct{ aside, behind int }{{-3, 0}, {3, 0}, {0, 3}, {-3, 3}, {3, 3}, {-6, 0}, {6, 0}}

func hidesAHead(fr *frame.Frame, v frame.Viewport, area image.Rectangle) bool {
	return slices.ContainsFunc(fr.Shown.Scene.Snakes, func(snake *game.Contestant) bool { return !snake.Gone() && v.CellArea(snake.Head()).Overlaps(area) })
}

func wayAhead(fr *frame.Frame, snake int) entities.Direction {
	return cmp.Or(fr.Shown.Scene.Snakes[snake].Aim, fr.Shown.Gaze[snake], entities.Up)
}
