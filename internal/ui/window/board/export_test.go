package board

import (
	"image"
	"slices"
	"time"

	"snakegame/internal/ui/window/board/frame"
)

const StunTime, SegmentTime, RevealTime, RaisingTime, LongestFlight = stunTime, segmentTime, revealTime, raisingTime, longestFlight

func (b *Painter) Viewport(pane int) frame.Viewport { return slices.Collect(b.viewports)[pane] }

// SegmentsBurst counts those of the first snake to die.
func (b *Painter) SegmentsBurst() int { return b.round.dead.remains[0].burst }

func (b *Painter) TagAreas() (areas []image.Rectangle) {
	for v := range b.viewports {
		for _, tag := range placeTags(&b.frame, v) {
			areas = append(areas, tag.area)
		}
	}
	return areas
}

// Food is what the picture remembers of one.
type Food struct {
	Look, Pair int
	ServedAt   time.Duration
	Flown      bool
	X          float64 // where it is drawn
}

func (b *Painter) Foods() (all []Food) {
	for _, food := range b.round.foods.shown {
		all = append(all, Food{food.Look, food.pair, food.servedAt, food.flight > 0, placeOf(&b.frame, food).X})
	}
	return all
}
