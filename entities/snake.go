package entities

import "slices"

// Snake is a body on a board. Segments are numbered from the head, which is 0.
// Every query takes constant time, and the body may cross itself. Make one with NewSnake.
type Snake struct {
	board   *Board
	heading Direction
	length  int
	grew    bool
	visits  int     // cells the head has stood on, counting repeats
	trail   []Point // a ring of the latest visits, always longer than the body
	latest  []int   // for each cell, the number of the head's latest visit
}

// NewSnake returns a snake of one cell that has not moved yet.
func NewSnake(board *Board, head Point) *Snake {
	s := &Snake{board: board, trail: make([]Point, 8), latest: make([]int, board.Cells())}
	s.Advance(head, None, 1)
	return s
}

// Len returns the number of segments.
func (s *Snake) Len() int { return s.length }

// Heading returns the direction of the last move, or None before the first.
func (s *Snake) Heading() Direction { return s.heading }

// Head returns the cell of the first segment.
func (s *Snake) Head() Point { return s.At(0) }

// Tail returns the cell of the last segment.
func (s *Snake) Tail() Point { return s.At(s.length - 1) }

// At returns the cell of a segment, from 0 to Len()-1.
func (s *Snake) At(segment int) Point { return s.trail[(s.visits-segment)&(len(s.trail)-1)] }

// Segment returns the segment on a cell of the board, and whether there is one.
// Where the body crosses itself it is the one nearest the head. Off the board there is none.
func (s *Snake) Segment(p Point) (int, bool) {
	if !s.board.Contains(p) {
		return s.length, false
	}
	segment := s.visits - s.latest[s.board.Index(p)]
	return segment, segment < s.length
}

// Covers reports whether any segment lies on a cell of the board.
func (s *Snake) Covers(p Point) bool {
	_, covered := s.Segment(p)
	return covered
}

// Vacated returns the cell behind the tail, and whether the last move left it.
func (s *Snake) Vacated() (Point, bool) { return s.At(s.length), !s.grew }

// Advance moves the head to a cell. The body then gains one segment if it is
// shorter than size, and is cut to size if longer, but always keeps its head.
func (s *Snake) Advance(to Point, heading Direction, size int) {
	if s.length+1 >= len(s.trail) {
		s.widenTrail()
	}
	length := s.LenAfterMove(size)
	s.heading, s.length, s.grew = heading, length, length > s.length
	s.visits++
	s.trail[s.visits&(len(s.trail)-1)] = to
	if s.board.Contains(to) {
		s.latest[s.board.Index(to)] = s.visits
	}
}

// LenAfterMove returns the length that Advance would leave, given size.
func (s *Snake) LenAfterMove(size int) int { return LenAfterMove(s.length, size) }

// LenAfterMove returns the length that one move leaves to a snake of this length and size.
func LenAfterMove(length, size int) int { return max(1, min(length+1, size)) }

// Clone returns a snake that lies as s does, on the same board, and moves independently.
func (s *Snake) Clone() *Snake {
	clone := *s
	clone.trail, clone.latest = slices.Clone(s.trail), slices.Clone(s.latest)
	return &clone
}

// widenTrail keeps the ring's length a power of two, so that a mask indexes it.
func (s *Snake) widenTrail() {
	wider := make([]Point, 2*len(s.trail))
	for segment := range s.length {
		wider[(s.visits-segment)&(len(wider)-1)] = s.At(segment)
	}
	s.trail = wider
}
