package board_test

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/view"
)

// darkWorld has a wall and a ghost in the light, and one of each and a peacock in the dark.
func darkWorld(t *testing.T) *view.View {
	world := termtest.NewWorld(t, func(r *game.Rules) {
		r.Width, r.Height, r.Wrap, r.Speed, r.Twists = 16, 4, false, game.Slow, game.Dark
		r.Level = &game.Level{Starts: []entities.Point{{}}, Blocks: []entities.Point{xy(3, 0), xy(7, 0), xy(12, 1)}}
	})
	world.ClearFoods()
	world.Peacock = &entities.Peacock{Corner: xy(13, 0), Side: 2, Next: xy(-1, 0)}
	ghost := world.Clone()
	for x := range 6 {
		ghost.Snakes[0].Advance(xy(3+x, 1), entities.Right, 6)
	}
	frame := termtest.FrameOf(world)
	frame.Board.Ghost = &ghost.Scene
	return frame
}

func TestTheDarkHidesAllButThePeacockUntilTheRoundIsOver(t *testing.T) {
	frame := darkWorld(t)
	mustLookLike(t, frame, `
		|@@. . ##.               <<O<oO
		|. . . ::::              <<\||/`)
	frame.Board.Phase = view.Over
	mustLookLike(t, frame, `
		|@@    ##      ##        <<O<oO
		|      ::::::::::""      ##\||/`)
}

func TestTheGhostLiesUnderEverythingAndIsNeverSolid(t *testing.T) {
	world := smallWorld(t, 0, xy(4, 2))
	ghost := world.Clone()
	ghost.FirstFood().At = xy(9, 4)
	termtest.Advance(ghost, entities.Right, 4)
	frame := termtest.FrameOf(world)
	frame.Board.Ghost = &ghost.Scene
	mustLookLike(t, frame, `
		|
		|
		|  @@::::()""`)
	for _, able := range termtest.Terminals {
		screen := termtest.Draw(t, frame, termtest.UsualSize, able, view.Preferences{})
		if _, ghost := termtest.CellOf(screen, world.Board, xy(2, 2)); backOf(ghost) != floorColor(screen, world.Board, xy(2, 0)) || reversed(ghost) {
			t.Errorf("on %+v the ghost fills its cell", able)
		}
	}
}
