package terminal

import (
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/match/level"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

var anyWorld = rapid.Custom(func(t *rapid.T) *game.World {
	number := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
	r := game.Standard()
	r.Mode = rapid.SampledFrom(game.Modes()).Draw(t, "mode")
	r.Players, r.Width, r.Height = rapid.SampledFrom([]int{1, 2, 1, 2, 3, game.MaxPlayers}).Draw(t, "players"), number("width", 4, 44), number("height", 4, 22)
	r.Wrap, r.Cannibal, r.Deadly = rapid.Bool().Draw(t, "wrap"), rapid.Bool().Draw(t, "cannibal"), rapid.Bool().Draw(t, "deadly")
	r.Size, r.Grow, r.Evade = number("size", 0, 15), number("grow", -4, 6), number("evade", 0, 3)
	r.Shed, r.Sheds = number("shed", 0, 9), number("sheds", -6, 3)
	r.SetWait(number("wait", -1, 150))
	r.ExtraFoods, r.PowerUps = number("extra foods", 0, 3), rapid.Bool().Draw(t, "power-ups")
	for _, twist := range game.EachTwist() {
		r.Twists |= twist * game.Twists(number(twist.String(), 0, 1))
	}
	if rapid.Bool().Draw(t, "level") {
		r.Level = &game.Level{Starts: []entities.Point{{}}, Scenery: string(rapid.SampledFrom(level.Sceneries()).Draw(t, "scenery"))}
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
			wander(t, world, 5)
			frame := frameOf(world)
			frame.Status.Powers = somePowers[:rapid.IntRange(0, len(somePowers)).Draw(t, "powers")]
			frame.Preferences = prefs
			frame.Status.Scores[0].Name, frame.Status.Details[0] = anyName.Draw(t, "name"), anyName.Draw(t, "title")
			frame.Board.Phase = rapid.SampledFrom([]view.Phase{view.Running, view.Ready, view.Over}).Draw(t, "phase")
			frame.Page = map[view.Phase]*view.Page{view.Ready: readyCard(), view.Over: fullResultCard()}[frame.Board.Phase]
			if viewtest.Seat(frame.Board, game.MaxPlayers, names...); frame.Board.Phase == view.Over && len(world.Snakes) > 2 {
				frame.Page = partyResult(rapid.Bool().Draw(t, "podium"), partyScores(rapid.SliceOfN(rapid.IntRange(0, 3), len(world.Snakes), len(world.Snakes)).Draw(t, "rounds")...))
			}
			if rapid.IntRange(0, 7).Draw(t, "lobby") == 7 {
				frame.Status, frame.Page = nil, lobby(rapid.IntRange(0, 8).Draw(t, "focus"))
			} else if kind := rapid.IntRange(-6, int(view.Tile)).Draw(t, "sheet"); kind >= 0 {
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

// wander moves the snakes on, now and then putting a food or a power-up in the first one's way.
func wander(t *rapid.T, world *game.World, mostMoves int) {
	way := anyWay.Draw(t, "way")
	if ahead, floor := world.Board.Step(world.Snakes[0].Head(), way); floor && world.Lit(ahead) && !holdsSomething(world, ahead) && !world.Snakes[0].Covers(ahead) {
		switch gift := game.Power(rapid.IntRange(0, 9).Draw(t, "gift")); {
		case gift < powerKinds && world.Rules.PowerUps:
			world.PowerUp = &game.PowerUp{Power: gift, At: ahead, Until: world.Tick + 600}
		case world.Food != nil:
			world.Food.At = ahead
		}
	}
	advance(world, way, rapid.IntRange(0, mostMoves).Draw(t, "moves"))
}

func TestACellLooksEmptyExactlyWhenItIsEmptyOrUnlit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world, able := anyWorld.Draw(t, "world"), rapid.SampledFrom(terminals).Draw(t, "terminal")
		size := Size{rapid.SampledFrom([]int{46, 100}).Draw(t, "columns"), 30}
		ghost := world.Clone()
		for range 6 {
			wander(t, world, 9)
			wander(t, ghost, 9)
		}
		frame := frameOf(world)
		frame.Board.Ghost = &ghost.Scene
		screen, harmless := drawn(t, frame, size, able, view.Preferences{}), harmlessGlyphs(world, able, size)
		for i := range world.Board.Cells() {
			at := world.Board.Point(i)
			text, style := cellOf(screen, world.Board, at)
			looksEmpty := slices.Contains(harmless, text) && !reversed(style)
			// With no colour, the rival's portals and second head are as hollow as the rest of it.
			hollow := able.colors == 0 && world.Rival() != nil && world.Rival().Covers(at) && strings.TrimSpace(text) != ""
			if looksEmpty == holdsSomething(world, at) && !hollow {
				t.Fatalf("cell %v shows %q:\n%s", at, text, textOf(screen))
			}
		}
	})
}

// harmlessGlyphs returns all that may be drawn on a cell that a head can enter, but for things to pick up.
func harmlessGlyphs(world *game.World, able abilities, size Size) []string {
	width := layOut(world.Board, size).cellWidth
	g := glyphsFor(able.unicode, width)
	glyphs := []string{padRight("", width), g.lit, g.hole, g.mouth, g.sleeper, g.ghost, g.ghostHead, g.shadow, sceneryOf(&world.Rules).speck.in(able.unicode, width)}
	for _, c := range []compass{g.wings, g.drifts, g.bubble} {
		glyphs = slices.Concat(glyphs, c[0][:], c[1][:], c[2][:])
	}
	return glyphs
}

func holdsSomething(world *game.World, at entities.Point) bool {
	holds := world.Board.Blocked(at) && world.Lit(at) || world.FoodAt(at) != nil || world.PowerUp != nil && world.PowerUp.At == at
	for _, snake := range world.Snakes {
		segment, covered := snake.Segment(at)
		holds = holds || covered && !world.Hole(snake, segment) && world.Lit(at) || snake.Outcome.Fatal() && !snake.Gone() && snake.Struck == at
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
