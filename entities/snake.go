package entities

import "slices"

// Snake is a body on a board. Segments are numbered from the head, which is 0.
// Every query takes constant time, and the body may cross itself. Make one with NewSnake.
type Snake struct {
	board  *Board
	length int
	grew   bool
	visits int     // cells the head has stood on, counting repeats
	trail  []visit // a ring of the latest visits, always longer than the body
	latest []int   // for each cell, the number of the head's latest visit
}

// visit is a cell that the head has stood on, and the move that brought it there.
type visit struct {
	at      Point
	heading Direction
}

// NewSnake returns a snake of one cell that has not moved yet.
func NewSnake(board *Board, head Point) *Snake {
	s := &Snake{board: board, trail: make([]visit, 8), latest: make([]int, board.Cells())}
	s.Advance(head, None, 1)
	return s
}

// Len returns the number of segments.
func (s *Snake) Len() int { return s.length }

// Heading returns the direction of the last move, or None before the first.
func (s *Snake) Heading() Direction { return s.HeadingAt(0) }

// Head returns the cell of the first segment.
func (s *Snake) Head() Point { return s.At(0) }

// Tail returns the cell of the last segment.
func (s *Snake) Tail() Point { return s.At(s.length - 1) }

// At returns the cell of a segment, from 0 to Len()-1.
func (s *Snake) At(segment int) Point { return s.visit(segment).at }

// HeadingAt returns the direction of the move that led onto a segment's cell.
// After a jump, the segment behind is not the neighbour that this suggests.
func (s *Snake) HeadingAt(segment int) Direction { return s.visit(segment).heading }

// Number counts the cells along the snake's trail. A cell keeps its number as the body slides over it,
// and stays odd or even when the snake is reversed.
func (s *Snake) Number(segment int) int { return s.visits - segment }

func (s *Snake) visit(segment int) visit { return s.trail[s.Number(segment)&(len(s.trail)-1)] }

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
	s.length, s.grew = length, length > s.length
	s.lay(visit{to, heading})
}

// Remove takes the snake off the board for good. It then has no segments, and Head is where it last was.
func (s *Snake) Remove() { s.length = 0 }

// CurlUp leaves only the head. The cells that the body lay on can still be read with At.
func (s *Snake) CurlUp() { s.length, s.grew = 1, true }

// Reverse swaps the head and the tail of a snake of two segments or more.
func (s *Snake) Reverse() {
	turned := make([]visit, s.length)
	for segment := range turned {
		turned[segment] = visit{s.At(segment), s.HeadingAt(max(segment-1, 0)).Opposite()}
	}
	s.lay(turned[0]) // once more than is needed, which keeps each Number odd or even
	for _, v := range turned {
		s.lay(v)
	}
	s.grew = true
}

func (s *Snake) lay(v visit) {
	s.visits++
	s.trail[s.visits&(len(s.trail)-1)] = v
	if s.board.Contains(v.at) {
		s.latest[s.board.Index(v.at)] = s.visits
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
	wider := make([]visit, 2*len(s.trail))
	for segment := range s.length {
		wider[(s.visits-segment)&(len(wider)-1)] = s.visit(segment)
	}
	s.trail = wider
}
