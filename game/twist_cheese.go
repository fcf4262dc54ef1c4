package game

import "snakegame/entities"

// Hole reports whether a segment of a snake is a hole that any head may cross.
// Holes stay where they are on the ground as the body slides on, and a head is never one.
func (s *Scene) Hole(snake *Contestant, segment int) bool {
	return s.Rules.Twists.Has(Cheese) && segment > 0 && snake.Number(segment)%2 == 0
}

// solid reports whether a snake lies on a cell with more than a hole.
func (s *Scene) solid(snake *Contestant, p entities.Point) bool {
	segment, covered := snake.Segment(p)
	return covered && !s.Hole(snake, segment)
}

// noteCrossing is told of a move that is about to be made.
func (w *World) noteCrossing(snake int) {
	s, to := w.Snakes[snake], w.moves[snake].to
	if segment, _ := s.Segment(to); segment < s.Len()-1 && w.Hole(s, segment) {
		w.emit(Event{Kind: CrossedHole, Snake: snake, At: to})
	}
}
