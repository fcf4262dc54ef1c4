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
			if step := math.Abs(front.spine().radius(-0.5) - back.spine().radius(0.5)); step > slight {
				t.Fatalf("%.2f cells from the tip, the outline steps by %.3f", toTip, step)
			}
		}
	}
}
