package duellist

import "math/bits"

// The field is a window on the board of up to so many cells.
const (
	fieldWidth  = 15 // which leaves a spare column, so that no row spills into the next
	fieldHeight = 16
	rowBits     = fieldWidth + 1
)

// spot numbers a cell of the field, row by row.
type spot uint8

// nowhere lies in the spare column, and so is never open.
const nowhere spot = fieldWidth

// cells is a set of spots, a bit each. The rows are dealt out to the four words in turn,
// so that the row above or below is mostly the same bits of the next word.
type cells struct{ a, b, c, d uint64 }

// only holds the set of each single spot.
var only = func() (sets [rowBits * fieldHeight]cells) {
	for at := range sets {
		var words [4]uint64
		x, y := at%rowBits, at/rowBits
		words[y%4] = 1 << (y/4*rowBits + x)
		sets[at] = cells{words[0], words[1], words[2], words[3]}
	}
	return sets
}()

func (s cells) with(t cells) cells    { return cells{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }
func (s cells) within(t cells) cells  { return cells{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }
func (s cells) without(t cells) cells { return cells{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

func (s cells) empty() bool        { return s.a|s.b|s.c|s.d == 0 }
func (s cells) meets(t cells) bool { return s.a&t.a|s.b&t.b|s.c&t.c|s.d&t.d != 0 }

func (s cells) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// around returns the neighbours of the set's cells.
func (s cells) around() cells {
	return cells{
		s.a<<1 | s.a>>1 | s.d<<rowBits | s.b,
		s.b<<1 | s.b>>1 | s.a | s.c,
		s.c<<1 | s.c>>1 | s.b | s.d,
		s.d<<1 | s.d>>1 | s.c | s.a>>rowBits,
	}
}
