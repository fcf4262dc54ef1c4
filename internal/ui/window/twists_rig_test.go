package window

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

const allTwists = game.Walls | game.Portal | game.Twin | game.Cheese | game.Winged | game.Dark

func twisted(twists game.Twists) game.Rules {
	rules := inMode(game.Basic)
	rules.Twists = twists
	return rules
}

// playUntil plays and paints until something happens, and returns it. That tick is not yet painted.
func (r *rig) playUntil(t failer, kind game.EventKind) game.Event {
	t.Helper()
	for !r.world.Over() && r.world.Tick < 120*game.TicksPerSecond {
		if len(r.shown.Events) > 0 || r.world.Tick == 0 {
			r.paint()
		}
		r.tick()
		for _, event := range r.shown.Events {
			if event.Kind == kind {
				return event
			}
		}
	}
	t.Fatal("no event of kind ", kind, " by tick ", r.world.Tick)
	return game.Event{}
}

// give lays a power-up in front of the first player, and plays until it is taken.
func (r *rig) give(t failer, power game.Power) {
	t.Helper()
	player, pilot := r.world.Snakes[0], r.pilots[0]
	r.pilots[0] = nil
	r.offer(power, r.world.Board.Shift(player.Head(), player.Aim.Offset()))
	r.playUntil(t, game.TookPowerUp)
	r.pilots[0] = pilot
}

// offer lays a power-up on a cell for ten seconds.
func (r *rig) offer(power game.Power, at entities.Point) {
	r.world.PowerUp = &game.PowerUp{Power: power, At: at, Since: r.world.Tick, Until: r.world.Tick + 10*game.TicksPerSecond}
}

func (p picture) equals(other picture) bool { return slices.Equal(p.Pixels, other.Pixels) }
