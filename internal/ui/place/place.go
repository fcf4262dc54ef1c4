// Package place finds where a card goes over a board, in pixels or in characters.
package place

import (
	"image"
	"slices"
)

// Scene is what a card is laid over.
type Scene struct {
	Room  image.Rectangle   // where the card may lie
	Stage image.Rectangle   // where the board can be seen
	Keep  []image.Rectangle // the parts of the board to leave in view, the more important first
	// Slides lets the board move, to bring the first of them out from under the card.
	Slides bool
}

// anchors are in halves of the spare room, the best first.
var anchors = [...]image.Point{{1, 1}, {1, 2}, {1, 0}, {2, 1}, {0, 1}, {2, 2}, {0, 2}, {2, 0}, {0, 0}}

// Card returns the place for a card of some size that hides least, and how far the board must slide for that.
func (s Scene) Card(size image.Point) (card image.Rectangle, slide image.Point) {
	var least []int
	spare := s.Room.Size().Sub(size)
	for _, anchor := range anchors {
		area := image.Rectangle{Max: size}.Add(s.Room.Min).Add(image.Pt(share(spare.X, anchor.X), share(spare.Y, anchor.Y)))
		for _, shift := range s.slides(area) {
			if cost := s.cost(area, shift); least == nil || slices.Compare(cost, least) < 0 {
				card, slide, least = area, shift, cost
			}
		}
	}
	return card, slide
}

// share centres a card that is larger than its room.
func share(spare, halves int) int {
	if spare < 0 {
		return spare / 2
	}
	return spare * halves / 2
}

// slides returns no slide, and those that bring what matters most just past each side of a card.
func (s Scene) slides(card image.Rectangle) []image.Point {
	if !s.Slides || len(s.Keep) == 0 {
		return []image.Point{{}}
	}
	keep := s.Keep[0]
	return []image.Point{{}, {Y: card.Min.Y - keep.Max.Y}, {Y: card.Max.Y - keep.Min.Y}, {X: card.Min.X - keep.Max.X}, {X: card.Max.X - keep.Min.X}}
}

// cost says how much of each part is out of view, and lastly how far the board slides.
func (s Scene) cost(card image.Rectangle, slide image.Point) (cost []int) {
	extent := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for _, keep := range s.Keep {
		seen := keep.Add(slide).Intersect(s.Stage)
		cost = append(cost, extent(keep)-extent(seen)+extent(seen.Intersect(card)))
	}
	return append(cost, slide.X*slide.X+slide.Y*slide.Y)
}
