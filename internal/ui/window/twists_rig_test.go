package window

import (
	"snakegame/game"
)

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
	ahead := r.world.Board.Shift(player.Head(), player.Aim.Offset())
	r.world.PowerUp = &game.PowerUp{Power: power, At: ahead, Since: r.world.Tick, Until: r.world.Tick + 10*game.TicksPerSecond}
	r.playUntil(t, game.TookPowerUp)
	r.pilots[0] = pilot
}
