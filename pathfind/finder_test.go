package pathfind_test

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/pathfind"
)

// TestMain seeds the property tests; -rapid.seed chooses other cases.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "500"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// breadthFirst is the reference: the earliest move on which a walk reaches each cell.
func breadthFirst(board *entities.Board, walk pathfind.Walk) map[entities.Point]int {
	moves := map[entities.Point]int{walk.From: 0}
	for queue := []entities.Point{walk.From}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, d := range entities.Directions() {
			next, floor := board.Step(p, d)
			_, seen := moves[next]
			reverses := p == walk.From && d == walk.Heading.Opposite()
			if floor && !seen && !reverses && walk.Opens(next) <= moves[p]+1 {
				moves[next] = moves[p] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves
}

func drawBoard(t *rapid.T) *entities.Board {
	width, height := rapid.IntRange(1, 14).Draw(t, "width"), rapid.IntRange(1, 14).Draw(t, "height")
	cells := rapid.SliceOfN(rapid.SampledFrom([]byte("...#")), width*height, width*height).Draw(t, "cells")
	return boardOf(string(cells), width, rapid.Bool().Draw(t, "wrap"))
}

func drawCell(t *rapid.T, board *entities.Board) entities.Point {
	return board.Point(rapid.IntRange(0, board.Cells()-1).Draw(t, "cell"))
}

func drawWalk(t *rapid.T, board *entities.Board) pathfind.Walk {
	delays := rapid.SampledFrom([]int{0, 0, 0, 0, 0, 0, 2, 3, 5, 8, 13, pathfind.Never})
	opens := rapid.SliceOfN(delays, board.Cells(), board.Cells()).Draw(t, "opens")
	return pathfind.Walk{
		From:    drawCell(t, board),
		Heading: entities.Direction(rapid.IntRange(0, 4).Draw(t, "heading")),
		Opens:   func(p entities.Point) int { return opens[board.Index(p)] },
	}
}

func TestPathsAreLegalAndAsShortAsBreadthFirstSearchFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := drawBoard(t)
		finder, walk := pathfind.New(board), drawWalk(t, board)
		earliest := breadthFirst(board, walk)
		for cell := range board.Cells() {
			goal := board.Point(cell)
			path, found := finder.Path(walk, goal)
			at := walk.From
			for i, p := range path {
				if board.Distance(at, p) != 1 || board.Blocked(p) || walk.Opens(p) > i+1 {
					t.Fatalf("move %d of %v is illegal", i+1, path)
				}
				at = p
			}
			_, reachable := earliest[goal]
			if found != reachable || found != (at == goal) || len(path) != earliest[at] {
				t.Fatalf("to %v: got %v, %v; want %d moves, %v", goal, path, found, earliest[at], reachable)
			}
		}
	})
}

func TestFloodReachesWhatBreadthFirstSearchDoesNearestFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := drawBoard(t)
		finder, walk := pathfind.New(board), drawWalk(t, board)
		earliest := breadthFirst(board, walk)
		last := 1
		for _, p := range finder.Flood(walk) {
			if pathfind.MovesTo(finder, p) != earliest[p] || earliest[p] < last {
				t.Fatalf("reached %v in %d moves after a cell in %d; want %d", p, pathfind.MovesTo(finder, p), last, earliest[p])
			}
			last = earliest[p]
			delete(earliest, p)
		}
		if len(earliest) != 1 {
			t.Fatalf("missed all but the start of %v", earliest)
		}
	})
}

func TestABudgetBoundsTheWork(t *testing.T) {
	board, goal := entities.NewBoard(100, 100, true), entities.Point{X: 50, Y: 50}
	asked := 0
	walk := pathfind.Walk{Budget: 100, Opens: func(p entities.Point) int {
		asked++
		if p == goal {
			return pathfind.Never
		}
		return 0
	}}
	finder := pathfind.New(board)
	finder.Path(walk, goal)
	finder.Flood(walk)
	if asked < 2*walk.Budget || asked > 2*4*walk.Budget {
		t.Errorf("two searches of %d cells each asked about %d", walk.Budget, asked)
	}
}

func TestSearchesAllocateNothing(t *testing.T) {
	board := entities.NewBoard(63, 63, true, entities.Point{X: 30, Y: 30})
	finder := pathfind.New(board)
	allocations := testing.AllocsPerRun(10, func() {
		walk := pathfind.Walk{Opens: func(p entities.Point) int { return board.Index(p) % 7 }}
		finder.Path(walk, entities.Point{X: 30, Y: 30})
		finder.Flood(walk)
	})
	if allocations != 0 {
		t.Errorf("%v allocations a search", allocations)
	}
}

func TestASearchThatReachedEveryCellIsForgotten(t *testing.T) {
	finder := pathfind.New(entities.NewBoard(4, 1, false))
	for search := range 3 {
		if cells := finder.Flood(pathfind.Walk{}); len(cells) != 3 {
			t.Errorf("after %d searches, reached %v", search, cells)
		}
	}
}

func TestAPathMayWindThroughAllOfAVastBoard(t *testing.T) {
	const side = 301
	var walls []entities.Point
	for y := 1; y < side; y += 2 {
		for x := range side - 1 {
			walls = append(walls, entities.Point{X: x + y/2%2, Y: y}) // the gap changes sides
		}
	}
	board := entities.NewBoard(side, side, false, walls...)
	path, found := pathfind.New(board).Path(pathfind.Walk{}, entities.Point{X: side - 1, Y: side - 1})
	if want := board.Cells() - len(walls) - 1; !found || len(path) != want {
		t.Errorf("got %d moves, %v; want %d", len(path), found, want)
	}
}
