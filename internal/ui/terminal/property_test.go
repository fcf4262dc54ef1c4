package terminal

import (
	"flag"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/view"
	"snakegame/internal/ui/theme"
)

var anyWorld = rapid.Custom(func(t *rapid.T) *game.World {
	number := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
	r := game.Standard()
	r.Mode = rapid.SampledFrom(game.Modes()).Draw(t, "mode")
	r.Players, r.Width, r.Height = number("players", 1, 2), number("width", 4, 44), number("height", 4, 22)
	r.Wrap, r.Cannibal, r.Deadly = rapid.Bool().Draw(t, "wrap"), rapid.Bool().Draw(t, "cannibal"), rapid.Bool().Draw(t, "deadly")
	r.Size, r.Grow, r.Evade = number("size", 0, 15), number("grow", -4, 6), number("evade", 0, 3)
	r.Shed, r.Sheds = number("shed", 0, 9), number("sheds", -6, 3)
	r.SetWait(number("wait", -1, 150))
	if rapid.Bool().Draw(t, "level") {
		r.Level = &game.Level{Starts: []entities.Point{{}}}
		for range number("blocks", 0, 9) {
			r.Level.Blocks = append(r.Level.Blocks, entities.Point{X: number("x", 1, r.Width-1), Y: number("y", 1, r.Height-1)})
		}
	}
	world, err := game.New(r, rapid.Uint64().Draw(t, "seed"))
	if err != nil {
		t.Skip(err)
	}
	return world
})

var (
	anyWay  = rapid.SampledFrom([]entities.Direction{entities.Up, entities.Right, entities.Down, entities.Left})
	anySize = rapid.Custom(func(t *rapid.T) Size {
		return Size{100 - rapid.IntRange(0, 99).Draw(t, "columns short"), 30 - rapid.IntRange(0, 29).Draw(t, "rows short")}
	})
	anyName = rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"小明小明小明小明", "👩‍👩‍👧 family", "e\u0301", "\x1b[2J"}))
)

func TestAScreenDrawnStepByStepEqualsAFreshOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world, size := anyWorld.Draw(t, "world"), anySize.Draw(t, "size")
		able := rapid.SampledFrom(terminals).Draw(t, "terminal")
		prefs := view.Preferences{Theme: rapid.SampledFrom(theme.Names()).Draw(t, "theme")}
		r := newRig(t, size, able)
		defer r.sim.Fini()
		for range 8 {
			advance(world, anyWay.Draw(t, "way"), rapid.IntRange(0, 5).Draw(t, "moves"))
			frame := frameOf(world)
			frame.Preferences = prefs
			frame.Status.Scores[0].Name, frame.Status.Details[0] = anyName.Draw(t, "name"), anyName.Draw(t, "title")
			frame.Board.Phase = rapid.SampledFrom([]view.Phase{view.Running, view.Ready, view.Over}).Draw(t, "phase")
			frame.Page = map[view.Phase]*view.Page{view.Ready: readyCard(), view.Over: fullResultCard()}[frame.Board.Phase]
			if kind := rapid.IntRange(-6, int(view.Tile)).Draw(t, "sheet"); kind >= 0 {
				frame.Status, frame.Page = nil, longSheet(view.Kind(kind), 0)
			}
			if rapid.IntRange(0, 4).Draw(t, "resize") == 4 {
				size = anySize.Draw(t, "size")
				r.resize(size)
			}
			r.Draw(frame)
			if got, want := r.seen(), drawn(t, frame, size, able, prefs); !reflect.DeepEqual(got, want) {
				t.Fatalf("the screen shows\n%s\nbut a fresh one shows\n%s", textOf(got), textOf(want))
			}
		}
	})
}

func TestACellLooksEmptyExactlyWhenItIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world, able := anyWorld.Draw(t, "world"), rapid.SampledFrom(terminals).Draw(t, "terminal")
		size := Size{rapid.SampledFrom([]int{46, 100}).Draw(t, "columns"), 30}
		for range 6 {
			advance(world, anyWay.Draw(t, "way"), rapid.IntRange(1, 9).Draw(t, "moves"))
		}
		screen := drawn(t, frameOf(world), size, able, view.Preferences{})
		for i := range world.Board.Cells() {
			at := world.Board.Point(i)
			text, style := cellOf(screen, world.Board, at)
			if looksEmpty := (text == " " || text == "  ") && !reversed(style); looksEmpty == holdsSomething(world, at) {
				t.Fatalf("cell %v shows %q:\n%s", at, text, textOf(screen))
			}
		}
	})
}

func holdsSomething(world *game.World, at entities.Point) bool {
	holds := world.Board.Blocked(at)
	for _, snake := range world.Snakes {
		holds = holds || snake.Covers(at) || snake.Outcome.Fatal() && snake.Struck == at
	}
	for _, food := range []*entities.Food{world.Food, world.Bonus} {
		holds = holds || food != nil && food.At == at
	}
	if peacock := world.Peacock; peacock != nil {
		holds = holds || peacock.Covers(world.Board, at) || peacock.Stepped(world.Board).Covers(world.Board, at)
	}
	return holds
}

func TestTheReadyCardNeverHidesAPlayer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world, able := anyWorld.Draw(t, "world"), rapid.SampledFrom(terminals).Draw(t, "terminal")
		size := screenFor(world.Board.Width, world.Board.Height, narrowCell)
		size.Columns += rapid.IntRange(0, 60).Draw(t, "spare columns")
		size.Rows += rapid.IntRange(0, 10).Draw(t, "spare rows")
		frame := frameOf(world)
		bare := drawn(t, frame, size, able, view.Preferences{})
		frame.Board.Phase, frame.Page = view.Ready, readyCard()
		screen := drawn(t, frame, size, able, view.Preferences{})
		for _, player := range world.Players() {
			got, _ := cellOf(screen, world.Board, player.Head())
			if want, _ := cellOf(bare, world.Board, player.Head()); got != want {
				t.Fatalf("the head at %v is hidden:\n%s", player.Head(), textOf(screen))
			}
		}
	})
}

// TestMain gives the properties a fixed seed, which -rapid.seed overrides.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
