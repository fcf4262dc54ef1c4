package lanes

// snugness scores a move for lying close against the walls and the body, which
// keeps the free cells in one piece. Each neighbour counts for as many moves as
// it will stay after the meal, by when all visits up to gone have been left behind.
// A wall counts for as long as the new segment stays, and a diagonal counts half.
func snugness(t *trail, to cell, gone moment) int64 {
	stay := func(c cell) moment { return max(0, t.visited[c]-gone) }
	above, below := to-t.stride, to+t.stride
	beside := stay(to-1) + stay(to+1) + stay(above) + stay(below) - stay(t.head)
	diagonal := stay(above-1) + stay(above+1) + stay(below-1) + stay(below+1)
	if t.onRim[to] {
		for _, c := range [...]cell{to - 1, to + 1, above, below} {
			if t.inMargin(c) {
				beside += max(0, t.now+1-gone)
			}
		}
	}
	return int64(2*beside + diagonal)
}
