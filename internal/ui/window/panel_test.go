package window

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/play"
)

func TestResultMovesAsideToShowTheHead(t *testing.T) {
	r := bareRig(t, inMode(game.Basic))
	r.enter(play.Over)
	short := *resultPanel
	short.Lines, short.Table = short.Lines[:1], short.Table[:1]
	r.shown.Panel = &short
	head := entities.Point{X: 15, Y: 10}
	r.lay(0, head, entities.Right, 3)
	before := r.picture()
	r.lay(0, head, entities.Left, 3)
	if changed(before, r.picture(), r.cellArea(head)) == 0 {
		t.Error("the result covers the head")
	}
}
