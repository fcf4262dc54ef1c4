package board_test

import (
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/view"
)

func TestPairsOfPortalsHaveANumberAndAColourEach(t *testing.T) {
	world := smallWorld(t, game.Portal, xy(0, 0), xy(5, 1), xy(3, 0), xy(8, 1))
	mustLookLike(t, termtest.FrameOf(world), `
		|(1    (2
		|          (1    (2`)
	screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Rich, view.Preferences{})
	_, first := termtest.CellOf(screen, world.Board, xy(0, 0))
	_, partner := termtest.CellOf(screen, world.Board, xy(5, 1))
	if _, other := termtest.CellOf(screen, world.Board, xy(3, 0)); first != partner || first == other {
		t.Errorf("a pair is %v and %v, and the other %v", first, partner, other)
	}
}

func TestBothMouthsShowUntilTheTailIsThrough(t *testing.T) {
	world := smallWorld(t, game.Portal, xy(4, 2), xy(3, 0))
	termtest.Advance(world, entities.Right, 5)
	mustLookLike(t, withoutFood(world), `
		|      {}[]@>
		|
		|  [][][]{}`)
	world.PlaceFood(entities.Food{At: xy(0, 4)})
	world.PlaceFood(entities.Food{Slot: 1, At: xy(1, 4)})
	termtest.Advance(world, entities.Right, 3)
	mustLookLike(t, withoutFood(world), `
		|      [][][][][]@>
		|
		|`)
}

func TestATailTapersTowardsThePortalThatItIsEntering(t *testing.T) {
	world := smallWorld(t, game.Portal, xy(4, 2), xy(3, 0))
	termtest.Advance(world, entities.Right, 3)
	world.PlaceFood(entities.Food{At: xy(0, 4)})
	world.PlaceFood(entities.Food{Slot: 1, At: xy(1, 4)})
	termtest.Advance(world, entities.Right, 4)
	termtest.MustShow(t, termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Rich, view.Preferences{}), "━█⟨⟩")
}

func TestHolesAreHollowAndAHeadShowsInOne(t *testing.T) {
	world := smallWorld(t, game.Cheese, xy(9, 4))
	world.Snakes[0].Size = 9
	for _, way := range []entities.Direction{entities.Right, entities.Right, entities.Right, entities.Right, entities.Up, entities.Left} {
		termtest.Advance(world, way, 1)
	}
	mustLookLike(t, withoutFood(world), `
		|
		|        <@..
		|  []..[]..[]`)
	if _, style := termtest.CellOf(termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Rich, view.Preferences{}), world.Board, xy(4, 2)); reversed(style) {
		t.Error("a hole is filled in")
	}
	termtest.Advance(world, entities.Down, 1)
	mustLookLike(t, withoutFood(world), `
		|
		|        []..
		|  []..[]@v[]`)
}

func TestWingedFoodShowsWhereItFlies(t *testing.T) {
	world := smallWorld(t, game.Winged, xy(3, 0), xy(7, 1))
	world.FirstFood().Drift, slices.Collect(world.Foods())[1].Drift = xy(-1, 1), xy(1, -1)
	mustLookLike(t, termtest.FrameOf(world), `
		|     }(){       /
		|     /       }(){`)
}

// drawWith shows a world and what has just happened in it on a screen that remembers.
func drawWith(t *testing.T, display *termtest.Display, world *game.World, events ...game.Event) []termtest.Row {
	frame := withoutFood(world)
	frame.Board.Events = events
	return display.Draw(t, frame)
}

func TestTheTailIsASecondHeadAndTheNewHeadIsFramed(t *testing.T) {
	world, display := smallWorld(t, game.Twin, xy(6, 2)), termtest.NewDisplay(termtest.UsualSize, termtest.Plain)
	termtest.Advance(world, entities.Right, 4)
	mustPicture(t, drawWith(t, display, world), world.Board, `
		|
		|
		|  zz[][][]@>`)
	termtest.Advance(world, entities.Right, 1)
	mustPicture(t, drawWith(t, display, world, game.Event{Kind: game.Reversed}), world.Board, `
		|
		|+-  -+
		|  <@[][][][]zz
		|+-  -+`)
}

func TestANewWallIsFramedForASecondOfItsOwnRound(t *testing.T) {
	const framed, bare = "\n|      +-  -+\n|        ##", "\n|\n|        ##"
	world, display := smallWorld(t, game.Walls, xy(9, 4)), termtest.NewDisplay(termtest.UsualSize, termtest.Plain)
	raised := game.Event{Kind: game.WallRaised, At: xy(4, 1)}
	drawWith(t, display, world)
	world.Board = world.Board.WithWall(raised.At)
	mustPicture(t, drawWith(t, display, world, raised), world.Board, framed)
	world.Tick += game.TicksPerSecond - 1
	mustPicture(t, drawWith(t, display, world), world.Board, framed)
	world.Tick++
	mustPicture(t, drawWith(t, display, world), world.Board, bare)

	drawWith(t, display, world, raised)
	next := withoutFood(world)
	next.Board.Generation++
	mustPicture(t, display.Draw(t, next), world.Board, bare)
}
