package lanes

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
)

// successors is a set of loops that covers the board: where each cell leads.
type successors map[entities.Point]entities.Point

// extendToCycle builds a cycle through every cell that contains the body, tail
// first, without using the rule of the rooms. It gives each cell a lane to leave
// by, the body's own where there is one, and then splices the loops that result.
func extendToCycle(g *grid, board *entities.Board, body []entities.Point) successors {
	exits := func(p entities.Point) (to []entities.Point) {
		for _, e := range g.exits[g.cell(p)] {
			if e.step != 0 {
				to = append(to, g.point(g.cell(p)+cell(e.step)))
			}
		}
		return to
	}
	next, fixed, entered := successors{}, map[entities.Point]bool{}, map[entities.Point]bool{}
	for i, p := range body[:len(body)-1] {
		next[p], fixed[p], entered[body[i+1]] = body[i+1], true, true
	}
	for i := range board.Cells() {
		p := board.Point(i)
		for _, to := range exits(p) {
			if _, done := next[p]; !done && !entered[to] {
				next[p], entered[to] = to, true
			}
		}
	}
	for i := range board.Cells() {
		// Two cells that share both exits may swap them, which joins their loops.
		p := board.Point(i)
		if to := exits(p); len(to) == 2 && !fixed[p] {
			twin := entities.Point{X: to[0].X, Y: to[1].Y}
			if !fixed[twin] && !next.loopFrom(p)[twin] {
				next[p], next[twin] = next[twin], next[p]
			}
		}
	}
	return next
}

func (s successors) loopFrom(p entities.Point) map[entities.Point]bool {
	loop := map[entities.Point]bool{}
	for ; !loop[p]; p = s[p] {
		loop[p] = true
	}
	return loop
}

// checkExtends returns an error unless the body is part of a cycle through every cell.
func checkExtends(g *grid, board *entities.Board, body []entities.Point) error {
	cycle := extendToCycle(g, board, body)
	p := body[0]
	for step := range board.Cells() {
		to := cycle[p]
		switch {
		case step < len(body) && p != body[step]:
			return fmt.Errorf("the cycle leaves the body %v at %v", body, p)
		case !board.Contains(to) || board.Distance(p, to) != 1:
			return fmt.Errorf("the cycle round %v jumps from %v to %v", body, p, to)
		case (to == body[0]) != (step == board.Cells()-1):
			return fmt.Errorf("the cycle round %v does not close after exactly %d cells", body, board.Cells())
		}
		p = to
	}
	return nil
}

func tailFirst(snake *entities.Snake) []entities.Point {
	body := make([]entities.Point, snake.Len())
	for i := range body {
		body[i] = snake.At(snake.Len() - 1 - i)
	}
	return body
}

func TestEveryAcceptedPlanExtendsToAFullCycle(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		rules := fill(drawBoard(t, 8))
		rules.Grow = rapid.IntRange(1, 4).Draw(t, "grow")
		world, pilot := newWorld(t, rules, rapid.Uint64().Draw(t, "seed")), New()
		snake := world.Snakes[0]
		for !world.Over() {
			pilot.Steer(&world.Scene, 0)
			plan, food := pilot.Plan(), world.FirstFood().At
			if len(plan) == 0 || plan[len(plan)-1] != food {
				t.Fatalf("the plan %v does not end on the food at %v", plan, food)
			}
			for _, p := range plan {
				if world.Step(pilot); snake.Head() != p {
					t.Fatalf("went to %v instead of the planned %v", snake.Head(), p)
				}
			}
			if err := checkExtends(pilot.planner.grid, world.Board, tailFirst(snake.Snake)); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestABodyIsTidyExactlyWhenItExtendsToAFullCycle(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		width, height := drawBoard(t, 9)
		g, board := newGrid(width, height), entities.NewBoard(width, height, false)
		snake := entities.NewSnake(board, board.Point(rapid.IntRange(0, board.Cells()-1).Draw(t, "start")))
		for _, way := range rapid.SliceOfN(rapid.IntRange(0, 1), 30, 30).Draw(t, "exits") {
			from := g.cell(snake.Head())
			to := g.point(from + cell(g.exits[from][way].step))
			if snake.Covers(to) {
				continue
			}
			snake.Advance(to, board.Toward(snake.Head(), to), board.Cells())
			tidy, err := newTrail(g).lay(snake) == longAgo, checkExtends(g, board, tailFirst(snake))
			if tidy != (err == nil) {
				t.Fatalf("tidy is %v for %v, but extending it gives: %v", tidy, tailFirst(snake), err)
			}
		}
	})
}
