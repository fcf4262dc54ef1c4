package garden

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"snakegame/entities"
)

// randomBoard has walls on about a share of the cells in its upper half.
func randomBoard(seed uint64, share float64) *entities.Board {
	random := rand.New(rand.NewPCG(seed, 0))
	var walls []entities.Point
	for i := range 12 * 8 {
		if random.Float64() < share {
			walls = append(walls, entities.Point{X: i % 12, Y: i / 12})
		}
	}
	return entities.NewBoard(12, 16, seed%2 == 0, walls...)
}

func TestPiecesStandOnEveryWallAndOnNoFloor(t *testing.T) {
	for name, g := range byScenery {
		for seed := range uint64(20) {
			board := randomBoard(seed, float64(seed)/19)
			covered := make([]bool, board.Cells())
			for _, piece := range slices.Concat(g.Plan(board).Layers...) {
				size := piece.form.size
				for i := range size.X * size.Y {
					covered[board.Index(piece.At.Add(entities.Point{X: i % size.X, Y: i / size.X}))] = true
				}
			}
			for i := range covered {
				if at := board.Point(i); covered[i] != board.Blocked(at) {
					t.Fatalf("%s, seed %d: %v being covered is %v", name, seed, at, covered[i])
				}
			}
		}
	}
}

func TestANewWallLeavesTheRestOfTheGardenAlone(t *testing.T) {
	board, raised := randomBoard(1, 0.7), entities.Point{X: 5, Y: 12}
	for name, g := range byScenery {
		before, after := g.Plan(board), g.Plan(board.WithWall(raised))
		rest := slices.DeleteFunc(slices.Concat(after.Layers...), func(p Piece) bool { return p.At == raised })
		if !slices.Equal(slices.Concat(before.Layers...), rest) || !slices.Equal(before.Litter, after.Litter) {
			t.Errorf("%s is laid out anew", name)
		}
	}
}

func TestOutlinesMeetWhereWallsTouch(t *testing.T) {
	plan := Lawn.Plan(randomBoard(2, 0.6))
	for _, at := range plan.Walls {
		for _, way := range entities.Directions() {
			step := way.Offset()
			if !plan.walled(at.Add(step)) {
				continue
			}
			here, there := plan.joins(at).outline(0.4), plan.joins(at.Add(step)).outline(0.4)
			dx, dy := float64(step.X), float64(step.Y)
			for along := -0.45; along < 0.5; along += 0.1 {
				x, y := dx/2+along*dy, dy/2+along*dx
				if a, b := here(x, y), there(x-dx, y-dy); a >= 0 || math.Abs(a-b) > 1e-9 {
					t.Fatalf("going %v from %v, the depth of the wall jumps from %.2f to %.2f", way, at, -a, -b)
				}
			}
		}
	}
}

func TestWithinFindsJustThePiecesInARectangle(t *testing.T) {
	for name, g := range byScenery {
		for seed := range 20 {
			plan, cells := g.Plan(randomBoard(uint64(seed), 0.7)), image.Rect(seed%7-1, seed%5-1, 14-seed%6, 9-seed%4)
			for i, layer := range append(plan.Layers, plan.Litter) {
				want := slices.DeleteFunc(slices.Clone(layer), func(p Piece) bool { return !image.Point(p.At).In(cells) })
				if got := slices.Collect(layer.Within(cells)); !slices.Equal(got, want) {
					t.Fatalf("%s, seed %d, layer %d: found %d pieces in %v, want %d", name, seed, i, len(got), cells, len(want))
				}
			}
		}
	}
}
