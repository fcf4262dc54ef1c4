package entities

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func emptyBoard(t *rapid.T) *Board {
	return NewBoard(rapid.IntRange(4, 9).Draw(t, "width"), rapid.IntRange(4, 9).Draw(t, "height"), rapid.Bool().Draw(t, "wrap"))
}

func cellOf(t *rapid.T, b *Board) Point {
	return Point{rapid.IntRange(0, b.Width-1).Draw(t, "x"), rapid.IntRange(0, b.Height-1).Draw(t, "y")}
}

// movesFrom counts the moves to every cell that can be reached, by relaxing until nothing changes.
func movesFrom(b *Board, start Point) map[Point]int {
	moves := map[Point]int{start: 0}
	for changed := true; changed; {
		changed = false
		for p, n := range moves {
			for _, d := range Directions() {
				next, ok := b.Step(p, d)
				if known, seen := moves[next]; ok && (!seen || known > n+1) {
					moves[next], changed = n+1, true
				}
			}
		}
	}
	return moves
}

func TestStepWrapsOrLeavesAndCanBeUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := emptyBoard(t)
		p := cellOf(t, b)
		for d, want := range map[Direction]Point{Up: {p.X, p.Y - 1}, Down: {p.X, p.Y + 1}, Left: {p.X - 1, p.Y}, Right: {p.X + 1, p.Y}} {
			wrapped := Point{(want.X + b.Width) % b.Width, (want.Y + b.Height) % b.Height}
			if b.Wrap {
				want = wrapped
			}
			next, ok := b.Step(p, d)
			if next != want || ok != (want == wrapped) {
				t.Fatalf("Step(%v, %v) = %v, %v, want %v", p, d, next, ok, want)
			}
			if back, _ := b.Step(next, d.Opposite()); back != p || b.Toward(p, next) != d {
				t.Fatalf("%v from %v leads back to %v, and Toward says %v", d, p, back, b.Toward(p, next))
			}
		}
	})
}

func TestDistanceIsTheFewestMovesOnAnEmptyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := emptyBoard(t)
		start := cellOf(t, b)
		for p, want := range movesFrom(b, start) {
			if got := b.Distance(start, p); got != want || (b.Toward(start, p) != None) != (want == 1) {
				t.Fatalf("%v to %v: distance %d and way %v, want %d moves", start, p, got, b.Toward(start, p), want)
			}
		}
	})
}

func TestRegionIsTheReachableFloorNearestFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := emptyBoard(t)
		start := cellOf(t, b)
		var blocks []Point
		for i := range b.Cells() {
			if p := b.Point(i); p != start && rapid.Bool().Draw(t, "wall") {
				blocks = append(blocks, p)
			}
		}
		b = NewBoard(b.Width, b.Height, b.Wrap, blocks...)
		for i := range b.Cells() {
			if p := b.Point(i); b.Index(p) != i || b.Blocked(p) != slices.Contains(blocks, p) {
				t.Fatalf("cell %d is %v, with index %d, blocked %v", i, p, b.Index(p), b.Blocked(p))
			}
		}
		region, moves := b.Region(start), movesFrom(b, start)
		if len(region) != len(moves) || !slices.IsSortedFunc(region, func(p, q Point) int { return moves[p] - moves[q] }) {
			t.Fatalf("region %v, want %v", region, moves)
		}
		for p := range moves {
			if !slices.Contains(region, p) {
				t.Fatalf("region %v lacks %v", region, p)
			}
		}
	})
}

func TestPeacockCoversExactlyItsSquareAfterAStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, offset := emptyBoard(t), rapid.IntRange(-1, 1)
		before := Peacock{Corner: cellOf(t, b), Side: rapid.IntRange(2, 4).Draw(t, "side"), Next: Point{offset.Draw(t, "dx"), offset.Draw(t, "dy")}}
		square := map[Point]bool{}
		for i := range before.Side * before.Side {
			square[b.Shift(before.Corner.Add(before.Next), Point{i % before.Side, i / before.Side})] = true
		}
		after := before.Stepped(b)
		for i := range b.Cells() {
			if p := b.Point(i); after.Covers(b, p) != square[p] {
				t.Fatalf("%+v covers %v: %v", after, p, !square[p])
			}
		}
	})
}

func TestABoardWrittenAsALiteralIsAllFloor(t *testing.T) {
	b := &Board{Width: 5, Height: 4}
	if floor := b.Region(Point{}); len(floor) != b.Cells() {
		t.Errorf("%d cells of %d are floor", len(floor), b.Cells())
	}
}

func TestBlocksOffTheBoardBlockNothingOnIt(t *testing.T) {
	b := NewBoard(5, 4, false, Point{5, 0}, Point{-1, 0}, Point{0, 4})
	if floor := b.Region(Point{}); len(floor) != b.Cells() {
		t.Errorf("%d cells of %d are floor", len(floor), b.Cells())
	}
}

func TestNoRegionStartsInAWallOrOffTheBoard(t *testing.T) {
	b := NewBoard(5, 4, false, Point{2, 2})
	for _, start := range []Point{{2, 2}, {-1, 0}, {5, 0}, {0, 4}} {
		if region := b.Region(start); len(region) != 0 {
			t.Errorf("the region of %v is %v", start, region)
		}
	}
}

func TestAnUnknownDirectionActsAsNone(t *testing.T) {
	for _, d := range []Direction{None, Left + 1, 255} {
		if d.Offset() != (Point{}) || d.Opposite() != None || d.String() != "." {
			t.Errorf("direction %d has offset %v, opposite %v and name %v", d, d.Offset(), d.Opposite(), d)
		}
	}
}
