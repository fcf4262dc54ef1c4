package board

import (
	"testing"

	"snakegame/game"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

func TestNoPieceLiesInTwoLumps(t *testing.T) {
	world, err := game.New(game.Standard(), 1)
	if err != nil {
		t.Fatal(err)
	}
	fr := &frame.Frame{Context: paint.NewContext(nil), Shown: &view.Board{Scene: &world.Scene}}
	m := meals{eaten: make([][]meal, 1)}
	for range 7 {
		world.Snakes[0].Moves++
		m.add(fr, game.Event{Kind: game.Ate}, nil, &sparks{})
	}
	world.Snakes[0].Moves++
	lumps := m.lumps(fr, 0, 20)
	if len(lumps) < 2 {
		t.Fatalf("seven meals made the lumps %v", lumps)
	}
	for i, lump := range lumps[1:] {
		if lumps[i].segment-1 <= lump.segment+1 {
			t.Errorf("the lumps %v swell the same piece", lumps)
		}
	}
}
