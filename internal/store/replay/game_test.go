package replay

import (
	"flag"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
)

// hand steers as a hasty person does: mostly for the food, but with slips and
// keys at odd times. It keeps no state, so a resumed game gets the same keys.
type hand struct {
	seed  uint64
	slips int // one answer in this many is random
}

func (h hand) chance(scene *game.Scene, use int) *rand.Rand {
	return rand.New(rand.NewPCG(h.seed, uint64(scene.Tick*16+use)))
}

func (h hand) Steer(scene *game.Scene, self int) entities.Direction {
	if chance := h.chance(scene, self); scene.Tick > 0 && chance.IntN(h.slips) == 0 {
		return entities.Direction(chance.IntN(5))
	}
	snake := scene.Snakes[self]
	best, nearest := entities.Up, scene.Board.Cells()
	for _, d := range entities.Directions() {
		if p, open := scene.Board.Step(snake.Head(), d); open && !snake.Covers(p) && scene.FirstFood() != nil {
			if distance := scene.Board.Distance(p, scene.FirstFood().At); distance < nearest {
				best, nearest = d, distance
			}
		}
	}
	return best
}

type promptingHand struct{ hand }

func (h promptingHand) Prompts(scene *game.Scene) bool { return h.chance(scene, 15).IntN(4) == 0 }

func drawRules(t *rapid.T) game.Rules {
	number := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
	truth := func(name string) bool { return rapid.Bool().Draw(t, name) }
	rules := game.Rules{
		Mode: rapid.SampledFrom(game.Modes()).Draw(t, "mode"), Speed: rapid.SampledFrom(game.Speeds()).Draw(t, "speed"),
		Players: number("players", 1, 8), Width: number("width", 4, 30), Height: number("height", 4, 20), Wrap: truth("wrap"),
		Size: number("size", 0, 6), Grow: number("grow", -1, 3), MaxSize: number("max-size", 0, 2) * 12,
		Shed: number("shed", 0, 2) * 9, Sheds: number("sheds", -2, 2),
		Pace: rapid.SampledFrom([]game.Pace{game.BySpeed, game.Fixed, game.PerKey}).Draw(t, "pace"),
		Wait: number("wait", 0, 120), Grace: number("grace", 0, 200), Evade: number("evade", 0, 30),
		FoodSpacing: truth("spacing"), Bonus: truth("bonus"), Cannibal: truth("cannibal"), Deadly: truth("deadly"),
		RivalPace: number("rival-pace", 1, 100), FairPeacock: truth("fair-peacock"), FairExits: truth("fair-exits"), FairFood: truth("fair-food"),
		ExtraFoods: number("extra-foods", 0, 8), Twists: game.Twists(number("twists", 0, 63)), PowerUps: truth("power-ups"), Race: number("race", 0, 2) * 8,
		Starve: number("starve", 0, 2) * 20, NoFood: number("no-food", 0, 5) == 5,
	}
	if truth("level") {
		cell := rapid.Custom(func(t *rapid.T) entities.Point {
			return entities.Point{X: rapid.IntRange(0, rules.Width-1).Draw(t, "x"), Y: rapid.IntRange(0, rules.Height-1).Draw(t, "y")}
		})
		rules.Level = &game.Level{Name: "Any", Scenery: "snow", Blocks: rapid.SliceOfN(cell, 0, 30).Draw(t, "blocks"), Starts: rapid.SliceOfN(cell, 1, 3).Draw(t, "starts")}
	}
	return rules
}

func specOf(rules game.Rules, seed uint64) match.Spec {
	return match.Spec{Rules: rules, Seed: seed, Players: match.Setup{Rules: rules}.Roster()}
}

// drawGame returns the recording of a game not yet begun, and hands to play it.
func drawGame(t *rapid.T) (*Recording, []game.Pilot) {
	rules := rapid.Custom(drawRules).Filter(func(r game.Rules) bool { return r.Validate() == nil }).Draw(t, "rules")
	h := hand{rapid.Uint64().Draw(t, "keys"), rapid.IntRange(2, 40).Draw(t, "slips")}
	hands := slices.Repeat([]game.Pilot{h}, rules.Players+1)
	for i := range rules.Players {
		if rapid.Bool().Draw(t, "prompts") {
			hands[i] = promptingHand{h}
		}
	}
	return New(specOf(rules, rapid.Uint64().Draw(t, "seed"))), hands
}

