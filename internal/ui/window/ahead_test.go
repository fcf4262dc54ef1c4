package window_test

import (
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/match/level"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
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

// A snake of three cells has pieces of its own, and a meal's or a bonus's points are text. Neither is drawn ahead.
func TestAfterDrawingAheadNoFrameOfAPlainGameLacksASprite(t *testing.T) {
	rules := windowtest.InMode(game.Both)
	rules.Size, rules.Bonus = 6, false
	r := windowtest.New(t, rules, view.Preferences{})
	for ; r.World.Tick < 20*game.TicksPerSecond; r.DrawAhead(time.Minute) {
		if r.Tick(); r.World.Over() {
			t.Fatal("the round ended early")
		}
		before := canvas.Misses.Load()
		r.Compose(r.Surface.Size, &r.View)
		if missed := canvas.Misses.Load() - before; missed > 0 && r.World.Tick > game.TicksPerSecond && len(r.Shown.Events) == 0 {
			t.Errorf("the frame of tick %d lacked %d images", r.World.Tick, missed)
		}
		r.Shown.Events = nil
	}
}

func TestNewWallsGrowInEveryGardenWithNoFrameLackingASprite(t *testing.T) {
	for _, scenery := range level.Sceneries() {
		rules := windowtest.GardenRules(scenery)
		rules.Twists, rules.Level.Blocks = game.Walls, nil
		r := windowtest.GardenRig(t, rules, theme.Garden)
		r.View.Preferences.ReducedMotion = false
		r.Paint()
		r.DrawAhead(time.Minute)
		for i := range 16 {
			r.RaiseWall(entities.Point{X: 1 + 2*(i%8), Y: 2 + 2*(i/8)})
		}
		before := canvas.Misses.Load()
		for end := r.View.Now + time.Second; r.View.Now < end; r.View.Now += windowtest.TickTime {
			r.Paint()
			r.Shown.Events = nil
		}
		if missed := canvas.Misses.Load() - before; missed > 0 {
			t.Errorf("in %s the frames lacked %d images", scenery, missed)
		}
	}
}
