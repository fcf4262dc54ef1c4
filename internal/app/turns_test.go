package app

import (
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

func TestKeysWithinOneMoveAreTakenOneAMove(t *testing.T) {
	for keys, want := range map[string]string{
		"up left":          "ULL",
		"up left down":     "ULL", // a third turn is too many
		"left":             "RRR",
		"left up":          "UUU",
		"up down":          "UUU",
		"right right up a": "ULL",
		"k k l":            "URR",
	} {
		r := newRig(t, func(r *game.Rules) { r.Size = 10 })
		r.press("right")
		r.untilMove(4)
		r.press(keys)
		got := ""
		for move := 5; move <= 7; move++ {
			r.untilMove(move)
			got += r.player().Heading().String()
		}
		expect(t, keys, got, want)
		expect(t, keys, r.player().Outcome, game.Playing)
	}
}

func TestAReversalIsDroppedEvenBeforeTheFirstMove(t *testing.T) {
	r := newRig(t, nil)
	r.press("right left up")
	r.untilMove(2)
	expect(t, "head", r.player().Head(), cell(16, 9))
}

func TestAHeldKeyNeitherHurriesNorDelaysATurn(t *testing.T) {
	// A terminal cannot tell a repeat from a press.
	for name, again := range map[string]func(*rig, string){"repeats": (*rig).repeat, "presses": (*rig).press} {
		r := newRig(t, nil)
		r.press("right")
		for r.world().Tick < 1+2*game.TicksPerSecond {
			again(r, "right")
			r.wait(time.Millisecond)
		}
		expect(t, name+": moves in two seconds", r.player().Moves-1, 16)
		r.press("up")
		r.untilMove(18)
		expect(t, name+": next move", r.player().Heading(), entities.Up)
	}
}

func TestARepeatDoesNotUndoANewerTurn(t *testing.T) {
	r := newRig(t, nil)
	r.press("right up")
	r.repeat("right")
	r.untilMove(1)
	r.repeat("right")
	r.untilMove(3)
	expect(t, "heading", r.player().Heading(), entities.Up)
}

func TestATurnWhileWrappingWrapsAndTurns(t *testing.T) {
	r := newRig(t, nil)
	r.press("up")
	r.untilMove(10)
	r.press("right")
	r.untilMove(24)
	expect(t, "head in the corner", r.player().Head(), cell(29, 0))
	r.press("up right")
	r.untilMove(25)
	expect(t, "head over the top", r.player().Head(), cell(29, 19))
	r.untilMove(26)
	expect(t, "head over the side", r.player().Head(), cell(0, 19))
	expect(t, "outcome", r.player().Outcome, game.Playing)
}

func TestAKeyShowsInTheNextFrame(t *testing.T) {
	r := newRig(t, nil)
	r.press("right")
	r.untilMove(2)
	r.press("up")
	expect(t, "moves", r.player().Moves, 2)
	expect(t, "gaze", r.shown.Board.Gaze[0], entities.Up)
	r.press("down")
	expect(t, "gaze after a dropped reversal", r.shown.Board.Gaze[0], entities.Up)
}

func TestALateTurnWithinTheGraceSavesTheSnake(t *testing.T) {
	const move = 125 * time.Millisecond
	for late, want := range map[time.Duration]game.Outcome{50 * time.Millisecond: game.Playing, 150 * time.Millisecond: game.HitWall} {
		r := newRig(t, solid)
		r.press("right")
		r.untilMove(14)
		r.wait(move + late)
		r.press("up")
		r.wait(3 * move)
		expect(t, late.String()+" late", r.player().Outcome, want)
	}
}

func TestFillingTheLastFreeCellWins(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Width, r.Height, r.Wrap, r.Size = 4, 4, false, 1 })
	tour := [4]string{"lllj", "kjhh", "kllj", "khhh"} // the key to press on each cell
	for r.phase() != view.Over {
		head, moves := r.player().Head(), r.player().Moves
		r.press(tour[head.Y][head.X : head.X+1])
		r.untilMove(moves + 1)
	}
	expect(t, "length", r.player().Len(), 16)
	r.untilResult()
	r.shows("You win!")
}

func TestWhereEachKeyIsAMoveNoneIsLost(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.SetWait(-1) })
	r.press("right right right up up left")
	r.repeat("left")
	r.wait(3 * time.Second)
	expect(t, "head", r.player().Head(), cell(16, 8))
	r.press("up up q")
	expect(t, "head after moves typed ahead of a quit", r.player().Head(), cell(16, 6))
}

func TestTwoPlayersHaveTheirOwnKeys(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Players = 2 })
	r.press("up s")
	r.untilMove(1)
	r.press("a right")
	r.untilMove(2)
	expect(t, "arrows", r.player().Head(), cell(23, 9))
	expect(t, "WASD", r.world().Snakes[1].Head(), cell(6, 11))
}

func TestWASDSteersALonePlayerAndNotTheRival(t *testing.T) {
	r := newRig(t, func(r *game.Rules) { r.Mode = game.Computer })
	r.press("s")
	r.untilMove(3)
	expect(t, "player", r.player().Heading(), entities.Down)
	expect(t, "keys that wait for the rival", r.stage().Turns[1], nil)
}
