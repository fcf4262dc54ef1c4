package board_test

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
)

func TestAPowerUpShowsItsTimeRunningOut(t *testing.T) {
	r, at := windowtest.BareRig(t, game.Standard()), entities.Point{X: 5, Y: 5}
	r.Offer(game.Bell, at)
	fresh, area, last := r.Picture(), r.CellArea(at).Inset(-r.Layout.Board.Cell/2), 0.0
	for range 3 {
		r.World.PowerUp.Since -= 3 * game.TicksPerSecond
		r.World.PowerUp.Until -= 3 * game.TicksPerSecond
		drained := windowtest.GreyChanged(fresh, r.Picture(), area)
		if drained <= last {
			t.Errorf("three more seconds drain %.3f of the token, after %.3f", drained, last)
		}
		last = drained
	}
}

func TestAShieldAndHoneyShowOnlyWhileTheyLast(t *testing.T) {
	for power, snake := range map[game.Power]int{game.Shield: 0, game.Honey: 1} {
		r := windowtest.PoweredRig(t, game.Computer)
		r.Give(t, power)
		r.Lay(0, entities.Point{X: 10, Y: 5}, entities.Right, 8)
		r.Lay(1, entities.Point{X: 10, Y: 12}, entities.Right, 8)
		r.Shown.Stepwise = true // so that honey's slowness shifts nothing
		during := r.Settled()
		r.World.Tick += power.Ticks()
		after := r.Picture()
		for i, s := range r.World.Snakes {
			area := r.CellArea(s.Head()).Inset(-r.Layout.Board.Cell / 2)
			if share := windowtest.Changed(during, after, area); (share > 0.1) != (i == snake) {
				t.Errorf("%v changes %.2f of the surroundings of head %d", power, share, i)
			}
		}
	}
}

func TestTheShornEndFadesWhereItLay(t *testing.T) {
	r := windowtest.PoweredRig(t, game.Basic)
	r.Give(t, game.Shears)
	snake := r.World.Snakes[0]
	cut := snake.At(snake.Len() - 2)
	for moves := snake.Moves; snake.Moves == moves; r.Tick() {
		r.Paint()
	}
	if share := windowtest.GreyChanged(r.Picture(), r.Settled(), r.CellArea(cut)); snake.Covers(cut) || share < 0.2 {
		t.Errorf("the cut end covers %.2f of %v", share, cut)
	}
}
