package store

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
)

func hauntedSpec() match.Spec {
	spec := newSpec(game.Basic, "Ann")
	spec.LevelID, spec.Label, spec.Rules.MaxSize = "mine", "mine", 8
	spec.Rules.Level = &game.Level{Name: "Mine", Blocks: []entities.Point{{}}, Starts: []entities.Point{{X: 9, Y: 9}}}
	return spec
}

func TestTheGhostIsTheQuickestWinOrElseTheLongestRun(t *testing.T) {
	s, spec := newStore(t), hauntedSpec()
	expectGhost := func(want *Game) {
		t.Helper()
		if ghost := s.Ghost(spec); ghost == nil || ghost.ID != want.ID {
			t.Fatalf("the ghost is not the run of %d foods in %d ticks", want.World.Snakes[0].Eaten, want.World.Tick)
		}
	}
	three := eat(begin(spec), 3)
	s.finish(three)
	s.finish(eat(begin(spec), 2))
	expectGhost(three)

	var quickest *Game
	for spec.Seed = range uint64(6) {
		win := eat(begin(spec), 5)
		if s.finish(win); quickest == nil || win.World.Tick < quickest.World.Tick {
			quickest = win
		}
		s.finish(eat(begin(spec), 4))
		expectGhost(quickest)
	}
}

func TestAGhostHauntsOnlyItsOwnCourse(t *testing.T) {
	s := newStore(t)
	s.finish(eat(begin(hauntedSpec()), 2))
	for name, change := range map[string]func(*match.Spec){
		"another speed": func(spec *match.Spec) { spec.Rules.Speed = game.Fast },
		"a redrawn map": func(spec *match.Spec) { spec.Rules.Level.Blocks = nil },
		"a pilot":       func(spec *match.Spec) { spec.Players = spec.Players.PilotedBy("auto", "") },
		"a daily":       func(spec *match.Spec) { spec.Daily = "2027-01-05" },
	} {
		spec := hauntedSpec()
		if change(&spec); s.Ghost(spec) != nil {
			t.Errorf("there is a ghost with %s", name)
		}
	}
	plain := newSpec(game.Basic, "Ann")
	if s.finish(eat(begin(plain), 2)); s.Ghost(plain) != nil || s.Ghost(hauntedSpec()) == nil {
		t.Error("a plain game has a ghost, or the level has none")
	}
}

func TestATimeTrialHasAGhostOfItsOwn(t *testing.T) {
	s, trial := newStore(t), newSpec(game.Basic, "Ann").AsTrial(level.BuiltIn("lawn"))
	elsewhere := trial
	elsewhere.Seed++
	own := eat(begin(trial), 1)
	s.finish(own)
	s.finish(eat(begin(elsewhere), 3))
	if ghost := s.Ghost(trial); ghost == nil || ghost.ID != own.ID {
		t.Error("a run on another seed replaced the ghost")
	}
}
