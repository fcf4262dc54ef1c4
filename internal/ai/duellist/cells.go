package duellist

import "math/bits"

// The field is a window on the board of up to so many cells.
const (
	fieldWidth  = 15 // which leaves a spare column, so that no row spills into the next
	fieldHeight = 16
	rowBits     = fieldWidth + 1
	spotCount   = rowBits * fieldHeight
)

// spot numbers a cell of the field, row by row.
type spot uint8

// nowhere lies in the spare column, and so is never open.
const nowhere spot = fieldWidth

// shade is 0 or 1, for a cell's colour on a chessboard. Each step of a snake changes it.
type shade int

func (at spot) shade() shade { return shade((at/rowBits + at) % 2) }

// cells is a set of spots, a bit each. Its words are the even rows of each shade, and then the odd rows.
type cells [4]uint64

// half is a set of spots of one shade. Its even and its odd rows each make a square of 8x8 bits.
type half struct{ even, odd uint64 }

// bitOf holds the number of each spot's bit.
var bitOf = func() (bit [spotCount]uint8) {
	for at := range bit {
		x, y := at%rowBits, at/rowBits
		word := y%2*2 + int(spot(at).shade())
		bit[at] = uint8(64*word + y/2*8 + x/2)
	}
	return bit
}()

func (s *cells) has(at spot) bool { return s[bitOf[at]/64]>>(bitOf[at]%64)&1 != 0 }
func (s *cells) add(at spot)      { s[bitOf[at]/64] |= 1 << (bitOf[at] % 64) }
func (s *cells) remove(at spot)   { s[bitOf[at]/64] &^= 1 << (bitOf[at] % 64) }

func (s *cells) addAll(t *cells) {
	s[0] |= t[0]
	s[1] |= t[1]
	s[2] |= t[2]
	s[3] |= t[3]
}

func (s *cells) meets(t *cells) bool { return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3] != 0 }
func (s *cells) count() int          { return s.half(0).count() + s.half(1).count() }

func (s *cells) half(of shade) half { return half{s[of&1], s[of&1+2]} }

func (s *cells) addHalf(of shade, h half) {
	s[of&1] |= h.even
	s[of&1+2] |= h.odd
}

func (s *cells) removeHalf(of shade, h half) {
	s[of&1] &^= h.even
	s[of&1+2] &^= h.odd
}

func (h half) with(g half) half    { return half{h.even | g.even, h.odd | g.odd} }
func (h half) within(g half) half  { return half{h.even & g.even, h.odd & g.odd} }
func (h half) without(g half) half { return half{h.even &^ g.even, h.odd &^ g.odd} }

func (h half) empty() bool { return h.even|h.odd == 0 }
func (h half) count() int  { return bits.OnesCount64(h.even) + bits.OnesCount64(h.odd) }

// around returns the neighbours of a half's cells, which are of the given shade.
// Two of a cell's neighbours have its own bit. The third is a row away, and the fourth to the left or the right.
func (h half) around(to shade) half {
	aside := 1 - 2*int(to)
	return half{
		h.even | h.odd | h.odd<<8 | bits.RotateLeft64(h.even, aside),
		h.even | h.odd | h.even>>8 | bits.RotateLeft64(h.odd, -aside),
	}
}

// touches reports whether two spots lie side by side in the field.
func (at spot) touches(other spot) bool {
	gap := max(at, other) - min(at, other)
	return other != nowhere && (gap == 1 || gap == rowBits)
}
