package app

import (
	"image"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

var upright, onItsSide = image.Pt(12, 25), image.Pt(26, 12)

func reshaping(room image.Point) input.Input { return input.Input{Action: input.BoardRoom, Size: room} }

func TestABoardIsTurnedOnlyForTouchscreensAndForClearlyLargerCells(t *testing.T) {
	wide, tall := image.Pt(30, 20), image.Pt(20, 30)
	for name, c := range map[string]struct {
		touchscreen       bool
		room, board, want image.Point
	}{
		"wide board, upright phone":   {true, upright, wide, tall},
		"tall board, upright phone":   {true, upright, tall, tall},
		"wide board, phone on a side": {true, onItsSide, wide, wide},
		"tall board, phone on a side": {true, onItsSide, tall, wide},
		"nearly square board":         {true, upright, image.Pt(22, 20), image.Pt(22, 20)},
		"nearly square screen":        {true, image.Pt(12, 17), wide, wide},
		"upright desktop window":      {false, upright, wide, wide},
	} {
		r := newRig(t, func(r *game.Rules) { r.Width, r.Height = c.board.X, c.board.Y })
		r.display.Touchscreen = c.touchscreen
		r.send(reshaping(c.room))
		expect(t, name, image.Pt(r.shown.Board.Scene.Board.Width, r.shown.Board.Scene.Board.Height), c.want)
	}
}

func TestSteeringFollowsWhatIsSeenOnATurnedBoard(t *testing.T) {
	for _, d := range entities.Directions() {
		r := newRig(t, nil)
		r.display.Touchscreen = true
		r.send(reshaping(upright))
		from := r.shown.Board.Scene.Snakes[0].Head()
		r.send(input.Steering(0, d))
		r.untilMove(1)
		expect(t, "the head as it is seen", r.shown.Board.Scene.Snakes[0].Head(), from.Add(d.Offset()))
	}
}

func TestTurningThePhoneOverPausesAndStartsTheEffectsAfresh(t *testing.T) {
	r := newRig(t, nil)
	r.display.Touchscreen = true
	r.send(reshaping(upright), input.Steering(0, entities.Up))
	r.untilMove(2)
	r.send(reshaping(upright.Sub(image.Pt(0, 2))))
	expect(t, "the phase once the browser's bars come out", r.phase(), view.Running)

	before := r.shown.Board.Generation
	r.send(reshaping(onItsSide))
	expect(t, "the phase", r.phase(), view.Paused)
	expect(t, "the head", r.shown.Board.Scene.Snakes[0].Head(), r.player().Head())
	expect(t, "a new generation", r.shown.Board.Generation != before, true)
}