func playUntil(tick int, r *Recording, world *game.World, pilots []game.Pilot) {
	for world.Tick < tick && !world.Over() {
		events := world.Step(pilots...)
		r.Record(world.Tick, events)
	}
}

// reopen passes a recording through its text, and plays it to its end.
func reopen(t rapid.TB, r *Recording, world *game.World) (*Recording, *game.World) {
	t.Helper()
	r.Ticks, r.ending = world.Tick, endingOf(world)
	loaded, err := Parse(string(r.Format()))
	if err != nil {
		t.Fatalf("%v\n%s", err, r.Format())
	}
	replayed, err := loaded.Verify()
	if err != nil {
		t.Fatalf("%v\n%s", err, r.Format())
	}
	return loaded, replayed
}

// sameScene compares all of two scenes, hidden fields too, but for how the level's cells are listed.
func sameScene(a, b game.Scene) bool {
	a.Rules.Level, b.Rules.Level = nil, nil
	return reflect.DeepEqual(a, b)
}

func TestAnyGameReplaysToTheSameFinalState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, hands := drawGame(t)
		world := r.firstKeyframe().world
		playUntil(1500-rapid.IntRange(0, 1500).Draw(t, "short"), r, world, hands)
		if _, replayed := reopen(t, r, world); !sameScene(replayed.Scene, world.Scene) {
			t.Fatalf("played %v, replayed %v", match.ResultOf(r.Seed, world), match.ResultOf(r.Seed, replayed))
		}
	})
}

func TestSavingAtAnyTickKeepsThePositionAndTheFoodToCome(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, hands := drawGame(t)
		world := r.firstKeyframe().world
		playUntil(rapid.IntRange(0, 400).Draw(t, "saved at"), r, world, hands)
		saved, resumed := reopen(t, r, world)
		for range 600 {
			next := world.Tick + 1
			playUntil(next, r, world, hands)
			playUntil(next, saved, resumed, hands)
			if world.Digest() != resumed.Digest() {
				t.Fatalf("the games part at tick %d", next)
			}
		}
		again, replayed := reopen(t, saved, resumed)
		if !sameScene(replayed.Scene, world.Scene) || again.ID != r.ID {
			t.Fatalf("the resumed game %s replays as %v, not as %s with %v", again.ID, match.ResultOf(r.Seed, replayed), r.ID, match.ResultOf(r.Seed, world))
		}
		for i, in := range again.inputs {
			if !slices.Equal(in.turns, r.inputs[i].turns) || !slices.Equal(in.prompts, r.inputs[i].prompts) {
				t.Fatalf("saving changed the tape of snake %d", i+1)
			}
		}
	})
}

func TestSeekingToAnyTickFindsTheGameAsItWasWithinOneSpacing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, hands := drawGame(t)
		world := r.firstKeyframe().world
		playUntil(rapid.IntRange(0, 400).Draw(t, "sought"), r, world, hands)
		sought := world.Clone()
		playUntil(600, r, world, hands)
		loaded, _ := reopen(t, r, world)
		playback, err := loaded.play(rapid.IntRange(20, 700).Draw(t, "spacing"))
		if err != nil || len(playback.keyframes) != 1+loaded.Ticks/playback.spacing {
			t.Fatalf("%d keyframes, %v", len(playback.keyframes), err)
		}
		for range 2 {
			found, pilots := playback.At(sought.Tick)
			if !sameScene(found.Scene, sought.Scene) {
				t.Fatalf("tick %d is not as it was", sought.Tick)
			}
			for found.Tick < world.Tick {
				found.Step(pilots...)
			}
			if !sameScene(found.Scene, world.Scene) {
				t.Fatalf("it does not go on from tick %d as it did", sought.Tick)
			}
		}
	})
}

// The same cases on every run, unless -rapid.seed asks for others.
func init() { flag.Set("rapid.seed", "1") }
