package sim

import (
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
)

func TestAGameThatGoesNowhereIsStopped(t *testing.T) {
	for name, change := range map[string]func(*game.Rules){
		"no growth":      func(r *game.Rules) { r.Grow = 0 },
		"one key a move": func(r *game.Rules) { r.Grow = 0; r.SetWait(-1) },
	} {
		o := oneGame(func(o *Options) { o.Rules.Width, o.Rules.Height = 8, 8; change(&o.Rules) })
		if got := results(t, o)[0]; got.Outcome != match.Stopped || got.Moves > 2000 || got.Eaten == 0 {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestOnlyANewExtremeOfSizeIsProgress(t *testing.T) {
	for name, c := range map[string]struct {
		size    func(moves int) int
		stopped bool
	}{
		"swinging":         {func(moves int) int { return 100 + moves%50 }, true},
		"growing slowly":   {func(moves int) int { return 100 + moves/4000 }, false},
		"shrinking slowly": {func(moves int) int { return 100 - moves/4000 + moves%50 }, false},
	} {
		rules := game.Standard()
		rules.Size = 100
		world, err := game.New(rules, 1)
		if err != nil {
			t.Fatal(err)
		}
		watchdog, snake := newWatchdog(&world.Scene), world.Snakes[0]
		for ; snake.Moves < 50_000 && watchdog.progressing(&world.Scene); snake.Moves++ {
			snake.Size = c.size(snake.Moves)
		}
		if stopped := snake.Moves < 50_000; stopped != c.stopped {
			t.Errorf("%s: played %d moves", name, snake.Moves)
		}
	}
}

func TestMaxTicksOutlastsTheWatchdog(t *testing.T) {
	o := oneGame(func(o *Options) {
		o.Rules.Width, o.Rules.Height, o.Rules.Grow, o.MaxTicks = 4, 4, 0, 20_000
	})
	if got := results(t, o)[0]; got.Ticks != o.MaxTicks {
		t.Errorf("got %v", got)
	}
}

func TestSlowWinsAreNotCutShort(t *testing.T) {
	for _, name := range []string{"fill", "self-play", "grow-shrink", "shrink-grow"} {
		rules, err := preset.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		o := oneGame(func(o *Options) { o.Players[0].Skill = "auto"; rules.Apply(&o.Rules) })
		if got := results(t, o)[0]; got.Outcome != game.Won {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAGameThatEatsOnlyByLuckIsStopped(t *testing.T) {
	// A food in every 200 or so moves would fill this board in the end.
	o := oneGame(func(o *Options) {
		o.Players[0].Skill, o.Rules.Mode, o.Rules.Evade, o.Rules.Cannibal = "greedy", game.Computer, 1, true
		o.Rules.SetWait(1)
	})
	if got := results(t, o)[0]; got.Outcome != match.Stopped || got.Moves > 25_000 || got.Eaten < 20 {
		t.Errorf("got %v", got)
	}
}
