package termtest

import (
	"slices"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/terminal/style"
)

// Heading is a pilot that always gives one answer.
type Heading entities.Direction

// Steer gives it.
func (h Heading) Steer(*game.Scene, int) entities.Direction { return entities.Direction(h) }

// NewWorld returns the standard game with some change.
func NewWorld(t rapid.TB, change func(*game.Rules)) *game.World {
	rules := game.Standard()
	change(&rules)
	world, err := game.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// Standard changes nothing.
func Standard(*game.Rules) {}

// Crowded has two players, the rival and the peacock.
func Crowded(r *game.Rules) { r.Mode, r.Players = game.Both, 2 }

// WithRival adds the rival.
func WithRival(r *game.Rules) { r.Mode = game.Computer }

// Arena has eight players on the widest board that the usual terminal shows in square cells.
func Arena(r *game.Rules) {
	r.Players, r.Width, r.Height, r.Deadly, r.Size = game.MaxPlayers, 38, 20, true, 5
}

// CrowdWorld has every snake at its full length, going right.
func CrowdWorld(t rapid.TB, change func(*game.Rules)) *game.World {
	world := NewWorld(t, func(r *game.Rules) {
		Arena(r)
		r.Grow = 0
		change(r)
	})
	Advance(world, entities.Right, 4)
	return world
}

// Advance sends every snake one way until the first has made some moves, or the game is over.
func Advance(world *game.World, way entities.Direction, moves int) {
	pilots := slices.Repeat([]game.Pilot{Heading(way)}, len(world.Snakes))
	for goal := world.Snakes[0].Moves + moves; world.Snakes[0].Moves < goal && !world.Over() && !world.Snakes[0].Gone(); {
		world.Step(pilots...)
	}
}

// AnyWorld generates games of every kind.
var AnyWorld = rapid.Custom(func(t *rapid.T) *game.World {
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

// Wander moves the snakes on, now and then putting a food or a power-up in the first one's way.
func Wander(t *rapid.T, world *game.World, mostMoves int) {
	way := rapid.SampledFrom([]entities.Direction{entities.Up, entities.Right, entities.Down, entities.Left}).Draw(t, "way")
	if ahead, floor := world.Board.Step(world.Snakes[0].Head(), way); floor && world.Lit(ahead) && !HoldsSomething(world, ahead) && !world.Snakes[0].Covers(ahead) {
		switch gift := game.Power(rapid.IntRange(0, 9).Draw(t, "gift")); {
		case gift < style.PowerKinds && world.Rules.PowerUps:
			world.PowerUp = &game.PowerUp{Power: gift, At: ahead, Until: world.Tick + 600}
		case world.FirstFood() != nil:
			world.FirstFood().At = ahead
		}
	}
	Advance(world, way, rapid.IntRange(0, mostMoves).Draw(t, "moves"))
}

// HoldsSomething reports whether a cell must not look empty.
func HoldsSomething(world *game.World, at entities.Point) bool {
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
