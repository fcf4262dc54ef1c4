package lanes

import (
	"fmt"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

// fill returns the rules of the solver benchmark, with a move on every tick.
func fill(width, height int) game.Rules {
	rules := game.Standard()
	rules.Width, rules.Height = width, height
	rules.Wrap, rules.Size, rules.Grace, rules.Bonus = false, 1, 0, false
	rules.SetWait(0)
	return rules
}

// fataler is what testing.T, testing.B and rapid.T have in common.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func newWorld(t fataler, rules game.Rules, seed uint64) *game.World {
	t.Helper()
	world, err := game.New(rules, seed)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return world
}

// referee keeps its own copy of the snake, under the strict rule that the head
// may not enter even the cell that the tail is leaving.
type referee struct {
	t     *testing.T
	pilot game.Pilot
	body  []entities.Point // tail first
}

func (r *referee) Steer(scene *game.Scene, self int) entities.Direction {
	direction := r.pilot.Steer(scene, self)
	next := r.body[len(r.body)-1].Add(direction.Offset())
	if next.X < 0 || next.Y < 0 || next.X >= scene.Rules.Width || next.Y >= scene.Rules.Height || slices.Contains(r.body, next) {
		r.t.Fatalf("illegal move to %v with the body on %v", next, r.body)
	}
	r.body = append(r.body, next)
	if next != scene.Food.At {
		r.body = r.body[1:]
	}
	return direction
}

func TestFillsSmallBoardsByLegalMoves(t *testing.T) {
	for _, board := range [][2]int{{4, 4}, {5, 4}, {4, 5}, {6, 6}, {4, 13}, {9, 6}, {8, 7}, {10, 10}} {
		t.Run(fmt.Sprintf("%dx%d", board[0], board[1]), func(t *testing.T) {
			cells := board[0] * board[1]
			for seed := range uint64(5) {
				world := newWorld(t, fill(board[0], board[1]), seed)
				judge := &referee{t: t, pilot: New(), body: []entities.Point{world.Snakes[0].Head()}}
				for !world.Over() && world.Tick < cells*cells {
					world.Step(judge)
				}
				if len(judge.body) != cells {
					t.Fatalf("seed %d: filled %d of %d cells", seed, len(judge.body), cells)
				}
			}
		})
	}
}
