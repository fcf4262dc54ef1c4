package entities

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// The same cases on every run, unless -rapid.seed asks for others.
func init() { flag.Set("rapid.seed", "1") }

func TestSnakeBehavesLikeASlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := NewBoard(rapid.IntRange(4, 9).Draw(t, "width"), rapid.IntRange(4, 9).Draw(t, "height"), true)
		model := []Point{cellOf(t, board)}
		snake, size := NewSnake(board, model[0]), rapid.IntRange(1, 70).Draw(t, "size")
		compare(t, board, snake, model)
		for range 100 {
			if rapid.IntRange(0, 15).Draw(t, "resize") == 15 {
				size = rapid.IntRange(-2, 70).Draw(t, "size")
			}
			heading := Direction(rapid.IntRange(1, 4).Draw(t, "heading"))
			to, _ := board.Step(model[0], heading)
			promised := snake.LenAfterMove(size)
			snake.Advance(to, heading, size)

			whole := slices.Insert(model, 0, to)
			model = whole[:max(1, min(len(whole), size))]
			compare(t, board, snake, model)
			if snake.Heading() != heading || promised != len(model) {
				t.Fatalf("heading %v and promised length %d, want %v and %d", snake.Heading(), promised, heading, len(model))
			}
			cell, left := snake.Vacated()
			if left != (len(model) < len(whole)) || left && cell != whole[len(model)] {
				t.Fatalf("Vacated() = %v, %v after cutting %v to %d", cell, left, whole, len(model))
			}
		}
	})
}

func compare(t *rapid.T, board *Board, snake *Snake, model []Point) {
	body := make([]Point, snake.Len())
	for i := range body {
		body[i] = snake.At(i)
	}
	if !slices.Equal(body, model) || snake.Head() != model[0] || snake.Tail() != model[len(model)-1] {
		t.Fatalf("body %v from %v to %v, want %v", body, snake.Head(), snake.Tail(), model)
	}
	for i := range board.Cells() {
		p := board.Point(i)
		want := slices.Index(model, p)
		segment, found := snake.Segment(p)
		if found != (want >= 0) || found != snake.Covers(p) || found && segment != want {
			t.Fatalf("Segment(%v) = %d, %v in %v", p, segment, found, model)
		}
	}
}

func TestASnakeCoversNothingOffTheBoard(t *testing.T) {
	s := NewSnake(NewBoard(5, 4, false), Point{0, 1})
	s.Advance(Point{-1, 1}, Left, 2)
	// Counted row by row, 5,0 would be the tail's cell and 4,0 the head's.
	for _, p := range []Point{{5, 0}, {4, 0}, {-1, 1}, {0, -1}, {0, 4}} {
		if s.Covers(p) {
			t.Errorf("the snake covers %v", p)
		}
	}
}
