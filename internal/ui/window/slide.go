package window

import (
	"image"
	"time"

	"snakegame/internal/ui/window/paint"
)

const slideTime = 250 * time.Millisecond

// slide eases the board out from under a card.
type slide struct {
	from, to image.Point
	began    time.Duration
}

// towards returns how far the board has got on its way to a place. It goes back at once, since a round may be starting.
func (s *slide) towards(dc *paint.Context, place image.Point) image.Point {
	if place == (image.Point{}) || dc.ReducedMotion {
		*s = slide{from: place, to: place}
	} else if place != s.to {
		*s = slide{s.reached(dc), place, dc.Now}
		dc.KeepDrawing(slideTime)
	}
	return s.reached(dc)
}

func (s *slide) reached(dc *paint.Context) image.Point {
	share, way := paint.EaseOut(dc.Since(s.began, slideTime)), s.to.Sub(s.from)
	return s.from.Add(image.Pt(paint.Round(share*float64(way.X)), paint.Round(share*float64(way.Y))))
}
