//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
)

// slowYard leaves a few seconds between the start and any wall.
const slowYard = " --seed 1 --board 24x8 --walls solid --wait 300 --grow 0 "

func TestWindowTakesTwoQuickTurnsOnTwoMoves(t *testing.T) {
	w := newDesktop(t).open(asAnn + slowYard)
	area := w.area()
	ready := w.picture(area)
	w.press("Right")
	w.until("the snake sets off", func() bool { return !slices.Equal(w.picture(area), ready) })
	time.Sleep(400 * time.Millisecond) // a whole move, or the turns could queue behind the first key
	w.press("Up", "Left")
	w.awaitSaying("game over")
	mustMention(t, w.run(w.binary, "replay", "--verify"), `"result":"wall"`, `"head":[0,3]`)
}

func TestWindowGoesNoFasterForAHeldKey(t *testing.T) {
	w := newDesktop(t).open(asAnn + slowYard)
	w.do("keydown Right")
	w.awaitSaying("game over")
	w.do("keyup Right")
	tapped := w.run(w.binary, strings.Fields("sim --json --moves R............"+slowYard)...)
	if held := w.run(w.binary, "replay", "--verify"); held != tapped {
		t.Errorf("a held key gave %s, and a tapped one %s", held, tapped)
	}
}

func TestWindowTurnsAsItWraps(t *testing.T) {
	w := newDesktop(t).open(asAnn + keyByKey)
	moves := append(slices.Repeat([]entities.Direction{entities.Right}, 15), entities.Up)
	w.press(append(arrowKeys.along(moves), "q", "q")...)
	w.awaitExit()
	w.mustMatchSim(moves)
	mustMention(t, w.run(w.binary, "replay", "--verify"), `"result":"stopped"`, `"head":[0,9]`)
}

func TestWindowShowsAWinOnAFullBoard(t *testing.T) {
	w := newDesktop(t).open("--preset fill --board 4x4 --pilot auto --speed fast --wait 0")
	w.awaitSaying("game over")
	mustMention(t, w.quit(), "The pilot wins!")
}

func TestWindowTitleHoldsAnOddNameAsHarmlessText(t *testing.T) {
	w := newDesktop(t).launch("--speed slow --mode basic")
	w.answer("=1+1 a:b\x1b[A\n")
	w.awaitWindow()
	w.awaitTitle("=1+1 a:b 0")
}
