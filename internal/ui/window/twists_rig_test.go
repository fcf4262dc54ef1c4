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
