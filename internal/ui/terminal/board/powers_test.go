package board_test

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/view"
)

// take has the first snake move right, onto a power-up.
func take(world *game.World, power game.Power) {
	world.PowerUp = &game.PowerUp{Power: power, At: world.Snakes[0].Head().Add(xy(1, 0)), Until: world.Tick + 600}
	termtest.Advance(world, entities.Right, 1)
}

func TestAPowerUpCountsDownAndGoesHollow(t *testing.T) {
	world := smallWorld(t, 0, xy(9, 4))
	for _, c := range []struct {
		power game.Power
		ticks int
		text  string
		solid bool
	}{{game.Shield, 600, "S9", true}, {game.Bell, 181, "B4", true}, {game.Honey, 180, "H3", false}, {game.Shears, 1, "%1", false}} {
		world.PowerUp = &game.PowerUp{Power: c.power, Until: c.ticks}
		text, style := termtest.CellOf(termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Plain, view.Preferences{}), world.Board, xy(0, 0))
		if text != c.text || reversed(style) != c.solid {
			t.Errorf("%+v shows %q, and solid is %v", c, text, reversed(style))
		}
	}
}

func TestAShieldIsABubbleThatWearsThin(t *testing.T) {
	world := smallWorld(t, 0, xy(9, 4))
	take(world, game.Shield)
	mustLookLike(t, withoutFood(world), `
		|
		|   .--.
		|  []@>|
		|   '--'`)
	world.Tick += game.Shield.Ticks() - 1
	mustLookLike(t, withoutFood(world), `
		|
		|   .  .
		|  []@>
		|   '  '`)
	world.Tick++
	mustLookLike(t, withoutFood(world), `
		|
		|
		|  []@>
		|`)
}

func TestHoneyCoatsTheOtherSnakeOnly(t *testing.T) {
	world := termtest.NewWorld(t, func(r *game.Rules) {
		r.Players, r.Size, r.PowerUps = 2, 5, true
		r.Level = &game.Level{Starts: []entities.Point{xy(0, 0), xy(0, 4)}}
	})
	termtest.Advance(world, entities.Right, 3)
	take(world, game.Honey)
	mustLookLike(t, withoutFood(world), `
		|[][][][]@>
		|
		|
		|
		|ss==ss==&>`)
}

func TestTheLandingIsAShadowUnderTheSnake(t *testing.T) {
	world := smallWorld(t, 0, xy(9, 4))
	world.Landing = &entities.Peacock{Corner: xy(1, 1), Side: 2}
	mustLookLike(t, withoutFood(world), `
		|
		|  ;;;;
		|  @@;;`)
}

func TestLosingARaceIsNoCrash(t *testing.T) {
	world := smallWorld(t, 0, xy(9, 4))
	world.Snakes[0].Outcome = game.Outraced
	mustLookLike(t, withoutFood(world), "\n|\n|\n|  @@")
}

func TestALostHeartShowsAsABubble(t *testing.T) {
	world := termtest.NewWorld(t, func(r *game.Rules) {
		r.Gentle, r.Size = true, 2
		r.Level = &game.Level{Starts: []entities.Point{xy(1, 3)}, Blocks: []entities.Point{xy(3, 3)}}
	})
	termtest.Advance(world, entities.Right, 1)
	for world.Recovering(world.Snakes[0]) == 0 {
		world.Step()
	}
	mustLookLike(t, withoutFood(world), `
		|
		|
		|   !--!
		|  []@>##
		|   !--!`)
}
