package terminal

import (
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

func xy(x, y int) entities.Point { return entities.Point{X: x, Y: y} }

// smallWorld is ten cells by five, with a snake of five at (1,2) and its foods where they are asked for.
func smallWorld(t *testing.T, twists game.Twists, foods ...entities.Point) *game.World {
	world := newWorld(t, func(r *game.Rules) {
		r.Width, r.Height, r.Size, r.Twists, r.PowerUps = 10, 5, 5, twists, true
		r.Level = &game.Level{Starts: []entities.Point{xy(1, 2)}}
		if r.ExtraFoods = max(0, len(foods)-1); twists.Has(game.Portal) {
			r.ExtraFoods /= 2
		}
	})
	for food := range world.Foods() {
		food.At, foods = foods[0], foods[1:]
	}
	return world
}

// mustPicture compares the top left of the board with a picture, whose rows begin with a bar.
func mustPicture(t *testing.T, screen []seen, board *entities.Board, want string) {
	t.Helper()
	var got strings.Builder
	for y := range strings.Count(want, "\n") {
		row := "\n|"
		for x := range board.Width {
			text, _ := cellOf(screen, board, xy(x, y))
			row += text
		}
		got.WriteString(strings.TrimRight(row, " "))
	}
	if want = strings.ReplaceAll(want, "\t", ""); got.String() != want {
		t.Errorf("the board shows%s\nwant%s", &got, want)
	}
}

func mustLookLike(t *testing.T, frame *view.View, want string) {
	t.Helper()
	mustPicture(t, drawn(t, frame, usualSize, plainTerminal, view.Preferences{}), frame.Board.Scene.Board, want)
}

func withoutFood(world *game.World) *view.View {
	frame := frameOf(world)
	frame.Board.Foods = nil
	return frame
}

func TestPairsOfPortalsHaveANumberAndAColourEach(t *testing.T) {
	world := smallWorld(t, game.Portal, xy(0, 0), xy(5, 1), xy(3, 0), xy(8, 1))
	mustLookLike(t, frameOf(world), `
		|(1    (2
		|          (1    (2`)
	screen := drawn(t, frameOf(world), usualSize, richTerminal, view.Preferences{})
	_, first := cellOf(screen, world.Board, xy(0, 0))
	_, partner := cellOf(screen, world.Board, xy(5, 1))
	if _, other := cellOf(screen, world.Board, xy(3, 0)); first != partner || first == other {
		t.Errorf("a pair is %v and %v, and the other %v", first, partner, other)
	}
}

func TestBothMouthsShowUntilTheTailIsThrough(t *testing.T) {
	world := smallWorld(t, game.Portal, xy(4, 2), xy(3, 0))
	advance(world, entities.Right, 5)
	mustLookLike(t, withoutFood(world), `
		|      {}[]@>
		|
		|  [][][]{}`)
	world.Food, world.MoreFoods[0] = &entities.Food{At: xy(0, 4)}, &entities.Food{At: xy(1, 4)}
	advance(world, entities.Right, 3)
	mustLookLike(t, withoutFood(world), `
		|      [][][][][]@>
		|
		|`)
}

func TestATailTapersTowardsThePortalThatItIsEntering(t *testing.T) {
	world := smallWorld(t, game.Portal, xy(4, 2), xy(3, 0))
	advance(world, entities.Right, 3)
	world.Food, world.MoreFoods[0] = &entities.Food{At: xy(0, 4)}, &entities.Food{At: xy(1, 4)}
	advance(world, entities.Right, 4)
	mustShow(t, drawn(t, frameOf(world), usualSize, richTerminal, view.Preferences{}), "━█⟨⟩")
}

func TestHolesAreHollowAndAHeadShowsInOne(t *testing.T) {
	world := smallWorld(t, game.Cheese, xy(9, 4))
	world.Snakes[0].Size = 9
	for _, way := range []entities.Direction{entities.Right, entities.Right, entities.Right, entities.Right, entities.Up, entities.Left} {
		advance(world, way, 1)
	}
	mustLookLike(t, withoutFood(world), `
		|
		|        <@..
		|  []..[]..[]`)
	if _, style := cellOf(drawn(t, frameOf(world), usualSize, richTerminal, view.Preferences{}), world.Board, xy(4, 2)); reversed(style) {
		t.Error("a hole is filled in")
	}
	advance(world, entities.Down, 1)
	mustLookLike(t, withoutFood(world), `
		|
		|        []..
		|  []..[]@v[]`)
}

func TestWingedFoodShowsWhereItFlies(t *testing.T) {
	world := smallWorld(t, game.Winged, xy(3, 0), xy(7, 1))
	world.Food.Drift, world.MoreFoods[0].Drift = xy(-1, 1), xy(1, -1)
	mustLookLike(t, frameOf(world), `
		|     }(){       /
		|     /       }(){`)
}

// drawWith shows a world and what has just happened in it on a screen that remembers.
func (r *rig) drawWith(world *game.World, events ...game.Event) []seen {
	frame := withoutFood(world)
	frame.Board.Events = events
	r.Draw(frame)
	return r.seen()
}

func TestTheTailIsASecondHeadAndTheNewHeadIsFramed(t *testing.T) {
	world, r := smallWorld(t, game.Twin, xy(6, 2)), newRig(t, usualSize, plainTerminal)
	defer r.Close()
	advance(world, entities.Right, 4)
	mustPicture(t, r.drawWith(world), world.Board, `
		|
		|
		|  zz[][][]@>`)
	advance(world, entities.Right, 1)
	mustPicture(t, r.drawWith(world, game.Event{Kind: game.Reversed}), world.Board, `
		|
		|+-  -+
		|  <@[][][][]zz
		|+-  -+`)
}

func TestANewWallIsFramedForASecondOfItsOwnRound(t *testing.T) {
	const framed, bare = "\n|      +-  -+\n|        ##", "\n|\n|        ##"
	world, r := smallWorld(t, game.Walls, xy(9, 4)), newRig(t, usualSize, plainTerminal)
	defer r.Close()
	raised := game.Event{Kind: game.WallRaised, At: xy(4, 1)}
	r.drawWith(world)
	world.Board = world.Board.WithWall(raised.At)
	mustPicture(t, r.drawWith(world, raised), world.Board, framed)
	world.Tick += game.TicksPerSecond - 1
	mustPicture(t, r.drawWith(world), world.Board, framed)
	world.Tick++
	mustPicture(t, r.drawWith(world), world.Board, bare)

	r.drawWith(world, raised)
	next := withoutFood(world)
	next.Board.Generation++
	r.Draw(next)
	mustPicture(t, r.seen(), world.Board, bare)
}
