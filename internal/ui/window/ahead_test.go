package window_test

import (
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/view"
)

func TestDrawingAheadEndsAndChangesNoPicture(t *testing.T) {
	rules := windowtest.InMode(game.Both)
	rules.Twists, rules.PowerUps = windowtest.AllTwists, true
	eager, lazy := windowtest.New(t, rules, view.Preferences{}), windowtest.New(t, rules, view.Preferences{})
	for frame := range 2 * game.TicksPerSecond {
		eager.Tick()
		lazy.Tick()
		if !eager.Picture().Equals(lazy.Picture()) {
			t.Fatalf("frame %d differs", frame)
		}
		if eager.DrawAhead(time.Minute); eager.Expects() || !lazy.Expects() {
			t.Fatalf("after frame %d, the painter that drew ahead has more to draw: %v, and the other: %v", frame, eager.Expects(), lazy.Expects())
		}
	}
}
