package pathfind_test

import (
	"container/heap"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/pathfind"
)

// node is a cell in the textbook search.
type node struct {
	at             entities.Point
	cost, estimate int
	parent         *node
	index          int // its place in the heap
	closed         bool
}

type nodeHeap []*node

func (h nodeHeap) Len() int           { return len(h) }
func (h nodeHeap) Less(i, j int) bool { return h[i].estimate < h[j].estimate }

func (h nodeHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *nodeHeap) Push(x any) {
	n := x.(*node)
	n.index = len(*h)
	*h = append(*h, n)
}

func (h *nodeHeap) Pop() any {
	n := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return n
}

// textbook is the baseline: A* with the same estimate, a map and a heap of pointers.
func textbook(board *entities.Board, from, goal entities.Point) (path []entities.Point, found bool) {
	nodes := map[entities.Point]*node{from: {at: from, estimate: board.Distance(from, goal)}}
	open := &nodeHeap{nodes[from]}
	for open.Len() > 0 {
		here := heap.Pop(open).(*node)
		if here.at == goal {
			for ; here.parent != nil; here = here.parent {
				path = append(path, here.at)
			}
			slices.Reverse(path)
			return path, true
		}
		here.closed = true
		for _, d := range entities.Directions() {
			p, floor := board.Step(here.at, d)
			if !floor {
				continue
			}
			cost := here.cost + 1
			estimate := cost + board.Distance(p, goal)
			switch next := nodes[p]; {
			case next == nil:
				nodes[p] = &node{at: p, cost: cost, estimate: estimate, parent: here}
				heap.Push(open, nodes[p])
			case !next.closed && cost < next.cost:
				next.cost, next.estimate, next.parent = cost, estimate, here
				heap.Fix(open, next.index)
			}
		}
	}
	return nil, false
}

const tripCount = 32

// trip is one search to be timed.
type trip struct {
	board      *entities.Board
	finder     *pathfind.Finder
	from, goal entities.Point
}

// trips returns searches that succeed, each on a board of its own with a fifth
// of its cells walled: from corner to corner, or between two random cells.
func trips(b *testing.B, side int, corners bool) []trip {
	chance := rand.New(rand.NewPCG(1, uint64(side)))
	var all []trip
	for len(all) < tripCount {
		var cells []entities.Point
		for _, i := range chance.Perm(side * side) {
			cells = append(cells, entities.Point{X: i % side, Y: i / side})
		}
		walls := len(cells) / 5
		t := trip{board: entities.NewBoard(side, side, false, cells[:walls]...), from: cells[walls], goal: cells[walls+1]}
		if corners {
			t.from, t.goal = entities.Point{}, entities.Point{X: side - 1, Y: side - 1}
		}
		t.finder = pathfind.New(t.board)
		want, found := textbook(t.board, t.from, t.goal)
		if got, _ := t.path(); found && len(got) != len(want) {
			b.Fatalf("found %d moves, but the textbook %d", len(got), len(want))
		}
		if found && !t.board.Blocked(t.from) {
			all = append(all, t)
		}
	}
	return all
}

func (t trip) path() ([]entities.Point, bool) {
	return t.finder.Path(pathfind.Walk{From: t.from}, t.goal)
}

// stopwatch times one search on each of some trips. A trip counts at its
// quickest, which leaves out a busy machine, and the collection of garbage too.
type stopwatch struct {
	trips    []trip
	search   func(trip)
	quickest [tripCount]time.Duration
}

func (w *stopwatch) run() {
	for i, t := range w.trips {
		for range 3 { // as in a game, the board has just been searched
			start := time.Now()
			w.search(t)
			if took := time.Since(start); w.quickest[i] == 0 || took < w.quickest[i] {
				w.quickest[i] = took
			}
		}
	}
}

func (w *stopwatch) mean() float64 {
	var total time.Duration
	for _, took := range w.quickest {
		total += took
	}
	return float64(total) / tripCount
}

// compare runs two stopwatches by turns, and returns the nanoseconds a search of each.
func compare(b *testing.B, first, second stopwatch) (float64, float64) {
	for b.Loop() {
		first.run()
		second.run()
	}
	b.ReportMetric(0, "ns/op")
	return first.mean(), second.mean()
}

func BenchmarkAgainstTextbook(b *testing.B) {
	for _, ends := range []string{"corners", "random"} {
		for _, side := range []int{32, 256} {
			b.Run(fmt.Sprintf("%s/%dx%[2]d", ends, side), func(b *testing.B) {
				all := trips(b, side, ends == "corners")
				ours, theirs := compare(b,
					stopwatch{trips: all, search: func(t trip) { t.path() }},
					stopwatch{trips: all, search: func(t trip) { textbook(t.board, t.from, t.goal) }})
				b.ReportMetric(ours, "ns/search")
				b.ReportMetric(theirs, "ns/textbook")
				b.ReportMetric(theirs/ours, "times-as-fast")
			})
		}
	}
}

// BenchmarkTenTimesTheCells compares 80x80 with 253x253.
func BenchmarkTenTimesTheCells(b *testing.B) {
	small, large := trips(b, 80, true), trips(b, 253, true)
	run := func(name string, search func(trip)) {
		b.Run(name, func(b *testing.B) {
			before, after := compare(b, stopwatch{trips: small, search: search}, stopwatch{trips: large, search: search})
			b.ReportMetric(before, "ns/small")
			b.ReportMetric(after, "ns/large")
			b.ReportMetric(after/before, "times-the-cost")
		})
	}
	run("path", func(t trip) { t.path() })
	run("flood", func(t trip) { t.finder.Flood(pathfind.Walk{From: t.from}) })
}
