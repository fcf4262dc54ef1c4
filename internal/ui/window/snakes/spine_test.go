package snakes

import (
	"math"
	"testing"

	"snakegame/entities"
	"snakegame/internal/ui/window/paint"
)

func TestBodyThatDoublesBackEndsRound(t *testing.T) {
	p := Piece{ToHead: entities.Up, ToTail: entities.Up, HeadRoom: StepsPerCell / 2, TailRoom: 3 * StepsPerCell}
	for _, at := range []paint.Point{{X: 0, Y: bodyRadius}, {X: bodyRadius, Y: 0}, {X: -0.6 * bodyRadius, Y: 0.8 * bodyRadius}} {
		if outside := p.spine().locate(at.X, at.Y).outside; outside < -0.01 || outside > 0.01 {
			t.Errorf("%v is %.2f cells from the skin, want it on the skin", at, outside)
		}
	}
}

func TestATailsPiecesAreEquallyThickWhereTheyJoin(t *testing.T) {
	const slight = 0.005 // of a cell
	straight := Piece{ToHead: entities.Up, ToTail: entities.Down}
	for _, crowded := range []bool{false, true} {
		for toTip := 0.5; toTip < 4; toTip += 0.01 {
			front, back := straight.Between(9, toTip, crowded), straight.Between(9, toTip-1, crowded)
			if step := math.Abs(front.spine().radius(-0.5, 0) - back.spine().radius(0.5, 0)); step > slight {
				t.Fatalf("%.2f cells from the tip, the outline steps by %.3f", toTip, step)
			}
		}
	}
}

func TestAMealSwellsNeitherAJoinNorTheInsideOfACorner(t *testing.T) {
	const far, slight = 9, 0.005
	lean := Piece{ToHead: entities.Up, ToTail: entities.Right}.Between(far, far, false)
	swelling := func(x, y float64) float64 {
		return lean.spine().locate(x, y).outside - lean.Swollen(far, far).spine().locate(x, y).outside
	}
	for _, at := range []paint.Point{{X: -bodyRadius, Y: -0.5}, {X: 0.5, Y: bodyRadius}, {X: 0.42, Y: -0.42}} {
		if by := swelling(at.X, at.Y); by > slight {
			t.Errorf("%v swells by %.3f cells", at, by)
		}
	}
	if by := swelling(-0.13, 0.13); by < lumpHeight-slight {
		t.Errorf("the outside swells by %.3f cells", by)
	}
}
